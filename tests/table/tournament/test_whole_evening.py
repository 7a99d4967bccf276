"""From the QR code to the podium in real browsers, over plain HTTP and with default settings."""

import json
import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

import hornref
from tests.conftest import CHROMIUM_FLAGS
from tests.support.programs import free_port, require_program, run_hornref, running
from tests.table.page.pages import (
    DESKTOP,
    Tabs,
    has_qr_code_of,
    play_to_the_end,
    play_until_cards_left,
)
from tests.table.tournament.desks import button, dialog, heads, open_table, press, tile
from tests.table.tournament.hall import NAMES
from tests.table.tournament.phones import heading, type_scores

pytestmark = pytest.mark.slow

*PUNCTUAL, LATECOMER = NAMES
NO_PHONE = "Max"
# A browser trusts localhost as if it were HTTPS, and a hall's network gets no such trust.
HALL = "hall.test"


class Evening:
    """Everything is done in the pages. The results are also noted here, to rank them apart."""

    def __init__(self, tabs, db):
        self.tabs, self.db, self.port, self.servers = tabs, db, free_port(), ExitStack()
        self.phones, self.results = {}, {}
        self.start_the_server()

    def start_the_server(self):
        self.server = self.servers.enter_context(running("table", "--db", self.db, port=self.port))

    def create(self):
        self.desk = self.tabs.open(f"http://{HALL}:{self.port}", DESKTOP)
        assert not self.desk.evaluate("isSecureContext")
        self.desk.get_by_role("link", name="Run a tournament").click()
        self.desk.get_by_label("Game", exact=True).select_option("Hornochsen")
        self.desk.get_by_label("Names").fill("\n".join([*PUNCTUAL[:6], NO_PHONE]))
        press(self.desk, "Create the tournament")
        self.link = self.desk.get_by_label("Link for the players").input_value()
        self.projector = self.tabs.open(f"{self.link}/projector", {"width": 1920, "height": 1080})
        assert has_qr_code_of(self.projector, self.link)

    def arrive(self, name):
        phone = self.phones[name] = self.tabs.open(self.link)
        if name in PUNCTUAL[:6]:
            press(phone, name)
        else:
            phone.get_by_label("Your name").fill(name)
            phone.get_by_role("button", name=re.compile("^Join")).press("Enter")
        expect(phone.locator(".my-rank")).to_contain_text(name)

    def preview(self, *presses):
        press(self.desk, *presses, "Show the preview")
        expect(self.desk.get_by_text("They see it once you start.")).to_be_visible()
        tiles = self.desk.locator(".tile:has(.places)").all()
        return [each.locator("bdi").all_inner_texts() for each in tiles]

    def start(self, heat, tables):
        press(self.desk, f"Start heat {heat}")
        for table, players in enumerate(tables, 1):
            for phone in self.phones_of(players):
                expect(heading(phone, f"Heat {heat}, table {table}").first).to_be_visible()

    def phones_of(self, players):
        return [self.phones[name] for name in players if name in self.phones]

    def card(self, phone, heat, table):
        title = heading(phone, f"Heat {heat}, table {table}" if table else "the final")
        return phone.locator(".seat-card", has=title)

    def report(self, phone, heat, table, scores, label="Report the result"):
        press(self.card(phone, heat, table), label)
        type_scores(phone, scores)
        press(phone, "Send the report")
        expect(phone.get_by_role("dialog")).to_have_count(0)

    def play_with_cards(self, heat, table, players, stage=1):
        """Whoever is first in `players` wins. One reports, and a second confirms."""
        scores = scores_for(players, heat)
        first, second, *_ = self.phones_of(players)
        self.report(first, heat, table, scores)
        press(self.card(second, heat, table), "Confirm")
        self.counts(heat, table or 1, scores, stage)

    def counts(self, heat, table, scores, stage=1):
        self.results[heat, table] = {"scores": scores, "stage": stage}
        for phone in self.phones_of(scores):
            expect(self.card(phone, heat, None if stage > 1 else table)).to_have_count(0)

    def ranking(self):
        return hornref.standings({"results": list(self.results.values())})["standings"]


def scores_for(players, heat):
    return {name: heat + (4 + ord(players[0][0]) % 7) * at for at, name in enumerate(players)}


