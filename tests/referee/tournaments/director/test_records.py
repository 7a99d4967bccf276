"""A tournament's record, and the limits over HTTP."""

import json

import pytest
from click.testing import CliRunner

import hornref
from hornref.cli.commands.verify import command
from hornref.wire import limits
from tests.referee.tournaments.director.cases import FINISH, FIRST, SEAT, START, by_record
from tests.referee.tournaments.director.evening import (
    NAMES,
    TABLES,
    act,
    after,
    entered,
    entering,
    game_record,
    scores,
    set_result,
    started,
)

SETUP = {"game": "hornochsen", "table_size": 4, "seed": "a seed"}
ACTIONS = [*entering(NAMES), act("seat_heat", tables=TABLES), START, set_result(1, FIRST)]
RECORD = {"format": 1, "tournament": SETUP, "actions": ACTIONS}
STANDINGS = hornref.verify_tournament(RECORD)["standings"]


def errors_in(**keys):
    verdict = hornref.verify_tournament(RECORD | keys)
    assert verdict["valid"] == (not verdict["errors"])
    return [(error["code"], error["pointer"]) for error in verdict["errors"]]


@pytest.mark.parametrize(
    ("claimed", "pointer"),
    [
        (STANDINGS, None),
        ([{"name": line["name"], "rank": line["rank"]} for line in STANDINGS], None),
        ([*STANDINGS[:4], *STANDINGS[:3:-1]], None),
        (STANDINGS[::-1], "/standings"),
        (STANDINGS[:-1], "/standings"),
        ([*STANDINGS, STANDINGS[0]], "/standings/8"),
        ([STANDINGS[0] | {"points": 0.99}, *STANDINGS[1:]], "/standings/0/points"),
        ([*STANDINGS[:-1], STANDINGS[-1] | {"mean_score": 0}], "/standings/7/mean_score"),
    ],
)
def test_claimed_standings_must_be_those_of_the_replay(claimed, pointer):
    assert errors_in(standings=claimed) == ([("wrong_standings", pointer)] if pointer else [])


def test_a_false_game_makes_the_record_false():
    forged = by_record(game_record(TABLES[0]) | {"commitment": "0" * 64})
    assert errors_in(actions=[*ACTIONS, forged]) == [
        ("invalid_record", "/actions/11/record/commitment")
    ]


@pytest.mark.parametrize(
    ("keys", "pointer"),
    [
        ({"tournament": SETUP | {"seed": None}}, "/tournament/seed"),
        ({"actions": [*entering(NAMES), SEAT]}, "/actions/8/tables"),
    ],
)
def test_a_record_needs_its_seed_and_its_seatings(keys, pointer):
    with pytest.raises(hornref.Problem) as raised:
        errors_in(**keys)
    assert raised.value.pointer == pointer


def test_a_record_keeps_its_seating_whatever_the_search_would_find_now():
    recorded = after(entered(), SEAT)["recorded"]
    other = after(entered(seed="another search"), *recorded)
    assert other["recorded"] == recorded != after(entered(seed="another search"), SEAT)["recorded"]


@pytest.mark.parametrize("indent", [None, 2])
def test_the_command_verifies_it(indent):
    done = CliRunner().invoke(command, ["-"], json.dumps(RECORD, indent=indent))
    assert done.output.splitlines() == [
        "An unfinished tournament of 8 players. First: ann.",
        "1 record: 1 valid, 0 invalid.",
    ]
    false = CliRunner().invoke(command, ["-"], json.dumps(RECORD | {"standings": STANDINGS[1:]}))
    assert (false.exit_code, "wrong_standings" in false.output) == (1, True)


def test_the_command_tells_of_a_final_of_the_wrong_players():
    final = [act("seat_heat", top=2, tables=[["dee", "hal"]]), START]
    final += [set_result(1, scores(["dee", "hal"]), heat=2), FINISH]
    actions = [*ACTIONS, set_result(2, scores(TABLES[1])), *final]
    done = CliRunner().invoke(command, ["-"], json.dumps(RECORD | {"actions": actions}))
    outcome, warning, _ = done.output.splitlines()
    assert (done.exit_code, outcome) == (0, "A tournament of 8 players. First: dee.")
    assert warning.startswith("cut_changed: By today's results, ")


def test_a_halls_record_is_too_large_only_over_http(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ACTIONS", len(ACTIONS) + 3)
    record = RECORD | {"actions": [*ACTIONS, by_record(game_record(TABLES[0]))]}
    client = hornref.create_app().test_client()
    assert client.post("/tournaments/verify", json=RECORD).status_code == 200
    assert client.post("/tournaments/verify", json=record).status_code == 413
    assert hornref.verify_tournament(record)["valid"]


@pytest.mark.parametrize("actions", [[SEAT] * 11, [act("seat_heat", tables=TABLES)] * 201])
def test_a_request_may_seat_only_so_often(actions):
    request = {"state": entered()["state"], "actions": actions}
    refused = hornref.create_app().test_client().post("/tournaments/resolve", json=request)
    assert (refused.status_code, "seat_heat" in refused.json["detail"]) == (413, True)


def test_a_state_that_is_too_large_to_grow_can_still_be_finished(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TOURNAMENT_BYTES", 100)
    client, state = hornref.create_app().test_client(), started()["state"]
    closing = [*(act("cancel_table", heat=1, table=n) for n in (1, 2)), act("finish")]
    for actions, status in [([set_result(1, FIRST)], 413), (closing, 200)]:
        request = {"state": state, "actions": actions}
        assert client.post("/tournaments/resolve", json=request).status_code == status
