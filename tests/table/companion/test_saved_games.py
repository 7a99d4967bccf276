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
        later.follow("Ann, Bob, and Cy")
        later.expect_heading("Cy: Lay a roof!")
        later.tap("Undo", "Undo")
        later.expect_heading("Ann: Lay a roof!")


def test_a_number_that_is_changed_while_the_server_is_away_is_the_one_that_counts(tabs, db):
    with open_table(db) as server:
        phone = Phone.at(tabs, server).start("Score pad")
        phone.add_round(12, 3, 25)
    phone.type_round(7, 21, 5)
    phone.tap("Add the round")
    expect(phone.page.get_by_text("Nothing is lost")).to_be_visible()
    phone.field("Heads for Bob").fill("12")
    phone.expect_complaint("Tap the button again")

    phone.tap("Correct round 1")
    phone.type_round(21)
    phone.tap("Save")
    phone.type_round(22)
    phone.tap("Save")
    with open_table(db, port=server.port):
        phone.expect_news("Totals: Ann 22, Bob 3, Cy 25.")
        phone.expect_fields(7, 12, 5)
        phone.tap("Add the round")
        phone.expect_rounds((22, 3, 25), (7, 12, 5))
    assert phone.page.evaluate("toastsShown") == []


def test_an_answer_that_comes_after_a_number_was_changed_is_not_taken(tabs, table):
    phone = Phone.at(tabs, table).start("Score pad")
    held = []
    phone.page.route("**/position", lambda route: held.append(route), times=1)
    phone.type_round(7, 21, 5)
    with phone.page.expect_request("**/position"):
        phone.tap("Add the round")
    phone.field("Heads for Bob").fill("1")
    with phone.page.expect_request_finished():
        held[0].continue_()
    phone.field("Heads for Bob").press("2")
    phone.tap("Add the round")
    phone.expect_rounds((7, 12, 5))


@pytest.mark.parametrize(
    ("draft", "is_undo", "heading", "fields"),
    [
        ({"Ann": "8", "Bob": "2"}, False, "Round 3", ("", "")),
        ({"Ann": "18", "Bob": "2"}, False, "Round 2", (18, 2)),
        ({"Ann": "4", "Bob": ""}, True, "Round 1", (9, 3)),
    ],
)
def test_what_release_1_1_had_not_sent_is_sent_unless_it_was_typed_over(
    tabs, table, draft, is_undo, heading, fields
):
    first, second = (
        [{"type": "score_round", "heads": {"Ann": ann, "Bob": bob}}]
        for ann, bob in [(9, 3), (8, 2)]
    )
    setup = {"game": "six_nimmt", "players": ["Ann", "Bob"], "options": {}}
    game = {"format": 1, "id": "1", "revision": 3, "changed": 1, "title": "6 nimmt!"}
    game |= {"setup": setup, "taps": [first], "draft": draft}
    game["pending"] = [] if is_undo else [first, second]
    phone = Phone.at(tabs, table)
    phone.page.evaluate("game => localStorage['hornref.real-cards.1'] = game", json.dumps(game))
    phone.page.goto(f"{table.url}/real-cards#game/1")
    phone.expect_heading(heading)
    phone.expect_fields(*fields)
    if is_undo:
        phone.add_round()
        phone.expect_fields(4, "")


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
    phone.follow("Ann, Bob, and Cy")
    phone.expect_heading("Ann: Lay a roof!")
    phone.follow("Back")
    phone.tap("Delete Rhino Hero with Ann, Bob, and Cy", "Delete it")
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
