"""Choosing a card or a row, and what the page shows until the table has answered."""

import json
import re
from contextlib import contextmanager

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
    Person,
    gather,
)

pytestmark = pytest.mark.slow


def chosen(page):
    return page.get_by_role("button", name=CARD, pressed=True)


def log(page):
    return page.get_by_role("log", name="What happened")


@contextmanager
def stream_dropped(page):
    """The page hears nothing, and does not notice. Its calls still get through."""
    page.route("**/events?*", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    yield
    page.unroute("**/events?*")
    page.evaluate("dispatchEvent(new Event('online'))")


def other_device(server, person):
    device, link = Person(server, person.name), {"secret": "s" * 43}
    device.game = person.game
    person.do("link", link)
    device.do("claim", link)
    return device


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
    expect(others_page.get_by_text("Ann: 0 heads. Has chosen.")).to_be_attached()
    expect(log(others_page)).to_contain_text("Ann puts a card face down.")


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
    ann, _ = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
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


@pytest.mark.parametrize("changes", [1, 2])
def test_after_a_drop_the_log_shows_the_turn_that_was_missed(tabs, table, changes):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    page = tabs.open_as(table, ann)
    expect(prompt(page)).to_have_text("Choose a card")
    number = ann.move(3)["card"]
    expect(log(page)).to_contain_text(f"You put the {number} face down.")
    with stream_dropped(page):
        for _ in range(changes):
            bob.move()
    expect(log(page)).to_contain_text(f"Your {number} goes in row")
    expect(log(page)).not_to_contain_text("face down")
    assert ("Already chosen: Bob." in log(page).text_content()) == (changes == 2)


def test_a_change_that_is_no_move_leaves_the_log_alone(tabs, table):
    ann, bob = gather(table, "Ann", "Bob")
    page = tabs.open_as(table, ann)
    expect(prompt(page)).to_have_text("Choose a card")
    bob.move()
    other_device(table, bob)
    expect(page.get_by_text("opened on another device")).to_be_visible()
    expect(log(page)).to_contain_text("Bob puts a card face down.")


def test_a_repeat_after_a_reload_does_not_undo_another_devices_choice(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    laptop, sent = other_device(table, ann), []
    page, seen = tabs.open_as(table, ann), ann.snapshot()["version"]

    def lose_the_answer(route):
        if not sent:
            sent.append(route.request.headers)
            route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer)
    first = ann.view()["hand"][0]
    card(page, first).click()
    expect(page.get_by_text("Your move will be sent again")).to_be_visible()
    page.goto("about:blank")
    page.unroute("**/moves")
    assert ann.view()["chosen_card"] == first
    second = laptop.move(-1)["card"]
    with page.expect_response("**/moves") as repeat:
        page.go_back()
    for name in ("idempotency-key", "x-hornref-order", "x-hornref-seen"):
        assert repeat.value.request.headers[name] == sent[0][name]
    assert sent[0]["x-hornref-seen"] == str(seen)
    expect(page.get_by_role("heading", name=f"You chose {second}.")).to_be_visible()
    expect(card(page, second)).to_have_attribute("aria-pressed", "true")
    assert ann.view()["chosen_card"] == second


def test_a_tap_that_another_device_has_overtaken_says_so(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    laptop, page = other_device(table, ann), tabs.open_as(table, ann)
    first = ann.view()["hand"][0]
    expect(hand(page)).to_have_count(10)
    with stream_dropped(page):
        second = laptop.move(-1)["card"]
        card(page, first).click()
        expect_toast(page, f"The {first} did not count: you chose the {second} on another device")
    expect(card(page, second)).to_have_attribute("aria-pressed", "true")
    assert ann.view()["chosen_card"] == second


def test_a_tap_that_release_1_1_stored_is_still_sent(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    action = ann.view()["legal_actions"][2]
    stored = json.dumps({"action": action, "order": 1})
    page = tabs.open(table.url, person=ann)
    page.evaluate("pair => localStorage.setItem(...pair)", [f"hornref.move.{ann.game}", stored])
    page.goto(f"{table.url}/g/{ann.game}")
    expect(page.get_by_role("heading", name=f"You chose {action['card']}.")).to_be_visible()
    assert ann.view()["chosen_card"] == action["card"]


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
