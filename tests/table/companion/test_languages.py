"""Every screen and dialog in German, French and Japanese, on a narrow phone."""

import pytest
from playwright.sync_api import expect

from tests.table.companion.phone import THREE, Phone
from tests.table.page.languages import check_language, said

pytestmark = pytest.mark.slow

ROWS = [[5], [10, 11, 12, 13, 14], [30, 55], [60]]


@pytest.fixture(params=["de", "fr", "ja"])
def phone(request, tabs, table):
    return Phone.at(tabs, table, language=request.param)


def check(phone, message, **values):
    """Waits for the message, and then looks at the whole page."""
    expect(phone.page.locator("body")).to_contain_text(phone.said(message, **values))
    phone.rest()
    check_language(phone.page, phone.language, *THREE)


def switch(phone, code):
    with phone.page.expect_navigation():
        phone.page.get_by_label(phone.said("Language")).select_option(code)
    phone.language = code


def test_rhino_hero_and_the_list_of_games(phone):
    walls = phone.page.locator("[data-kind=walls] button").last
    phone.follow("Rhino Hero")
    phone.tap("Start")
    expect(phone.page.get_by_role("alert")).to_contain_text("2")
    check(phone, "Who is building?")
    phone.type_names(THREE)
    phone.tap("Start")
    for roof, message, values in [
        ("Miss a turn", "{player} misses a turn.", {"player": "Bob"}),
        ("Rhino", "Move the rhino, then build the walls!", {}),
        ("Draw one", "{player} has to draw a roof.", {"player": "Bob"}),
        ("No symbol", "Build the walls!", {}),
        ("No symbol", "Build the walls!", {}),
        ("Double", "If you hold only doubles, ask {player} for one.", {"player": "Bob"}),
    ]:
        walls.click()
        phone.tap(roof)
        check(phone, message, **values)
    phone.button("{player} gave me a roof", player="Bob").click()
    check(phone, "Lay the roof that you got!")
    phone.tap("Turn round")
    check(phone, "Play now goes counterclockwise.")
    phone.tap("Undo")
    check(phone, "Taken back:")
    phone.tap("No symbol")
    walls.click()
    phone.tap("No symbol", "Leave")
    check(phone, "Who is leaving?")
    phone.tap("Cy")
    check(phone, "{player} gives up.", player="Cy")
    phone.tap("Undo", "The tower fell")
    check(phone, "Who made it fall?")
    phone.tap("Ann")
    check(phone, "Count your symbols!")
    phone.tap("1", "2")
    check(phone, "made it fall")

    phone.tap("Play again")
    check(phone, "Build the walls!")
    phone.follow("Back")
    check(phone, "Carry on")
    phone.page.locator(".shelf button").first.click()
    check(phone, "Delete this game?")
    phone.page.goto(f"{phone.page.url.partition('#')[0]}#game/0")
    check(phone, "This game is not here")


def test_a_last_roof_that_is_a_double(phone):
    phone.start("Rhino Hero", THREE[:2])
    for roof in [*["Miss a turn"] * 3, *["No symbol"] * 6, "Double"]:
        phone.page.locator("[data-kind=walls] button").last.press("Enter")
        phone.button(roof).press("Enter")
    check(phone, "Ask {player} for a roof!", player="Bob")
    phone.button("{player} gave me a roof", player="Bob").click()
    phone.tap("Rhino")
    check(phone, "{player} was the first to run out of roofs.", player="Ann")


def test_the_score_pad(phone):
    phone.follow("Score pad")
    phone.type_names(THREE)
    check(phone, "Who is playing?")
    phone.tap("Start")
    phone.add_round(12, 3)
    check(phone, "Type the heads for {player}, or 0 for none.", player="Cy")
    phone.add_round(12, 3, 500)
    phone.expect_complaint("515")
    check(phone, "Add the round")
    phone.add_round(12, 3, 25)
    phone.add_round(7, 12, 5)
    phone.tap("Leave", "Bob")
    check(phone, "has left")
    phone.add_round(9, 8)
    phone.type_round(4)
    phone.button("Correct round {round}", round=1).click()
    check(phone, "Should be")
    phone.type_round(66)
    phone.tap("Save")
    check(phone, "Does not count")
    phone.tap("Undo", "Undo")
    check(phone, "Round {round} was taken back, and its numbers are in the fields.", round=3)


def test_a_dispute(phone):
    phone.start("Score pad")
    phone.follow("Settle a dispute")
    phone.type_turn([[5], [14, 10], [30], [60]], {"Ann": 2, "Bob": 15})
    phone.tap("Show the ruling")
    check(phone, "Check row {row}.", row=2)
    phone.type_turn(ROWS, {})
    phone.tap("Show the ruling")
    check(phone, "{player} must choose a row for the {card}.", player="Ann", card=2)
    phone.page.locator(".row-offers button").last.click()
    expect(phone.page.locator(".takers")).to_be_visible()
    check(phone, "Show again")


def test_a_switch_of_language_changes_every_word_and_keeps_what_was_typed(tabs, table):
    phone = Phone.at(tabs, table)
    phone.follow("Score pad")
    phone.type_names(THREE)
    phone.page.get_by_label("Maximum").fill("50")
    switch(phone, "de")
    expect(phone.page.get_by_label(said("de", "Maximum"))).to_have_value("50")
    phone.tap("Start")
    phone.type_round(12)
    switch(phone, "fr")
    phone.expect_fields(12, "", "")
    phone.follow("Settle a dispute")
    phone.type_turn(ROWS, {"Ann": 61})
    switch(phone, "en")
    phone.tap("Show the ruling")
    phone.expect_heading("The ruling")
    switch(phone, "ja")
    check(phone, "{player}'s {card} goes in row {row}.", player="Ann", card=61, row=4)

    switch(phone, "en")
    phone.page.goto(f"{table.url}/real-cards")
    phone.start("Rhino Hero").tap("2 walls", "Draw one", "Undo")
    phone.expect_news("Taken back:")
    switch(phone, "ja")
    check(phone, "Taken back:")
    assert phone.page.title() == said("ja", "Rhino Hero")
