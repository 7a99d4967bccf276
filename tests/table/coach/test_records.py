"""What the coach makes of a record, wherever it comes from."""

import json
import re
from pathlib import Path

import pytest

import hornref
import hornref.table
from hornref.table.coach.records import MOST_BYTES
from tests.table.coach.recorded import (
    A_BAD_START,
    A_DEAR_ROW,
    A_SCORE_PAD,
    ILLEGAL,
    RHINO_HERO,
    careless_game,
    send,
)
from tests.table.people import Person, gather, play_out

pytestmark = pytest.mark.slow


@pytest.fixture
def reader(table):
    return Person(table, None)


def test_a_review_round_by_round_is_the_referees_whole_review(table):
    ann, bob = gather(table, "Ann", "Bob", options={"rounds": 3})
    play_out([ann, bob])
    record = bob.get("/record").content
    assert send(bob, "seats/1/frames", record).json()["rounds_to_review"] == [1, 2, 3]
    french = {"Accept-Language": "fr"}
    answers = [send(bob, f"seats/1/rounds/{n}", record, headers=french).json() for n in (1, 2, 3)]
    whole = hornref.review({**json.loads(record), "player": "Bob", "language": "fr"})
    assert [played for answer in answers for played in answer["rounds"]] == whole["rounds"]


def test_the_frames_are_the_referees_in_seat_order(reader):
    record = careless_game(["__proto__", "2", "1"], rounds=2, tactics=True, draft=True)
    game = send(reader, "seats/1/frames", record).json()
    states = [frame["state"] for frame in hornref.replay(record)["frames"]]
    assert [seat["name"] for seat in game["seats"]] == ["__proto__", "2", "1"]
    assert [(frame["step"], frame["rows"], frame["hands"]) for frame in game["frames"]] == [
        (state["step"], state["rows"], list(state["hands"].values())) for state in states
    ]
    assert game["frames"][2]["open_cards"] == list(range(3, 35))
    assert [event["text"] for event in game["frames"][2]["events"]] == ["You pick the 2."]


def test_only_rounds_with_a_move_of_the_players_own_are_to_be_reviewed(reader):
    stood_in = {**A_BAD_START, "meta": {"stand_ins": {"Ann": {"steps": [1, 2]}}}}
    timed_out = {**A_DEAR_ROW, "actions": A_DEAR_ROW["actions"][:-1]}
    for record in (stood_in, timed_out):
        games = [send(reader, f"seats/{seat}/frames", record).json() for seat in (0, 1)]
        assert [game["rounds_to_review"] for game in games] == [[], [1]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_is_read_as_windows_saves_it(reader, encoding):
    record = careless_game(["Jörg", "花子"], rounds=1)
    file = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert send(reader, "frames", file).json() == send(reader, "frames", record).json()


@pytest.mark.parametrize(
    "meta", [None, 7, [], {"bots": [], "stand_ins": {"Ann": {"steps": [{}]}}}, {"bots": 10**30}]
)
def test_meta_may_be_anything(reader, meta):
    for path in ("seats/0/frames", "seats/0/rounds/1"):
        answer = send(reader, path, {**A_BAD_START, "meta": meta})
        assert answer.json() == send(reader, path, A_BAD_START).raise_for_status().json()


BAD_FILES = {
    "empty": (b"", "not JSON"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not JSON"),
    "cut short": (json.dumps(A_BAD_START).encode()[:-9], "not JSON"),
    "list": ([A_BAD_START], "not a record"),
    "state": ({"game": "hornochsen"}, "not a record"),
    "unknown game": ({**A_BAD_START, "setup": {"game": "skat"}}, "not a record"),
    "no seed": ({**RHINO_HERO, "setup": {"game": "haudegen", "players": ["a", "b"]}}, "not a rec"),
    "no names": ({**A_BAD_START, "setup": {"game": "haudegen", "players": [[], 1]}}, "not a rec"),
    "rhino hero": (RHINO_HERO, "Rhino Hero"),
    "illegal": (ILLEGAL, "Move 2 in this record breaks the rules."),
    "deep": (b"[" * 100_000, "too large"),
    "long": ({**A_BAD_START, "actions": [{}] * 25_001}, "too large"),
    "large": (b" " * (MOST_BYTES + 1), "too large"),
}


@pytest.mark.parametrize("path", ["frames", "seats/0/frames", "seats/0/rounds/1"])
@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(reader, kind, path):
    file, cause = BAD_FILES[kind]
    response = send(reader, path, file)
    assert 400 <= response.status_code < 500
    assert cause in response.json()["text"]


def test_a_score_pad_has_nothing_to_show_and_a_seat_has_to_exist(reader):
    assert "holds no cards" in send(reader, "frames", A_SCORE_PAD).json()["text"]
    for path in ("seats/2/frames", f"seats/{10**30}/rounds/1"):
        assert send(reader, path, A_BAD_START).status_code == 400
    assert send(reader, "seats/0/rounds/9", A_BAD_START).json() == {"rounds": []}


def test_the_longest_game_of_a_table_fits(reader):
    players = [f"{seat}{'🐂' * 39}" for seat in range(10)]
    record = careless_game(players, rounds=100, tactics=True, draft=True)
    file = json.dumps(record, ensure_ascii=False).encode()
    assert send(reader, "seats/9/frames", file).json()["rounds_to_review"][-1] == 100
    assert send(reader, "seats/9/rounds/100", file).json()["rounds"][0]["round"] == 100


def test_many_changes_of_card_and_many_steps_of_a_stand_in_do_not_multiply(reader):
    record = careless_game(rounds=1, change_card=True)
    record["actions"][:1] *= 24_000
    record["meta"] = {"stand_ins": {"Ann": {"steps": list(range(100, 500_000))}}}
    assert send(reader, "seats/0/frames", record).json()["rounds_to_review"] == [1]


def test_the_page_knows_the_servers_limit():
    script = Path(hornref.table.__file__).with_name("static") / "review/coach.js"
    (mebibytes,) = re.findall(r"MOST_BYTES = (\d+) \* 2 \*\* 20;", script.read_text("utf-8"))
    assert int(mebibytes) * 2**20 == MOST_BYTES
