"""The form for a new game, and links that lead to no game."""

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import button, hand
from tests.table.people import Person, gather

pytestmark = pytest.mark.slow


def test_the_form_sets_the_game_its_maximum_its_variants_and_its_clock(tabs, table):
    page = tabs.open(table.url)
    expect(page.get_by_label("Maximum")).to_have_value("69")
    page.get_by_label("6 nimmt!").check()
    expect(page.get_by_label("Maximum")).to_have_value("65")
    page.get_by_label("Maximum").fill("0")
    page.get_by_label("Turn clock").select_option("5 minutes")
    page.get_by_text("Variants").click()
    page.get_by_label("Draft").check()
    page.get_by_label("Your name").fill("   ")
    button(page, "New game").click()
    expect(page.get_by_role("alert")).to_contain_text("Type a name")
    page.get_by_label("Your name").fill("Ann")
    button(page, "New game").click()

    watcher = Person(table, None)
    watcher.game = page.get_by_label("Share link").input_value().rpartition("/")[2]
    snapshot = watcher.snapshot()
    assert (snapshot["listing"]["id"], snapshot["clock"]) == ("six_nimmt", 300)
    on = {option for option, value in snapshot["options"].items() if value is True}
    assert (on, snapshot["options"]["max_score"]) == ({"tactics", "draft"}, 0)

    button(page, "Add bot").click()
    button(page, "Start").click()
    button(page, "Pick 11, 5 heads").click()
    expect(hand(page)).to_have_accessible_name("Card 11, 5 heads")


def test_a_cut_link_gets_a_page_and_the_front_page_leads_to_real_cards(tabs, table):
    page = tabs.open(table.url)
    expect(page.get_by_role("link", name="Play with real cards")).to_have_attribute(
        "href", "/real-cards"
    )
    for path in ("/g/", "/g"):
        page.goto(table.url + path)
        expect(page.get_by_role("heading", name="No game here")).to_be_visible()


def test_the_page_loads_nothing_from_elsewhere_and_forgives_a_mangled_link(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    page = tabs.open(f"{table.url}/g/{ann.game.upper()}).")
    expect(page.get_by_role("heading", name="Ann invites you")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert loaded
    assert all(url.startswith(table.url) for url in loaded)
    page.goto(f"{table.url}/g/{ann.game[:-1]}")
    expect(page.get_by_role("heading", name="No game here")).to_be_visible()


def test_no_game_that_waits_for_the_player_is_folded_away(tabs, table):
    ann = Person(table, "Ann")
    for is_begun in [True] * 4 + [False] * 3:
        ann.create()
        if is_begun:
            ann.do("bots", {"bot": "random"})
            ann.do("start")
    page = tabs.open(table.url, person=ann)
    expect(page.get_by_role("link", name="Your move")).to_have_count(4)
    expect(page.get_by_text("3 more")).to_be_visible()
