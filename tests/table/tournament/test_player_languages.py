"""A player's screens in the other languages, on a small phone and with the widest names."""

import pytest
from playwright.sync_api import expect

from tests.table.page.languages import LOCALES, check_language, control, said
from tests.table.people import play_out
from tests.table.tournament.hall import Organiser
from tests.table.tournament.phones import owner_of, scan, tap, type_scores

pytestmark = pytest.mark.slow

WIDE, ARABIC = "W" * 40, "عبد الرحمن"
PLAYERS = ["Ann", WIDE, ARABIC]


@pytest.mark.parametrize("code", ["de", "fr", "ja"])
def test_every_screen_is_translated_and_fits(tabs, table, code):
    def check(message, **values):
        text = page.get_by_text(said(code, message, **values)).locator("visible=true")
        expect(text.first).to_be_visible()
        check_language(page, code, *PLAYERS)

    page = tabs.open(f"{table.url}/tournament", locale=LOCALES[code])
    page.get_by_label(said(code, "Scoring")).select_option("own")
    page.get_by_text(said(code, "Each game")).click()
    check("Create the tournament")

    desk = Organiser(table, PLAYERS)
    others = list(desk.phones(PLAYERS[1:]).values())
    page = scan(tabs, desk, locale=LOCALES[code])
    name = control(page, code, "Your name", "textbox")
    name.fill("W")
    check("on another phone")
    page.get_by_role("listitem").get_by_role("button").click()
    check("If that is you, show this code at the desk to be let in.")
    tap(page, "That is not me", code)
    name.fill("Ann")
    tap(page, "Join", code)
    check("You are in!")
    ann = owner_of(page, table)

    desk.begin_heat()
    check("Use the score pad")
    control(page, code, "Use the score pad", "link").click()
    check("Add the round")
    page.go_back()
    others[0].report({"Ann": 3, WIDE: 12, ARABIC: 30})
    check("That is wrong")
    tap(page, "That is wrong", code)
    type_scores(page, {WIDE: 21}, code)
    check("Forfeit")
    tap(page, "Send the report", code)
    check("This is right")
    desk.settle()

    desk.begin_heat(top=3, online=True)
    check("Play")
    tap(page, "Play", code)
    check("Choose a card")
    ann.name = "Ann"
    for person in [ann, *others]:
        person.play()
    game = page.url
    page.goto(table.url)
    check("My tournaments")
    play_out([ann, *others])
    page.goto(game)
    check("The final has been played.")
    desk.tell("finish")
    control(page, code, "Back to the tournament", "link").click()
    check("My results")
    tap(page, "Standings", code)
    check("Games")
