"""The clock, and what a player is told when it has moved for them."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import (
    button,
    expect_toast,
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
    expect(log).not_to_contain_text("You chose")
    ann.do("replace", {"name": "Bob"})
    button(page, "I am here").press("Enter")
    ann.wait_until("asked", [])
    assert ann.snapshot()["stand_ins"] == []
    ann.do("leave")
