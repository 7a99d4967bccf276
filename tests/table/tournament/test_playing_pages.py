"""A tournament's table on the score pad, and online."""

import pytest
from playwright.sync_api import expect

from tests.table.companion.phone import Phone
from tests.table.page.pages import button, hand, play_to_the_end
from tests.table.tournament.hall import NAMES, Organiser
from tests.table.tournament.phones import figures, heading, number_for, scan, tap, type_scores

pytestmark = pytest.mark.slow


def test_the_score_pad_is_found_again_and_sends_its_result(tabs, table):
    desk = Organiser(
        table, NAMES[:4], game="six_nimmt", options={"rounds": 2, "draft": True, "tactics": True}
    )
    ann = desk.phone("Ann")
    desk.begin_heat()
    pad = Phone(page := scan(tabs, desk, ann))
    pad.follow("Use the score pad")
    type_scores(page, {"Ann": 1, "Bob": 5, "Cy": 19, "Dee": 22})
    pad.tap("Add the round")
    pad.expect_heading("Round 2")
    pad.tap("Leave", "Cy", "Leave", "Dee")
    pad.rest()
    desk.tell("withdraw", player="Dee", unseat=True)

    pad.follow("Back to the tournament")
    pad.follow("Use the score pad")
    type_scores(page, {"Ann": 2, "Bob": 7})
    pad.tap("Add the round")
    pad.tap("Send to the tournament")
    expect(page.get_by_text("a tablemate has to confirm")).to_be_visible()
    (report,) = ann.table()["reports"]
    assert figures(report["lines"]) == {"Ann": 3, "Bob": 12, "Cy": 19}
    assert figures(report["lines"], "forfeit") == {"Ann": False, "Bob": False, "Cy": True}


def test_the_score_pad_asks_for_a_latecomers_score(tabs, table):
    desk = Organiser(table, NAMES[:2])
    ann = desk.phone("Ann")
    desk.begin_heat()
    pad = Phone(page := scan(tabs, desk, ann))
    pad.follow("Use the score pad")
    type_scores(page, {"Ann": 4, "Bob": 9})
    pad.tap("Add the round")
    desk.phone("Zoe")
    desk.tell("move", heat=1, player="Zoe", table=1)
    pad.tap("Send to the tournament")
    expect(page.get_by_text("The desk has also seated Zoe here.")).to_be_visible()
    type_scores(page, {"Zoe": 7})
    pad.tap("Send the report")
    expect(page.get_by_text("a tablemate has to confirm")).to_be_visible()
    assert figures(ann.table()["reports"][0]["lines"]) == {"Ann": 4, "Zoe": 7, "Bob": 9}


def test_rhino_hero_is_reported_by_places_from_the_tower_or_by_hand(tabs, table):
    desk = Organiser(table, NAMES[:3], game="rhino_hero")
    ann = desk.phone("Ann")
    desk.begin_heat()
    tower = Phone(page := scan(tabs, desk, ann))
    tower.follow("Follow the game on this phone")
    tower.tap("The tower fell", "Bob", "2", "2", "Send to the tournament", "Change my report")
    assert figures(ann.table()["reports"][0]["lines"], "place") == {"Ann": 1, "Cy": 1, "Bob": 3}
    place = number_for(page, "Cy", label="Place for {player}")
    place.fill("4")
    tower.tap("Send the report")
    expect(page.get_by_role("alert")).to_have_text("Give Cy a place from 1 to 3.")
    place.fill("2")
    tower.tap("Send the report")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert figures(ann.table()["reports"][0]["lines"], "place") == {"Ann": 1, "Cy": 2, "Bob": 3}


def test_online_a_bot_steps_in_and_the_result_screen_shows_the_next_seat(tabs, impatient):
    desk = Organiser(impatient, NAMES[:2], online=True)
    ann = desk.phone("Ann")
    desk.begin_heat()
    page = scan(tabs, desk, ann)
    tap(page, "Play")
    warning = "A bot is playing for Bob. Whoever does not return forfeits."
    expect(page.get_by_text(warning)).to_be_visible()
    expect(page.get_by_role("banner")).to_contain_text("Heat 1, table 1")
    tools = page.get_by_role("navigation").get_by_role("button")
    expect(tools).to_have_text(["Scores", "Rules", "Notify", "Tournament"])
    play_to_the_end([page])
    expect(page.get_by_text("ranked last unless the desk overrules it: Bob.")).to_be_visible()
    expect(button(page, "Rematch")).to_have_count(0)
    expect(page.get_by_text("Wait for the next heat.")).to_be_visible()

    desk.begin_heat()
    expect(page.get_by_text("Your next seat Heat 2, table 1")).to_be_visible()
    page.get_by_role("link", name="Back to the tournament").click()
    expect(heading(page, "Heat 2, table 1")).to_be_visible()


def test_a_game_says_when_it_no_longer_counts_and_leads_back_when_it_is_gone(tabs, table):
    desk = Organiser(table, NAMES[:2], online=True)
    ann, bob = desk.phones(NAMES[:2]).values()
    desk.begin_heat()
    page = scan(tabs, desk, ann)
    play = button(page, "Play").element_handle()
    bob.play()
    desk.phone("Cy")
    expect(page.get_by_text("/ 3")).to_be_visible()
    play.click()  # It is still the same button.
    expect(hand(page)).to_have_count(10)

    desk.settle()
    expect(page.get_by_text("this game does not count")).to_be_visible()
    desk.tell("result", heat=1, table=1, result=None)
    desk.tell("switch", heat=1, table=1, online=False)
    expect(button(page, "Report the result")).to_be_visible()
