"""No tap is lost to a dead server, a closed tab, a second tab or a full storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.table.companion.phone import Phone
from tests.table.page.pages import expect_toast
from tests.table.people import open_table

pytestmark = pytest.mark.slow

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def test_a_tap_outlasts_a_dead_server_and_a_closed_tab(tabs, db):
    with open_table(db) as server:
        phone = Phone.at(tabs, server).start("Rhino Hero")
        phone.tap("2 walls")
        phone.rest()
    phone.tap("Miss a turn")
    expect(phone.page.get_by_text("Nothing is lost")).to_be_visible()

    with open_table(db, port=server.port):
        phone.expect_heading("Cy: Build the walls!")
    phone.tap("1 wall")
    expect(phone.page.get_by_text("Nothing is lost")).to_be_visible()
    later = Phone(phone.page.context.new_page())
    phone.page.close()

    with open_table(db, port=server.port):
        later.page.goto(f"{server.url}/real-cards")
        later.follow("Ann, Bob and Cy")
        later.expect_heading("Cy: Lay a roof!")
        later.tap("Undo", "Undo")
        later.expect_heading("Ann: Lay a roof!")


def test_two_tabs_show_one_game(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero")
    other, asleep = (Phone(phone.page.context.new_page()) for _ in range(2))
    asleep.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    for tab in (other, asleep):
        tab.page.goto(phone.page.url)
        tab.expect_heading("Ann: Build the walls!")

    phone.tap("2 walls")
    other.tap("Miss a turn")
    phone.expect_heading("Cy: Build the walls!")

    asleep.tap("2 walls")
    expect_toast(asleep.page, "moved on in another tab")
    asleep.expect_heading("Cy: Build the walls!")
    phone.page.reload()
    phone.expect_heading("Cy: Build the walls!")


@pytest.mark.parametrize("storage", ["blocked", "full"])
def test_without_storage_a_game_still_outlasts_a_reload(tabs, table, storage):
    phone = Phone.at(tabs, table, script=BLOCKED if storage == "blocked" else None)
    phone.start("Score pad")
    if storage == "full":
        phone.page.evaluate(FILL_STORAGE)
    phone.add_round(12, 3, 25)
    expect_toast(phone.page, "Keep this tab open.")
    phone.type_round(8)
    phone.page.reload()
    phone.expect_news("Totals: Ann 12, Bob 3, Cy 25.")
    expect(phone.field("Heads for Ann")).to_have_value("8")


def test_a_new_game_leaves_the_unfinished_one_until_it_is_deleted(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero")
    address = phone.page.url
    phone.tap("2 walls")
    phone.follow("Back")
    phone.follow("Says whose turn it is")
    expect(phone.field("Player 3")).to_have_value("Cy")
    phone.type_names(["Dee", "", " dee "])
    phone.tap("Start")
    phone.expect_complaint("Two players are called dee.")
    phone.type_names(["Dee", "", "Eve"])
    phone.tap("Start")
    phone.expect_roofs(Dee=7, Eve=7)

    phone.page.go_back()
    phone.follow("Ann, Bob and Cy")
    phone.expect_heading("Ann: Lay a roof!")
    phone.follow("Back")
    phone.tap("Delete Rhino Hero with Ann, Bob and Cy", "Delete it")
    expect(phone.page.get_by_role("link", name="Dee and Eve")).to_be_visible()
    phone.page.goto(address)
    phone.expect_heading("This game is not here")


def test_stored_games_open_and_only_the_oldest_finished_ones_are_dropped(tabs, table):
    def stored(number, heads):
        """Format 1, as phones hold it."""
        game = {
            "format": 1,
            "id": str(number),
            "revision": 3,
            "changed": number,
            "title": "6 nimmt!",
            "setup": {"game": "six_nimmt", "players": [f"P{number}", "Bob"], "options": {}},
            "taps": [[{"type": "score_round", "heads": {f"P{number}": heads, "Bob": 2}}]],
            "isOver": heads > 65,
        }
        return json.dumps(game)

    items = {"0": stored(0, 9), "torn": '{"format": 1, "id": "torn"}', "junk": "{"}
    items |= {str(number): stored(number, 66) for number in range(1, 22)}
    phone = Phone.at(tabs, table)
    for key, item in items.items():
        phone.page.evaluate(
            "([k, v]) => localStorage.setItem('hornref.real-cards.' + k, v)", [key, item]
        )
    phone.start("Rhino Hero")
    phone.follow("Back")
    expect(phone.page.get_by_role("link", name="6 nimmt! P")).to_have_count(21)
    expect(phone.page.get_by_role("link", name="P1 and Bob")).to_have_count(0)
    phone.follow("P0 and Bob")
    phone.expect_news("Totals: P0 9, Bob 2.")
