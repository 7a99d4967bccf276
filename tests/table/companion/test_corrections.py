"""Any round of the score pad can be corrected, and nothing that was entered or typed is lost."""

import pytest
from playwright.sync_api import expect

import hornref
from tests.table.companion.phone import Phone

pytestmark = pytest.mark.slow

FOUR = [(12, 3, 5), (7, 12, 1), (4, 9, 11), (10, 0, 8)]


def pad_with(tabs, table, rounds):
    phone = Phone.at(tabs, table).start("Score pad")
    for heads in rounds:
        phone.add_round(*heads)
    return phone


def recorded_rounds(phone):
    record = phone.record()
    assert hornref.verify(record)["valid"]
    return [tuple(action["heads"].values()) for action in record["actions"] if "heads" in action]


def test_the_first_round_is_corrected_after_the_fourth(tabs, table):
    phone = pad_with(tabs, table, FOUR)
    phone.type_round(40, 2)
    phone.page.get_by_role("cell", name="3", exact=True).click()
    phone.expect_heading("Correct round 1")
    phone.expect_fields(*FOUR[0])
    phone.field("Heads for Ann").fill("21")
    phone.page.reload()
    phone.expect_fields(21, 3, 5)
    phone.tap("Save")

    phone.expect_news("Round 1 was corrected.")
    phone.expect_news("Totals: Ann 42, Bob 24, Cy 25.")
    phone.expect_rounds((21, 3, 5), *FOUR[1:])
    phone.expect_heading("Round 5")
    phone.expect_fields(40, 2, "")
    phone.add_round(40, 2, 0)
    phone.expect_heading("Cy wins!")
    assert recorded_rounds(phone) == [(21, 3, 5), *FOUR[1:], (40, 2, 0)]


def test_undo_takes_back_the_last_thing_done_and_keeps_every_number(tabs, table):
    phone = pad_with(tabs, table, FOUR[:2])
    phone.correct_round(1, 21)
    phone.add_round(*FOUR[2])
    phone.type_round(6)
    phone.tap("Undo")
    phone.expect_news("Round 3 was taken back")
    phone.expect_rounds((21, 3, 5), FOUR[1])
    phone.page.reload()
    phone.tap("Undo")
    phone.expect_news("The correction of round 1 was taken back.")
    phone.expect_rounds(*FOUR[:2])
    phone.tap("Undo")
    phone.expect_news("What you typed for rounds 3 and 4 is kept.")

    for heads in FOUR[1:3]:
        phone.expect_fields(*heads)
        phone.add_round()
    phone.expect_rounds(*FOUR[:3])
    phone.expect_fields(6, "", "")


def test_what_comes_after_a_corrected_end_is_kept_and_counts_again(tabs, table):
    phone = pad_with(tabs, table, FOUR[:3])
    phone.tap("Leave", "Bob")
    phone.rest()
    phone.add_round(10, 8)
    phone.type_round(6)
    phone.correct_round(2, 57)
    phone.page.reload()
    phone.expect_places(
        ("1st", "Cy", "6 heads"), ("2nd", "Bob", "15 heads"), ("3rd", "Ann", "69 heads")
    )
    late = phone.page.get_by_text("Rounds 3 and 4 came after the end.")
    expect(late).to_contain_text("Bob left only after the end")
    expect(late).to_be_in_viewport(ratio=1)
    expect(phone.page.get_by_role("columnheader", name="Does not count")).to_have_count(2)
    assert recorded_rounds(phone) == [FOUR[0], (57, 12, 1)]

    # The referee sees a round only when it counts, so this slip comes to light a step later.
    phone.correct_round(4, 100, 8)
    phone.correct_round(2, 7)
    phone.expect_complaint("Correct round 4 first. The heads add up to 108")
    phone.correct_round(4, 10)
    phone.tap("Correct round 2")
    phone.expect_fields(7, 12, 1)
    phone.tap("Save")
    phone.expect_news("Totals: Ann 33, Bob 24, Cy 25.")
    phone.expect_rounds(*FOUR[:3], (10, "\u2013", 8))
    phone.expect_fields(6, "")


def test_a_correction_reopens_a_finished_game_and_undo_ends_it_again(tabs, table):
    phone = pad_with(tabs, table, [(50, 3, 5), (20, 12, 1)])
    phone.expect_heading("Cy wins!")
    phone.correct_round(1, 15)
    phone.expect_heading("Round 3")
    phone.follow("Back")
    phone.page.locator("section", has_text="Carry on").get_by_role("link").click()
    phone.tap("Undo")
    phone.expect_heading("Cy wins!")
    assert recorded_rounds(phone) == [(50, 3, 5), (20, 12, 1)]


def test_a_refused_cancelled_or_empty_correction_changes_nothing(tabs, table):
    phone = pad_with(tabs, table, FOUR[:2])
    phone.correct_round(1, 120)
    phone.expect_complaint("The heads add up to 128")
    phone.expect_fields(120, 3, 5)
    phone.expect_rounds(*FOUR[:2])
    phone.tap("Cancel", "Correct round 1")
    phone.expect_fields(*FOUR[0])
    phone.tap("Save", "Undo")
    phone.expect_news("Round 2 was taken back")


def test_two_tabs_share_what_is_typed_and_what_is_corrected(tabs, table):
    phone = pad_with(tabs, table, FOUR[:2])
    other = Phone(phone.page.context.new_page())
    other.page.goto(phone.page.url)
    other.expect_heading("Round 3")
    phone.field("Heads for Ann").fill("4")
    other.expect_fields(4, "", "")
    other.field("Heads for Bob").fill("9")
    other.correct_round(1, 21)
    phone.expect_rounds((21, 3, 5), FOUR[1])
    phone.expect_fields(4, 9, "")
    phone.tap("Undo")
    other.expect_rounds(*FOUR[:2])
    other.expect_fields(4, 9, "")


def test_a_change_that_was_not_saved_is_named_and_never_replaces_a_rounds_numbers(tabs, table):
    phone = pad_with(tabs, table, FOUR[:3])
    phone.tap("Correct round 3")
    expect(phone.button("Undo")).to_have_count(0)
    phone.type_round(2, "")
    phone.correct_round(2, 8)
    phone.expect_news("Round 2 was corrected. Your change to round 3 is not saved yet.")
    phone.tap("Undo", "Undo")
    phone.expect_news("Round 3 was taken back")
    phone.expect_fields(*FOUR[2])


def test_a_game_that_cannot_be_stored_outlasts_a_reload_during_a_dispute(tabs, table):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
    phone = Phone.at(tabs, table, script=full).start("Score pad")
    phone.add_round(*FOUR[0])
    phone.follow("Settle a dispute")
    phone.field("Card played by Ann").fill("7")
    phone.page.reload()
    expect(phone.field("Card played by Ann")).to_have_value("7")
    phone.follow("Back")
    phone.expect_rounds(FOUR[0])
