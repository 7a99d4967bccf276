"""Playing without a pointer."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import (
    TAKE_ROW,
    button,
    prompt,
)
from tests.table.people import (
    gather,
    play_until_a_tie,
    until_a_row_is_due,
)

pytestmark = pytest.mark.slow


def test_a_row_and_a_card_can_be_taken_with_the_keyboard_alone(tabs, table):
    chooser, other = until_a_row_is_due(table)
    view = chooser.view()
    heads = chooser.snapshot()["listing"]["heads"]
    cost = sum(heads[str(number)] for number in view["rows"][1])
    page = tabs.open_as(table, chooser)
    expect(button(page, TAKE_ROW)).to_have_count(4)
    while not button(page, TAKE_ROW).nth(1).evaluate("row => row === document.activeElement"):
        page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile(f"^Take row 2, {cost} head"))
    page.keyboard.press("Enter")

    expect(prompt(page)).to_have_text("Choose a card")
    assert chooser.view()["scores"][chooser.name] == view["scores"][chooser.name] + cost
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(prompt(page)).to_have_text(f"Waiting for {other.name}")
    assert chooser.view()["chosen_card"] == view["hand"][1]


def test_arrow_keys_walk_the_draft_and_a_tie_shows_which_row_costs_heads(tabs, table):
    ann, bob = gather(
        table, "Ann", "Bob", options={"tactics": True, "draft": True, "both_ends": True}
    )
    page = tabs.open_as(table, ann)
    first = button(page, "Pick 1, ")
    first.press("ArrowDown")
    below, above = page.locator(":focus").bounding_box(), first.bounding_box()
    assert (below["x"], below["y"] > above["y"]) == (above["x"], True)
    page.keyboard.press("ArrowUp")
    expect(first).to_be_focused()

    play_until_a_tie(ann, bob)
    page.reload()
    costly, free = button(page, "Pick row 1, take 6 heads"), button(page, "Pick row 2, free")
    expect(costly).to_have_text("Take 6")
    expect(free).to_have_text("Free")
    assert button(page, TAKE_ROW).count() == 0
    for row in (costly, free):
        page.keyboard.press("ArrowDown")
        expect(row).to_be_focused()
