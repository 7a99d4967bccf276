"""Asking for a rematch, and how the others learn of it."""

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import button, expect_toast
from tests.table.people import gather, play_out

pytestmark = pytest.mark.slow


def test_with_ten_players_a_phone_shows_the_wish_for_a_rematch_and_who_starts_it(tabs, table):
    options = {"rounds": 1, "row_choice": "cheapest"}
    ann, bob = gather(table, "Ann", "Bob", bots=["random"] * 8, options=options)
    play_out([ann, bob])
    page = tabs.open_as(table, ann)
    expect(page.get_by_text("Game over")).to_be_visible()
    bob.do("rematch")
    expect_toast(page, "Bob wants a rematch.")
    expect(page.get_by_text("Bob asked for a rematch.")).to_be_in_viewport()
    button(page, "Rematch").click()
    expect(page.get_by_text("Waiting for Bob to begin.")).to_be_in_viewport()


def test_a_rematch_shows_who_has_not_come_yet(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", bots=["random"], options={"rounds": 1})
    play_out([ann, bob])
    ann.game = ann.do("rematch")["id"]
    page = tabs.open_as(table, ann)
    expect(page.get_by_text("Not here yet: Bob")).to_be_in_viewport()
    bob.do("rematch")
    expect(page.get_by_text("Not here yet")).to_have_count(0)


def test_a_rematch_shows_in_my_games_and_goes_from_the_result_when_it_is_deleted(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", game="hornochsen")
    play_out([ann, bob])
    page = tabs.open(table.url, person=ann)
    expect(page.get_by_role("link", name="Ann and Bob")).to_be_visible()
    bob.game = bob.do("rematch")["id"]
    page.get_by_role("link", name="Bob is waiting").click()
    expect(page.get_by_text("Bob asked for a rematch.")).to_be_visible()
    bob.do("leave")
    expect(page.get_by_text("asked for a rematch")).to_have_count(0)
