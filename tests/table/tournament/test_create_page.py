"""Setting a tournament up, and finding it again on the front page."""

import pytest
from playwright.sync_api import expect

from tests.table.tournament.hall import NAMES, Organiser
from tests.table.tournament.phones import owner_of, tap

pytestmark = pytest.mark.slow


def desk_of(page, table):
    page.wait_for_url("**/t/*/desk")
    return owner_of(page, table, "desk")


def test_one_tap_creates_a_tournament_and_the_front_page_leads_back_to_it(tabs, table):
    page = tabs.open(table.url)
    page.get_by_role("link", name="Run a tournament").click()
    tap(page, "Create the tournament")
    desk = desk_of(page, table)
    about = desk.sees()["about"]
    assert (about["game"], about["table_size"], about["online"]) == ("six_nimmt", 4, False)

    other = Organiser(table, title="<b>Cup</b>")
    desk.http.post(f"{other.root}/join", json={"name": "Ann"}).raise_for_status()
    page.goto(table.url)
    for title, path in [
        ("6 nimmt! tournament", f"/t/{desk.tournament}/desk"),
        ("<b>Cup</b>", f"/t/{other.tournament}"),
    ]:
        expect(page.get_by_role("link", name=title)).to_have_attribute("href", path)


def test_the_settings_arrive_and_a_clubs_points_fit_a_smaller_table(tabs, table):
    page = tabs.open(f"{table.url}/tournament")
    page.get_by_label("Title").fill("Club night")
    page.get_by_label("Table size").select_option("5")
    page.get_by_label("Online").check()
    page.get_by_text("Each game").click()
    page.get_by_label("Rounds").fill("2")
    page.get_by_label("Cheapest row").check()
    page.get_by_label("Scoring").select_option("Our own placing points")
    page.get_by_label("Place 1").fill("10")
    page.get_by_label("Names").fill("Ann\nBob\nAnn")
    tap(page, "Create the tournament")
    expect(page.get_by_role("alert").first).to_contain_text("Ann is in the list twice")
    page.get_by_label("Names").fill("Ann\nBob\nCy")
    tap(page, "Create the tournament")

    desk = desk_of(page, table)
    about = desk.sees()["about"]
    assert (about["title"], about["table_size"], about["online"]) == ("Club night", 5, True)
    assert (about["options"]["rounds"], about["options"]["row_choice"]) == (2, "cheapest")
    desk.tell("seat", online=False)
    desk.tell("start", heat=1, draft=desk.sees()["heats"][0]["draft"])
    desk.tell("result", heat=1, table=1, result={"scores": {"Ann": 3, "Bob": 9, "Cy": 20}})
    assert [line["points"] for line in desk.sees()["standings"]] == [10, 3, 1]


def test_rhino_hero_is_offered_only_what_it_allows_and_can_be_rehearsed(tabs, table):
    page = tabs.open(f"{table.url}/tournament")
    page.get_by_label("Table size").select_option("10")
    page.get_by_label("Online").check()
    page.get_by_label("Scoring").select_option("Total score")
    page.get_by_label("Game", exact=True).select_option("Rhino Hero")
    page.get_by_label("Expert side").check()
    tap(page, "Rehearse")
    seen = desk_of(page, table).sees()
    wanted = {"by": "places", "rank_by": "points", "online": False, "table_size": 5}
    assert wanted.items() <= seen["about"].items()
    assert (seen["about"]["options"]["foundation"], len(seen["players"])) == ("expert", 16)


def test_a_record_is_carried_on_and_another_file_is_refused(tabs, table):
    before = Organiser(table, NAMES[:4])
    before.settle(*before.begin_heat())
    page = tabs.open(f"{table.url}/tournament")

    def pick(content):
        with page.expect_file_chooser() as chooser:
            tap(page, "Carry on from a record")
        chooser.value.set_files({"name": "r.json", "mimeType": "text/plain", "buffer": content})

    pick(b"a shopping list")
    expect(page.get_by_text("This record cannot be used.")).to_be_visible()
    pick(before.fetch("record").content)
    after = desk_of(page, table)
    assert after.tournament != before.tournament
    assert after.sees()["standings"] == before.sees()["standings"]
