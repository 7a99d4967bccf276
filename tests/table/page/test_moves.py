"""Choosing a card or a row, and what the page shows until the table has answered."""

import re

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import (
    CARD,
    button,
    card,
    expect_toast,
    hand,
    prompt,
)
from tests.table.people import (
    gather,
)

pytestmark = pytest.mark.slow


def chosen(page):
    return page.get_by_role("button", name=CARD, pressed=True)


def hold_moves(page):
    """Returns the function that lets them through, with any that the page has sent again."""
    held, is_released = [], False
    page.route("**/moves", lambda route: route.continue_() if is_released else held.append(route))

    def release():
        nonlocal is_released
        is_released = True
        for route in held:
            route.continue_()

    return release


def test_a_tap_chooses_a_card_and_another_changes_it(tabs, table):
    ann, bob = gather(table, "Ann", "Bob")
    page, others_page = tabs.open_as(table, ann), tabs.open_as(table, bob)
    expect(hand(others_page)).to_have_count(10)
    for number in ann.view()["hand"][:2]:
        card(page, number).click()
        expect(page.get_by_role("heading", name=f"You chose {number}.")).to_be_visible()
        expect(chosen(page)).to_have_attribute("aria-label", re.compile(f"^Card {number},"))
    assert ann.view()["chosen_card"] == number
    expect(others_page.get_by_text("Ann: 0 heads, has chosen")).to_be_attached()
    expect(others_page.get_by_role("log", name="What happened")).to_contain_text("Ann chose a card")


def test_a_change_that_came_too_late_says_so_and_is_not_played_next_turn(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    first, second = ann.move()["card"], ann.view()["hand"][1]
    page = tabs.open_as(table, ann)
    release = hold_moves(page)
    with page.expect_request("**/moves"):
        card(page, second).click()
    bob.move()
    expect(card(page, first)).to_have_count(0)
    release()
    expect_toast(page, f"Too late for the {second}")
    expect(prompt(page)).to_have_text("Choose a card")
    expect(chosen(page)).to_have_count(0)
    assert ann.view()["chosen_card"] is None


def test_a_move_shows_as_being_sent_and_outlives_a_reload(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    number, page = ann.view()["hand"][3], tabs.open_as(table, ann)
    page.route("**/moves", lambda route: route.abort())
    card(page, number).click()
    expect(page.get_by_role("heading", name=f"Sending {number}")).to_be_visible()
    expect(card(page, number)).to_have_attribute("aria-busy", "true")
    page.goto("about:blank")
    page.unroute("**/moves")
    assert ann.view()["chosen_card"] is None
    page.go_back()
    expect(page.get_by_role("heading", name=f"You chose {number}.")).to_be_visible()
    assert ann.view()["chosen_card"] == number

    page.evaluate("dispatchEvent(new Event('pagehide'))")
    bob.move(), bob.move()
    page.evaluate("dispatchEvent(new Event('online'))")
    log = page.get_by_role("log", name="What happened")
    expect(log).to_contain_text(f"You put {number} in row")
    expect(log).not_to_contain_text("You chose")


def test_a_pick_that_is_on_its_way_is_marked(tabs, table):
    ann, _ = gather(table, "Ann", "Bob", options={"tactics": True, "draft": True})
    page = tabs.open_as(table, ann)
    release = hold_moves(page)
    with page.expect_request("**/moves"):
        button(page, "Pick 7, ").click()
    expect(button(page, "Pick 7, ")).to_have_attribute("aria-pressed", "true")
    button(page, "Pick 8, ").press("Enter")
    expect_toast(page, "Your move is on its way.")
    release()
    expect(hand(page)).to_have_accessible_name("Card 7, 1 head")
