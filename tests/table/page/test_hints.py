"""The Hint, for someone who is alone with bots."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.pages import TAKE_ROW, button, card, expect_toast, hand, prompt
from tests.table.people import gather

pytestmark = pytest.mark.slow

DRAFT = {"tactics": True, "draft": True}


def alone(server, bots=2, **options):
    (ann,) = gather(server, "Ann", bots=["random"] * bots, options=options)
    wait_until(lambda: ann.view()["awaiting"] == ["Ann"], "the bots' moves")
    return ann


def ask(page):
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    expect(button(page, "Why?")).to_be_visible()
    return answer.value.json()["moves"]


def hold_hints(page):
    held = []
    page.route("**/hint", lambda route: held.append(route))
    with page.expect_request("**/hint"):
        button(page, "Hint").click()
    expect(button(page, "Thinking")).to_have_attribute("aria-busy", "true")
    return held


def test_a_hint_marks_each_card_gives_its_reasons_and_goes_with_the_turn(tabs, table):
    page = tabs.open_as(table, alone(table, row_choice="cheapest"))
    moves = ask(page)
    assert len(moves) == 10
    for move in moves:
        percent = f"{round(move['take_chance'] * 100) or '<1'}%"
        marked = card(page, move["action"]["card"])
        expect(marked.locator(".risk")).to_have_text("safe" if move["safe"] else percent)
        spoken = "is safe" if move["safe"] else f"Chance of taking a row: {percent}"
        expect(marked).to_have_accessible_description(re.compile(spoken))
    best = card(page, moves[0]["action"]["card"])
    expect(best).to_have_accessible_description(re.compile("^Best move"))
    expect(page.locator("[data-best]")).to_have_count(1)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()

    button(page, "Why?").click()
    reasons = page.get_by_role("dialog").get_by_role("listitem")
    expect(reasons).to_contain_text([move["text"] for move in moves])
    page.keyboard.press("Escape")
    best.click()
    expect(hand(page)).to_have_count(9)
    expect(button(page, "Hint")).to_be_visible()
    expect(page.locator(".risk, [data-best]")).to_have_count(0)


def test_a_card_can_be_played_while_the_hint_is_at_work_and_its_answer_is_ignored(tabs, table):
    ann = alone(table, row_choice="cheapest")
    page, stale = tabs.open_as(table, ann), ann.get("/hint").json()
    held = hold_hints(page)
    hand(page).last.click()
    expect(hand(page)).to_have_count(9)
    expect(button(page, "Hint")).to_be_visible()
    with page.expect_request_finished(lambda request: request.url.endswith("/hint")):
        held[0].fulfill(json=stale)
    button(page, "Rules").click()
    expect(page.locator(".risk")).to_have_count(0)


def test_a_refused_hint_says_why_and_can_be_asked_for_again(tabs, table):
    page = tabs.open_as(table, alone(table))
    hold_hints(page)[0].fulfill(status=503, json={"text": "The coach is busy just now."})
    expect_toast(page, "The coach is busy just now.")
    page.unroute("**/hint")
    assert ask(page)


def test_a_hint_in_a_draft_brings_the_best_pick_into_view_and_gives_no_chances(tabs, table):
    page = tabs.open_as(table, alone(table, bots=9, **DRAFT))
    moves = ask(page)
    expect(button(page, f"Pick {moves[0]['action']['card']}, ")).to_be_in_viewport()
    expect(page.locator(".pool .risk")).to_have_text([re.compile(r"^\d+\.\d$")] * len(moves))


def test_a_hint_marks_the_best_row(tabs, table):
    ann = alone(table, bots=1, **DRAFT)
    # Her first pick is the 1, which fits no row.
    for _ in range(11):
        wait_until(lambda: "Ann" in ann.view()["awaiting"], "her move")
        ann.move()
    page = tabs.open_as(table, ann)
    expect(prompt(page)).to_have_text("Take a row for your 1")
    best = button(page, TAKE_ROW).nth(ask(page)[0]["action"]["row"])
    expect(best).to_have_accessible_description("Best move.")
    expect(page.locator("[data-best]")).to_have_count(1)


def test_with_another_person_there_is_no_hint(tabs, table):
    ann, _ = gather(table, "Ann", "Bob", bots=["random"])
    page = tabs.open_as(table, ann)
    expect(prompt(page)).to_have_text("Choose a card")
    expect(button(page, "Hint")).to_have_count(0)
