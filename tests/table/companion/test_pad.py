"""The score pad and its disputes, in a real browser."""

import pytest
from playwright.sync_api import expect

import hornref
from tests.table.companion.phone import Phone

pytestmark = pytest.mark.slow

ROWS = [[5], [10, 11, 12, 13, 14], [30, 55], [60]]


def test_a_match_with_typing_mistakes_and_an_undo(tabs, table):
    phone = Phone.at(tabs, table)
    phone.follow("Score pad")
    phone.type_names(["Ann", "Bob", "Cy"])
    expect(phone.page.get_by_label("Maximum")).to_have_value("65")
    phone.page.get_by_label("Maximum").fill("50")
    phone.tap("Start")
    phone.expect_heading("Round 1")

    phone.field("Heads for Ann").focus()
    phone.page.keyboard.type("12\n3\n25\n")
    phone.expect_news("Totals: Ann 12, Bob 3, Cy 25.")

    phone.add_round(7, "", 15)
    phone.expect_complaint("Type the heads for Bob, or 0 for none.")
    expect(phone.field("Heads for Bob")).to_be_focused()
    phone.add_round(7, "-2", 15)
    phone.expect_complaint("Give each player's heads as a whole number, 0 or more.")
    expect(phone.field("Heads for Bob")).to_be_focused()
    phone.add_round(7, 211, 15)
    phone.expect_complaint("The heads add up to 233, but at this table a round gives 14 to 97.")
    phone.add_round(" 07 ", "\uff11\uff12", 15)
    phone.expect_news("Totals: Ann 19, Bob 15, Cy 40.")

    phone.tap("Undo")
    phone.expect_heading("Round 2")
    expect(phone.field("Heads for Cy")).to_have_value("15")
    phone.add_round(7, 21)
    phone.add_round(4, 0, 10)
    phone.expect_heading("Round 4")
    phone.add_round(9, 8, 1)
    phone.expect_heading("Ann and Bob share the win!")
    phone.expect_places(
        ("1st", "Ann", "32 heads"), ("1st", "Bob", "32 heads"), ("3rd", "Cy", "51 heads")
    )

    record = phone.record()
    verdict = hornref.verify(record)
    assert (verdict["valid"], verdict["result"]["winners"]) == (True, ["Ann", "Bob"])
    assert [action["heads"]["Bob"] for action in record["actions"]] == [3, 21, 0, 8]


def test_a_player_leaves_while_a_round_is_half_typed(tabs, table):
    phone = Phone.at(tabs, table).start("Score pad")
    phone.type_round(9)
    phone.tap("Leave", "Bob")
    expect(phone.field("Heads for Bob")).to_have_count(0)
    expect(phone.field("Heads for Ann")).to_have_value("9")
    phone.add_round(9, 11)
    phone.tap("Leave", "Ann")
    phone.expect_heading("Cy wins!")
    assert hornref.verify(phone.record())["result"]["reason"] == "resignation"


def test_a_dispute_is_acted_out_and_waits_for_the_choice_of_a_row(tabs, table):
    phone = Phone.at(tabs, table).start("Score pad")
    phone.type_round(9)
    phone.follow("Settle a dispute")
    phone.type_turn(ROWS, {"Ann": 2, "Bob": 15, "Cy": 61})
    phone.page.reload()
    phone.tap("Show the ruling")
    log = phone.page.get_by_role("main").get_by_role("log")
    expect(log.get_by_role("button")).to_have_text(
        ["Row 1: 2 heads", "Row 2: 11 heads", "Row 3: 10 heads", "Row 4: 3 heads"]
    )
    phone.tap("Row 4: 3 heads")
    expect(log.get_by_role("listitem")).to_contain_text(
        [
            "Ann's card fits nowhere, so Ann takes row 4 (60): 3 heads.",
            "Ann's 2 goes in row 4.",
            "Bob has the sixth card in row 2 and takes 10, 11, 12, 13, and 14: 11 heads.",
            "Bob's 15 goes in row 2.",
            "Cy's 61 goes in row 3. It lies after the 55.",
            "Ann 3 heads",
            "Bob 11 heads",
        ]
    )
    phone.expect_list("Rows", ["Row 1: 5", "Row 2: 15", "Row 3: 30, 55, and 61", "Row 4: 2"])

    phone.follow("Back to the pad")
    expect(phone.field("Heads for Ann")).to_have_value("9")


def test_a_ruling_says_whose_card_is_missing_and_asks_none_of_a_player_who_left(tabs, table):
    phone = Phone.at(tabs, table).start("Score pad")
    phone.tap("Leave", "Ann")
    expect(phone.field("Heads for Ann")).to_have_count(0)
    phone.follow("Settle a dispute")
    phone.type_turn(ROWS, {"Cy": 16})
    expect(phone.field("Card played by Ann")).to_have_count(0)
    phone.tap("Show the ruling")
    phone.expect_complaint("No card was typed for Bob. A missing card can change the ruling.")

    phone.tap("Change cards")
    phone.type_turn([], {"Bob": 15})
    phone.tap("Show the ruling")
    expect(phone.page.get_by_text("Cy's 16 goes in row 2. It lies after the 15.")).to_be_visible()
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_either_way_back_from_a_ruling_leads_to_the_cards_as_they_were_typed(tabs, table):
    phone = Phone.at(tabs, table)
    phone.follow("Settle a dispute")
    phone.type_turn(ROWS, {"A": 61})
    for go_back in (lambda: phone.follow("Back"), phone.page.go_back):
        phone.tap("Show the ruling")
        phone.expect_heading("The ruling")
        phone.page.reload()
        phone.expect_heading("The ruling")
        go_back()
        expect(phone.field("Row 2, card 5")).to_have_value("14")
        expect(phone.field("Card played by A")).to_have_value("61")
    phone.page.go_back()
    phone.expect_heading("Play with real cards")


def test_a_dispute_without_a_game_points_at_each_slip(tabs, table):
    phone = Phone.at(tabs, table)
    phone.follow("Settle a dispute")
    slips = [
        (ROWS[:3], {}, "Type the cards of row 4.", "Row 4, card 1"),
        (ROWS, {}, "Type the cards that were played.", "Card played by A"),
        (ROWS, {"A": 105}, "There is no such card in this game.", "Card played by A"),
        (ROWS, {"A": 29, "B": 55}, "There is only one 55 in the game.", "Card played by B"),
        ([[], [], [55, 30]], {"B": ""}, "rising cards. Check row 3.", "Row 3, card 1"),
    ]
    for rows, plays, complaint, field in slips:
        phone.type_turn(rows, plays)
        phone.tap("Show the ruling")
        phone.expect_complaint(complaint)
        expect(phone.field(field)).to_be_focused()

    phone.type_turn(ROWS, {})
    phone.page.get_by_label("both ends").check()
    phone.tap("Show the ruling")
    expect(
        phone.page.get_by_text("29 goes at the front of row 3. It lies before the 30.")
    ).to_be_visible()
    expect(phone.page.get_by_text("Nobody takes a row.")).to_be_visible()
