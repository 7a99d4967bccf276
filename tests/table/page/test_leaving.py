"""Giving up a seat, in the lobby and in a game."""

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import button, expect_toast, hand
from tests.table.people import gather

pytestmark = pytest.mark.slow


def test_a_latecomer_watches_and_a_player_can_leave(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    late = tabs.open(f"{table.url}/g/{ann.game}")
    expect(late.get_by_text("You are watching")).to_be_visible()
    assert hand(late).count() == button(late, "Join").count() == 0

    page = tabs.open(table.url, person=ann)
    page.get_by_role("link", name="Your move").click()
    button(page, "Leave").click()
    button(page, "Give up my seat").click()
    expect(button(page, "New game")).to_be_visible()
    assert page.get_by_role("link", name="Ann and Bob").count() == 0
    expect(late.get_by_text("Bob wins!")).to_be_visible()


def test_the_offer_to_leave_a_lobby_goes_when_leaving_would_be_a_resignation(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    page = tabs.open_as(table, bob)
    button(page, "Leave").click()
    expect(button(page, "Give up my seat")).to_be_visible()
    ann.do("start")
    expect(button(page, "Give up my seat")).to_have_count(0)


def test_the_lobby_says_what_leaving_does_and_who_must_start(tabs, table):
    ann, bob, _ = gather(table, "Ann", "Bob", "Cy", start=False)
    page = tabs.open_as(table, bob)
    button(page, "Leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your seat goes to whoever comes next.")
    ann.do("remove", {"name": "Cy"})
    expect_toast(page, "Cy was removed")
    ann.do("leave")
    expect_toast(page, "You are the host now. Press Start")
    expect(page.get_by_role("dialog")).to_contain_text("the game is deleted")