@pytest.fixture
def evening(browser, db):
    flags = [flag for flag in CHROMIUM_FLAGS if not flag.startswith("--host-resolver-rules")]
    flags += [f"--host-resolver-rules=MAP {HALL} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    path = require_program("chromium", "chromium-browser", "google-chrome")
    chromium = browser.browser_type.launch(executable_path=path, args=flags)
    with closing(chromium), Tabs(chromium) as tabs, (evening := Evening(tabs, db)).servers:
        yield evening
        assert "Traceback" not in evening.server.log


def first_heat(evening):
    """With a latecomer, someone with no phone, two reports that differ, and a killed server."""
    desk, tables = evening.desk, evening.preview("Seat heat 1")
    (lone,) = (at for at, players in enumerate(tables, 1) if NO_PHONE in players)
    disputed, online = (table for table in (1, 2, 3) if table != lone)
    press(desk.locator(".tile").nth(online - 1), "Real cards")
    expect(button(desk, "Online")).to_be_visible()
    evening.start(1, tables)
    expect(heading(evening.projector, "Find your table")).to_be_visible()
    expect(evening.projector.get_by_role("listitem").filter(has_text=NO_PHONE)).to_have_text(
        f"{NO_PHONE}{lone}"
    )

    evening.arrive(LATECOMER)
    press(desk, f"Seat {LATECOMER}")
    dialog(desk).get_by_role("button", name=f"Table {disputed}").press("Enter")
    players = sorted([*tables[disputed - 1], LATECOMER])
    one, other, *_ = evening.phones_of(players)
    for phone in one, other:
        expect(evening.card(phone, 1, disputed)).to_contain_text(LATECOMER)
    right = scores_for(players, 1)
    evening.report(one, 1, disputed, right | {players[-1]: 0})
    evening.report(other, 1, disputed, right, "That is wrong")
    press(desk, f"Dispute at table {disputed}")
    press(dialog(desk).locator("section", has_text=f"Reported by {players[1]}"), "Take this")
    evening.counts(1, disputed, right)

    players = sorted(tables[lone - 1])
    wrong = scores_for(players, 1) | {players[0]: 51}
    evening.report(evening.phones[players[0]], 1, lone, wrong)
    press(tile(desk, {"heat": 1, "table": lone}), "Confirm")
    evening.counts(1, lone, wrong)

    pages = evening.phones_of(tables[online - 1])
    for page in pages:
        press(page, "Play")
        page.wait_for_url("**/g/*")
    play_until_cards_left(pages, 6)
    evening.server.kill()
    expect(desk.get_by_text("The connection is lost")).to_be_visible()
    evening.start_the_server()
    play_to_the_end(pages)
    game = pages[0].evaluate(
        "fetch(`/api/games/${location.pathname.slice(3)}`).then((r) => r.json())"
    )
    for page in pages:
        page.get_by_role("link", name="Back to the tournament").press("Enter")
        expect(heading(page, "My results")).to_be_visible()
    evening.counts(1, online, game["view"]["scores"])
    return lone, players


def test_twelve_players_go_from_the_qr_code_to_the_podium(evening, tmp_path):
    evening.create()
    desk = evening.desk
    for name in PUNCTUAL:
        evening.arrive(name)
    expect(heading(evening.projector, "12 players have joined")).to_be_visible()
    misreported, its_players = first_heat(evening)

    # A drop-out, and then a slow table.
    leaver = next(name for name in PUNCTUAL[::-1] if name not in its_players)
    press(desk, "Players", f"Drop out: {leaver}")
    expect(heading(evening.phones[leaver], "You have dropped out.")).to_be_visible()
    *quick, slow = tables = evening.preview("Next heat")
    assert sorted(name for players in tables for name in players) == sorted(
        {*NAMES, NO_PHONE} - {leaver}
    )
    evening.start(2, tables)
    for table, players in enumerate(quick, 1):
        evening.play_with_cards(2, table, sorted(players))
    evening.start(3, tables := evening.preview("Go on without waiting"))
    evening.play_with_cards(2, 3, sorted(slow))
    for table, players in enumerate(tables, 1):
        evening.play_with_cards(3, table, sorted(players))

    # A wrong score, found two heats later.
    press(desk, "Heat 1")
    open_table(desk, {"heat": 1, "table": misreported})
    heads(desk, its_players[0]).fill("1")
    press(desk, "Save the correction")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    evening.counts(1, misreported, scores_for(its_players, 1))

    press(desk, "Next heat")
    desk.get_by_label("Final", exact=True).check()
    (finalists,) = evening.preview()
    ranks = {line["name"]: line["rank"] for line in evening.ranking() if line["name"] != leaver}
    assert sorted(ranks[name] for name in finalists) == sorted(ranks.values())[:4]
    press(desk, "Start the final")
    champion, *_ = order = sorted(finalists, key=ranks.get, reverse=True)
    evening.play_with_cards(4, None, order, stage=2)
    expect(desk.locator(".next-step .primary")).to_have_text("Finish")
    press(desk, "Finish")

    expect(evening.projector.locator(".podium li")).to_have_text(
        [f"{name}{rank}" for rank, name in enumerate(order[:3], 1)]
    )
    for name, phone in evening.phones.items():
        expect(phone.get_by_role("list", name="Podium").locator("bdi").first).to_have_text(champion)
        expect(heading(phone, "You win!")).to_have_count(int(name == champion))
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Download record").press("Enter")
    download.value.save_as(file := tmp_path / "record.json")
    verified = run_hornref("verify", file, text=True)
    assert (verified.returncode, f"First: {champion}." in verified.stdout) == (0, True)
    record = json.loads(file.read_bytes())
    assert record["standings"] == evening.ranking()
    assert sum("record" in action for action in record["actions"]) == 1
