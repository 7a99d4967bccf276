"""What the board shows of a turn, of a draft, and in the dialogs over it."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import (
    button,
    prompt,
)
from tests.table.people import (
    gather,
    play_until_a_tie,
    until_a_row_is_due,
)

pytestmark = pytest.mark.slow

WATCH_THE_PROMPT = """() => {
  window.prompts = [];
  window.flights = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    window.flights++;
    return animate.apply(this, how);
  };
  const line = document.querySelector(".prompt span");
  new MutationObserver(() => prompts.push(line.textContent)).observe(line, { childList: true });
}"""
WATCH_THE_FIRST_ROW = """() => {
  window.readings = [];
  const row = document.querySelector(".row .unseen");
  new MutationObserver(() => readings.push(row.textContent)).observe(row, { childList: true });
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_turn_is_shown_one_card_after_another(tabs, table, motion):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy", options={"row_choice": "cheapest"})
    ann.move(), bob.move()
    page = tabs.open_as(table, ann, reduced_motion=motion)
    expect(prompt(page)).to_have_text("Waiting for Cy")
    page.evaluate(WATCH_THE_PROMPT)
    cy.move()
    expect(prompt(page)).to_have_text("Choose a card")

    patterns = {
        "card_placed": r"(Your|\w+'s) {card} goes in row {n}\.",
        "row_taken": r".* takes? row {n} \(.*\): {heads} heads?\.",
    }
    events = ann.snapshot()["last_turn"][1:]
    steps = [patterns[event["type"]].format(**event, n=event["row"] + 1) for event in events]
    story = "\n".join(["Cards up!", *steps, "Choose a card"])
    assert re.fullmatch(story, "\n".join(page.evaluate("prompts")))
    assert (page.evaluate("flights") > 0) == (motion == "no-preference")


def test_a_sixth_card_in_front_of_a_row_is_shown_there_and_costs_nothing(tabs, table):
    options = {"tactics": True, "draft": True, "both_ends": True, "row_choice": "cheapest"}
    ann, bob = gather(table, "Ann", "Bob", options=options)

    def send(person, number):
        (action,) = (each for each in person.view()["legal_actions"] if each["card"] == number)
        person.do("moves", action)

    # The cards 8, 22, 23 and 24 are left to start the rows.
    picks = [number for number in range(1, 22) if number != 8]
    for turn, number in enumerate(picks):
        send((ann, bob)[turn % 2], number)
    for turn, number in enumerate([10, 9, 12, 11, 7]):
        send((ann, bob)[turn % 2], number)
    page = tabs.open_as(table, ann)
    expect(prompt(page)).to_have_text("Waiting for Bob")
    page.evaluate(WATCH_THE_FIRST_ROW)
    send(bob, 21)
    expect(prompt(page)).to_have_text("Choose a card")
    assert page.evaluate("readings")[0] == "Row 1: 7, 8, 9, 10, 11, and 12 (11 heads)"


def test_a_draft_that_does_not_fit_a_phone_shows_that_it_scrolls(tabs, table):
    (ann,) = gather(table, "Ann", bots=["random"] * 9, options={"tactics": True, "draft": True})
    page = tabs.open_as(table, ann)
    expect(page.locator(".pool[data-more]")).to_be_visible()
    button(page, "Pick 1, ").press("End")
    expect(button(page, "Pick 104, ")).to_be_in_viewport()
    page.locator(".pool").evaluate("pool => pool.scrollTo(0, pool.scrollHeight)")
    expect(page.locator(".pool[data-more]")).to_have_count(0)


def test_after_a_draft_the_board_says_that_hands_are_open_and_shows_them(tabs, table):
    names = ["constructor", "__proto__"]
    first, second = gather(table, *names, options={"tactics": True, "draft": True})
    for _ in range(10):
        first.move(), second.move()
    page = tabs.open_as(table, first)
    expect(page.get_by_role("heading", name="Your hand stays open for all to see.")).to_be_visible()
    button(page, "All hands").click()
    expect(page.get_by_role("term")).to_have_text(names)
    expect(page.get_by_role("definition").last).to_contain_text("2, 4, 6, 8, 10")
    page.keyboard.press("Escape")
    button(page, "Scores").click()
    expect(page.locator("dialog tbody td:last-child")).to_have_text(["0", "0"])


def test_with_both_ends_the_rows_and_the_examples_show_both(tabs, table):
    options = {"tactics": True, "draft": True, "both_ends": True}
    ann, bob = gather(table, "Ann", "Bob", options=options)
    play_until_a_tie(ann, bob)
    page = tabs.open_as(table, bob)
    rows = page.get_by_role("list", name="Rows, open at both ends").get_by_role("listitem")
    expect(rows).to_have_count(4)
    for row in rows.all():
        front, first = row.locator(".front"), row.locator(".card").first
        assert front.bounding_box()["x"] < first.bounding_box()["x"]
    # Only the first row is full, so only there would a card in front be the sixth.
    assert [row.locator(".front .bull").is_visible() for row in rows.all()] == [1, 0, 0, 0]
    button(page, "Rules").click()
    expect(page.locator(".example:has(.played:first-child):has(.played:last-child)")).to_have_count(
        2
    )


def test_open_sheets_stay_current_and_the_rules_show_the_clock(tabs, table):
    chooser, _ = until_a_row_is_due(table, clock=600)
    page = tabs.open_as(table, chooser)
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("10 minutes a move")
    expect(page.get_by_role("dialog").get_by_role("timer")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Scores").click()
    total = page.locator("dialog tr[data-you] td:last-child")
    expect(total).to_have_text("0")
    chooser.move()
    expect(total).to_have_text(str(chooser.view()["scores"][chooser.name]))
