"""Looking back at a finished game: step by step, and at one's own mistakes."""

import re

import pytest
from playwright.sync_api import expect

import hornref
from tests.support.programs import wait_until
from tests.table.page.languages import LOCALES, check_language, control, said
from tests.table.page.pages import DESKTOP, button
from tests.table.page.reviews import LANDSCAPE, cards_in, top_dialog
from tests.table.people import gather, onlooker, play_out

pytestmark = pytest.mark.slow


def finished(table, names=("Ann", "Bob"), **options):
    people = gather(table, *names, options=options)
    play_out(people)
    return people[0]


def mistakes_of(person, code="en"):
    """The costliest first."""
    request = {**person.get("/record").json(), "player": person.name, "language": code}
    found = [each for played in hornref.review(request)["rounds"] for each in played["mistakes"]]
    return sorted(found, key=lambda mistake: -mistake["cost"])


@pytest.fixture(scope="module")
def careless(table):
    """A player with more mistakes than a review shows."""
    while len(mistakes_of(ann := finished(table, ("Ann", "Bob", "Cy"), rounds=5))) <= 5:
        pass
    return ann


def test_a_finished_game_can_be_stepped_through_with_every_hand(tabs, table):
    ann = finished(table, rounds=2, both_ends=True)
    states = [frame["state"] for frame in hornref.replay(ann.get("/record").json())["frames"]]
    page = tabs.open_as(table, ann, DESKTOP)
    button(page, "Step through the game").click()
    sheet = top_dialog(page)

    expect(sheet.get_by_role("heading", name="Round 1, the deal")).to_be_visible()
    assert cards_in(sheet, ".review-cards") == list(states[0]["hands"].values())
    button(page, "Next step").click()
    assert cards_in(sheet, ".row") == states[1]["rows"]
    assert sheet.locator("[data-played]").count() == 2
    expect(sheet.get_by_role("status")).to_contain_text("from you")
    button(page, "Next step").dblclick()
    expect(sheet.get_by_role("slider")).to_have_value("3")
    sheet.get_by_role("slider").press("End")
    expect(sheet.get_by_role("heading", name="Round 2, turn 10")).to_be_visible()
    assert cards_in(sheet, ".row") == states[-1]["rows"]
    expect(sheet.locator(".review-hands b")).to_have_text(
        list(map(str, states[-1]["scores"].values()))
    )


def test_a_draft_shows_its_open_cards_and_a_hand_on_a_low_screen_whatever_the_names(tabs, table):
    ann = finished(table, ("constructor", "__proto__"), rounds=1, tactics=True, draft=True)
    page = tabs.open_as(table, ann, LANDSCAPE)
    button(page, "Step through the game").click()
    sheet = top_dialog(page)
    expect(sheet.get_by_role("heading", name="Round 1, the draft")).to_be_visible()
    for _ in range(2):
        button(page, "Next step").click()
    assert cards_in(sheet, ".review-open") == [list(range(1, 23))]
    assert cards_in(sheet, ".review-cards") == [[24], [23]]
    expect(sheet.locator(".review-open .card").last).to_be_in_viewport(ratio=1)

    sheet.get_by_role("slider").fill("21")
    for part in [*sheet.locator(".row").all(), *sheet.locator(".review-cards").all()]:
        expect(part).to_be_in_viewport(ratio=0.99)
    sheet.get_by_role("slider").press("End")
    scores = map(str, ann.view()["scores"].values())
    expect(sheet.locator(".review-hands b")).to_have_text(list(scores))


def test_a_review_shows_the_five_costliest_mistakes_where_they_were_made(tabs, table, careless):
    frames = hornref.replay(careless.get("/record").json())["frames"]
    states = {frame["state"]["step"]: frame["state"] for frame in frames}
    worst = mistakes_of(careless)[:5]
    page = tabs.open_as(table, careless)
    button(page, "Review my game").click()
    expect(page.locator(".mistake .review-story")).to_have_text([each["text"] for each in worst])
    for mistake, shown in zip(worst, page.locator(".mistake").all(), strict=True):
        state = states[mistake["step"]]
        assert cards_in(shown, ".row") == state["rows"]
        if "card" in mistake["action"]:
            assert cards_in(shown, ".review-cards") == [state["hands"]["Ann"]]
            for mark, key in (("played", "action"), ("better", "better")):
                marked = shown.locator(f"[data-mark={mark}]")
                expect(marked).to_have_attribute("data-card", str(mistake[key]["card"]))


def test_a_review_shows_its_progress_waits_for_a_busy_coach_and_stops_when_closed(
    tabs, table, careless
):
    page, held = tabs.open_as(table, careless), []

    def next_call():
        # Playwright hands over a call only while it is asked for something.
        wait_until(lambda: page.title() and held, "a call to the coach")
        return held.pop()

    page.route(re.compile("/rounds/[34]$"), lambda route: held.append(route))
    button(page, "Review my game").click()
    status = top_dialog(page).get_by_role("status")
    expect(status).to_have_text("Looking at round 3 of 5…")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    next_call().fulfill(status=503, json={"text": "Busy."})
    expect(status).to_have_text("Busy. Trying again…")
    repeated = next_call()
    button(page, "Close").click()
    with page.expect_response("**/rounds/3"):
        repeated.continue_()
    page.wait_for_timeout(300)
    assert held == []


def test_there_is_nothing_to_review_without_a_move_or_without_a_seat(tabs, table):
    ann, bob = gather(table, "Ann", "Bob")
    bob.do("leave", {"status": "playing"})
    page = tabs.open_as(table, ann)
    button(page, "Review my game").click()
    expect(top_dialog(page)).to_contain_text("You made no moves of your own")

    page = tabs.open_as(table, onlooker(table, ann.game))
    button(page, "Step through the game").click()
    expect(top_dialog(page).get_by_role("heading", name="Round 1, the deal")).to_be_visible()
    expect(button(page, "Review my game")).to_have_count(0)


@pytest.mark.parametrize("code", ["de", "fr", "ja"])
def test_the_result_the_review_and_the_steps_speak_each_language(tabs, table, careless, code):
    names = careless.names()
    page = tabs.open_as(table, careless, locale=LOCALES[code])
    expect(page.get_by_role("heading", name=said(code, "Game over"))).to_be_visible()
    check_language(page, code, *names)

    control(page, code, "Review my game").click()
    expect(page.locator(".review-story").first).to_have_text(mistakes_of(careless, code)[0]["text"])
    check_language(page, code, *names)
    control(page, code, "Close").click()

    control(page, code, "Step through the game").click()
    for key in ("Home", "ArrowRight", "End"):
        page.get_by_role("slider").press(key)
        check_language(page, code, *names)
