"""The routes behind the companion's page."""

import random
from dataclasses import replace

import httpx
import pytest

import hornref
import hornref.table
from hornref.referee import play
from hornref.table.companion.positions import listings
from hornref.table.companion.requests import MAX_BODY_BYTES, MAX_TAPS
from hornref.table.live.referees import local_referee
from tests.support.programs import DEADLINE
from tests.table.people import open_table

TOWER = {"game": "rhino_hero_tabletop", "players": ["Ann", "Bob", "Cy"]}
PAD = {"game": "six_nimmt", "players": ["Ann", "Bob"]}
ROUND = [{"type": "score_round", "heads": {"Ann": 30, "Bob": 2}}]
TURN = {"game": "six_nimmt", "rows": [[1], [2], [3], [4]], "plays": [{"player": "A", "card": 9}]}


def client_of(server):
    root, headers = f"{server.url}/api/real-cards", {"X-Hornref-Table": "1"}
    return httpx.Client(base_url=root, headers=headers, timeout=DEADLINE, trust_env=False)


@pytest.fixture(scope="module")
def page(table):
    with client_of(table) as client:
        yield client


def position(page, setup, taps):
    response = page.post("/position", json={"setup": setup, "taps": taps})
    assert response.status_code == 200, response.text
    return response.json()


def test_any_choice_is_taken_a_floor_is_two_taps_and_the_record_verifies(page):
    seen = set()
    for seed in range(6):
        choose, taps = random.Random(seed).choice, []
        while (now := position(page, TOWER, taps))["record"] is None:
            taps.append(choose(now["choices"]))
        kinds = {tuple(action["type"] for action in tap) for tap in taps}
        assert ("move_rhino",) not in kinds
        assert hornref.verify(now["record"])["valid"]
        seen |= kinds
    assert {("move_rhino", "report_walls"), ("report_roof",), ("report_symbols",)} <= seen


def test_the_view_has_the_events_of_the_last_tap_alone(page):
    events = position(page, PAD, [ROUND, ROUND])["view"]["events"]
    assert [event["round"] for event in events if event["type"] == "round_ended"] == [2]


def test_taps_after_the_end_do_not_count_and_stay_out_of_the_record(page):
    leave = [{"type": "resign", "player": "Bob"}]
    for late in ([ROUND], [leave], [ROUND, leave, ROUND]):
        now = position(page, PAD, [ROUND] * 3 + late)
        assert now == position(page, PAD, [ROUND] * 3)
        assert now["counted"] == len(now["record"]["actions"]) == 3


@pytest.mark.parametrize("index", range(3))
def test_a_refusal_names_the_tap(page, index):
    taps = [[{"type": "score_round", "heads": {"Ann": 9, "Bob": 2}}]] * 3
    taps[index] = [{"type": "score_round", "heads": {"Ann": 300, "Bob": 2}}]
    problem = page.post("/position", json={"setup": PAD, "taps": taps}).json()
    assert problem["errors"][0]["tap"] == index


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/position", {"setup": PAD, "taps": [ROUND] * (MAX_TAPS + 1)}),
        ("/position", {"setup": {**PAD, "players": ["W" * MAX_BODY_BYTES]}, "taps": []}),
        ("/position", {"setup": {**PAD, "options": {"rounds": 0}}, "taps": []}),
        ("/position", {"setup": PAD, "taps": [[{"type": "score_round", "heads": {}}]]}),
        ("/ruling", {**TURN, "rows": [[1], [1], [3], [4]]}),
    ],
)
def test_a_refusal_that_a_player_can_meet_is_in_their_language(page, path, body):
    text = page.post(path, json=body, headers={"Accept-Language": "ja"}).json()["text"]
    assert not text.isascii()


def test_names_are_tidied(page):
    setup = {**PAD, "players": ["  Zoe\u0308  B ", "\u202eBob"]}
    assert position(page, setup, [])["view"]["players"] == ["Zoë B", "Bob"]


@pytest.mark.parametrize(
    ("setup", "taps", "status", "cause"),
    [
        ({**PAD, "game": "rhino_hero"}, [], 400, "/setup/game"),
        ({**PAD, "players": ["Ann", "ANN"]}, [], 400, "Two players are called ANN."),
        ({**PAD, "players": ["Ann", "W" * 41]}, [], 400, "40 characters"),
        ({**TOWER, "players": list("ABCDEF")}, [], 400, "at most 5"),
        ({**PAD, "options": {"max_score": -1}}, [], 400, "max_score"),
        (PAD, [[]], 400, "/taps/0"),
        (PAD, [[{"type": "dance"}]], 400, "dance"),
        (PAD, [ROUND] * (MAX_TAPS + 1), 400, f"{MAX_TAPS} taps or rounds at most"),
        ({**PAD, "players": ["W" * MAX_BODY_BYTES]}, [], 413, "too long"),
    ],
)
def test_a_refusal_names_its_cause(page, setup, taps, status, cause):
    response = page.post("/position", json={"setup": setup, "taps": taps})
    assert response.status_code == status
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("path", ["/position", "/ruling"])
def test_only_json_objects_from_the_page_itself_are_read(page, path):
    for body in (b"", b"null", b"[]", b"{}", b"\xff"):
        assert page.post(path, content=body).status_code == 400
    assert page.post(path, json={}, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_a_referee_behind_a_url_gives_the_same_answers(page, referee, db):
    with open_table(db, "--referee", referee.url) as server, client_of(server) as remote:
        taps = position(page, TOWER, [])["choices"]
        assert position(remote, TOWER, taps) == position(page, TOWER, taps)
        assert remote.post("/ruling", json=TURN).json() == hornref.adjudicate(
            {**TURN, "language": "en"}
        )
        assert remote.get("/listings").json() == page.get("/listings").json()


def test_a_referee_without_tabletop_games_offers_no_tower():
    earlier = replace(local_referee(), games=lambda: {"games": play.games()["games"]})
    assert listings(earlier)["tower"] is None
