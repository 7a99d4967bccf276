"""The games that a release's companion left in a browser open whole, and can be played on."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hornref
from tests.table.companion.phone import Phone
from tests.table.page.pages import Tabs
from tests.table.people import open_table

pytestmark = pytest.mark.slow

SAMPLES = sorted(Path(__file__).parent.glob("local-storage-*.json"))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with open_table(tmp_path_factory.mktemp("table") / "table.db") as server:
        yield server


@pytest.fixture(params=SAMPLES, ids=lambda path: path.name)
def phone(request, browser, table):
    items = json.loads(request.param.read_text(encoding="utf-8"))
    stored = [{"name": name, "value": value} for name, value in items.items()]
    state = {"origins": [{"origin": table.url, "localStorage": stored}]}
    with Tabs(browser) as tabs:
        yield Phone.at(tabs, table, storage_state=state)


def test_each_game_is_listed_as_under_way_or_as_finished(phone):
    for heading, games in [
        ("Carry on", ["6 nimmt! Dee, Zoë, and Finn", "Rhino Hero Ann, Bob, and Cy"]),
        ("Finished", ["6 nimmt! Gus, Hal, and Ida"]),
    ]:
        links = phone.page.locator("section", has_text=heading).get_by_role("link")
        expect(links).to_contain_text(games)
        expect(links).to_have_count(len(games))


def test_a_game_of_rhino_hero_goes_on_in_the_middle_of_a_double(phone):
    phone.follow("Ann, Bob, and Cy")
    phone.expect_heading("Ann: Lay a second roof")
    phone.expect_roofs(Ann=3, Bob=5, Cy=4)
    expect(phone.page.get_by_role("img", name="The tower: 3 floors")).to_be_visible()
    phone.tap("No symbol", "The tower fell", "Bob")
    phone.expect_heading("Ann wins!")
    record = phone.record()
    assert hornref.verify(record)["valid"]
    roofs = [action["symbol"] for action in record["actions"] if "symbol" in action]
    assert roofs == ["skip", "rhino", "double", "plain"]


def test_a_score_pad_keeps_its_rounds_its_maximum_and_what_was_half_typed(phone):
    phone.follow("Dee, Zoë, and Finn")
    phone.expect_heading("Round 3")
    expect(phone.page.get_by_role("cell")).to_have_text(["12", "7", "3", "12", "25", "15"])
    for name, typed in {"Dee": "4", "Zoë": "9", "Finn": ""}.items():
        expect(phone.field(f"Heads for {name}")).to_have_value(typed)
    phone.field("Heads for Finn").fill("11")
    phone.tap("Add the round")
    phone.expect_places(
        ("1st", "Dee", "23 heads"), ("2nd", "Zoë", "24 heads"), ("3rd", "Finn", "51 heads")
    )
    assert hornref.verify(phone.record())["valid"]


def test_a_finished_game_keeps_its_result_and_its_last_round_can_be_undone(phone):
    phone.follow("Gus, Hal, and Ida")
    phone.expect_places(
        ("1st", "Hal", "11 heads"), ("1st", "Ida", "11 heads"), ("3rd", "Gus", "70 heads")
    )
    assert hornref.verify(phone.record())["valid"]
    phone.tap("Undo")
    phone.expect_news("Totals: Gus 30, Hal 2, Ida 11.")
    expect(phone.field("Heads for Gus")).to_have_value("40")
