"""Games' records count wherever sheets do."""

import json

import pytest

import hornref
from tests.club.running import run
from tests.referee.recording import record_of


def record(seed, players=("Ida", "Tom"), game="hornochsen", **meta):
    made = record_of(game, players, seed=seed)
    return made | {"meta": meta} if meta else made


def lines(*records):
    return "\n".join(map(json.dumps, records)).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_records_count_beside_a_sheet_with_their_stage_and_forfeits(encoding):
    online = record("a", ("Uli", "Val"), heat=1, table=2, forfeits=["Val"])
    final = record("b", ("Ida", "Uli"), heat=2, table=1, stage=2)
    files = [
        ("s.csv", b"heat,table,player,score\n1,1,Ida,3\n1,1,Tom,9"),
        ("one.json", json.dumps(online, indent=1).encode(encoding)),
        ("more.jsonl", lines(final)),
    ]
    result = run(files, ["standings", *dict(files), "--json", "--strict"])
    results = [
        {"scores": {"Ida": 3, "Tom": 9}},
        online["result"] | {"forfeits": ["Val"]},
        final["result"] | {"stage": 2},
    ]
    assert result.answer == hornref.standings({"results": results})
    assert "Read 2 stages, 2 heats, 3 tables and 4 players" in result.said


def test_each_record_is_one_game_whatever_labels_it():
    games = [record("a", heat=1, table=1), record("b", heat=1, table=1), record("c"), record("d")]
    result = run([("g.jsonl", lines(*games))], ["standings", "g.jsonl", "--json", "--strict"])
    assert result.answer == hornref.standings({"results": [game["result"] for game in games]})


def test_the_next_heat_follows_that_of_the_records():
    files = [("g.jsonl", lines(record("a", heat=3, table=1))), ("e.txt", b"Ida\nTom")]
    result = run(files, ["schedule", "e.txt", "--table-size", "2", "--results", "g.jsonl"])
    assert result.printed.startswith("Heat 4")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"actions": []}, "still waits for"),
        ({"result": {"winners": ["Al"]}}, "claims the winners"),
        ({"meta": {"stage": "final"}}, "In its meta, /stage"),
        ({"meta": {"forfeits": ["Al"]}}, '"Al" forfeits'),
        ({"setup": 7}, "/setup"),
        ({}, "would count twice"),
    ],
)
def test_a_record_that_cannot_count_is_refused_with_its_line(change, cause):
    good = record("a")
    result = run([("g.jsonl", lines(good, good | change))], ["standings", "g.jsonl"])
    (error,) = result.lines("Error: g.jsonl, line 2: ")
    assert (result.status, cause in error) == (1, True), error


@pytest.mark.parametrize("content", [b"", b"[]", b"7", b"{", b'{"standings": []}'])
def test_a_file_without_records_is_refused(content):
    result = run([("g.json", content)], ["standings", "g.json"])
    assert (result.status, result.crash, len(result.lines("Error: g.json"))) == (1, "", 1)


def test_the_same_moves_count_twice_only_at_another_table_and_with_a_warning():
    first = record("a", heat=1, table=1)
    for twin in (record("a"), {key: first[key] for key in first.keys() - {"result"}}):
        refused = run([("g.jsonl", lines(first, twin))], ["standings", "g.jsonl"])
        assert (refused.status, "would count twice" in refused.said) == (1, True)
    games = lines(first, record("a", heat=2, table=1))
    result = run([("g.jsonl", games)], ["standings", "g.jsonl", "--json"])
    assert [line["games"] for line in result.answer["standings"]] == [2, 2]
    assert "move for move" in result.lines("Warning:")[0]
