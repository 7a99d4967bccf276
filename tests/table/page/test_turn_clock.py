"""The clock, and what a player is told when it has moved for them."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import (
    button,
    expect_toast,
    prompt,
)
from tests.table.people import (
    gather,
)

pytestmark = pytest.mark.slow


def test_a_player_sees_the_clock_and_is_told_when_it_has_moved_for_them(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", clock=2, start=False)
    page = tabs.open_as(table, ann)
    button(page, "Start").click()
    expect(page.get_by_role("timer", name="Time left")).to_have_text(re.compile("^[012]$"))
    expect_toast(page, "Time ran out, so the ")
    bob.do("leave")


def test_a_player_who_ran_out_of_time_is_told_which_card_and_can_say_that_they_are_there(
    tabs, table
):
    ann, bob = gather(table, "Ann", "Bob", clock=2, start=False, options={"row_choice": "cheapest"})
    page = tabs.open_as(table, bob)
    expect(page.get_by_text("Waiting for Ann to begin.")).to_be_visible()
    ann.do("start")
    expect(page.get_by_text("While you were away")).to_be_visible()
    first = bob.snapshot()["missed"]["latest"][0]["card"]
    log = page.get_by_role("log", name="What happened")
    expect(log).to_contain_text(f"Time ran out, so the {first} was played for you.")
    expect(log).not_to_contain_text("You put the")
    ann.do("replace", {"name": "Bob"})
    button(page, "I am here").press("Enter")
    ann.wait_until("asked", [])
    assert ann.snapshot()["stand_ins"] == []
    ann.do("leave")


def timed_out_with_a_row_due(tabs, table):
    """Ann is left with the lowest card of all, which the clock then plays."""
    ann, bob = gather(table, "Ann", "Bob", clock=4, options={"tactics": True, "draft": True})
    page = tabs.open(table.url, person=ann)
    for _ in range(10):
        ann.move(), bob.move()
    bob.move()
    page.goto(f"{table.url}/g/{ann.game}")
    expect(prompt(page)).to_have_text("Take a row for your 1")
    return page, bob


def test_a_card_that_was_played_for_someone_has_no_cost_until_it_is_placed(tabs, table):
    page, bob = timed_out_with_a_row_due(tabs, table)
    note = page.locator(".note p", has_text="While you were away")
    assert note.inner_text().strip() == "While you were away: The 1 was played for you."
    button(page, "Take row 2, 5 heads").press("Enter")
    expect(note).to_contain_text("The 1 was played for you. That cost 5 heads.")
    bob.do("leave")


def test_a_row_that_times_out_too_is_told_as_a_row(tabs, table):
    page, bob = timed_out_with_a_row_due(tabs, table)
    button(page, "Details").press("Enter")
    line = page.get_by_role("dialog").get_by_role("listitem").first
    expect(line).to_contain_text("was played for you. It is not placed yet.")
    expect_toast(page, "Time ran out, so a row was chosen for you.")
    expect(line).to_contain_text("a row was chosen for you. Your 1 took row 1: 1 head.")
    assert page.evaluate("toastsShown").count("Time ran out, so the 1 was played for you.") <= 1
    bob.do("leave")
