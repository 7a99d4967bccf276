"""Stepping through a finished game."""

import pytest
from playwright.sync_api import expect

from hornref.referee.replay import replay
from tests.table.page.pages import DESKTOP, button
from tests.table.people import gather, play_out

pytestmark = pytest.mark.slow


def test_a_finished_game_can_be_stepped_through_with_every_hand(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"rounds": 2, "both_ends": True})
    play_out([ann, bob])
    states = [frame["state"] for frame in replay(ann.get("/record").json())["frames"]]
    page = tabs.open_as(table, ann, DESKTOP)
    button(page, "Step through the game").click()
    sheet = page.get_by_role("dialog")

    def cards_in(selector):
        read = "all => all.map(p => [...p.querySelectorAll('.card')].map(c => +c.dataset.card))"
        return sheet.locator(selector).evaluate_all(read)

    expect(sheet.get_by_role("heading", name="Round 1, the deal")).to_be_visible()
    assert cards_in(".review-cards") == list(states[0]["hands"].values())
    button(page, "Next step").click()
    assert cards_in(".row") == states[1]["rows"]
    assert sheet.locator("[data-played]").count() == 2
    sheet.get_by_role("slider").press("End")
    expect(sheet.get_by_role("heading", name="Round 2, turn 10")).to_be_visible()
    assert cards_in(".row") == states[-1]["rows"]
    expect(sheet.locator(".review-hands b")).to_have_text(
        list(map(str, states[-1]["scores"].values()))
    )
