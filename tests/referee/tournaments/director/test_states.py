"""A tournament's state that cannot be is refused with its cause, and never crashes."""

import copy
from random import Random

import pytest

import hornref
from tests.referee.tournaments.director.cases import FINAL, FINISH, SEAT
from tests.referee.tournaments.director.evening import (
    act,
    after,
    played,
    refusal,
    report,
    scores,
    seating,
)


def in_the_final():
    final = after(played(), *FINAL)
    return after(final, report("ann", scores(*seating(final)), heat=2), SEAT)["state"]


STATE = in_the_final()


def changed(pointer, value):
    state = holder = copy.deepcopy(STATE)
    *path, last = (int(key) if key.isdigit() else key for key in pointer.split("/"))
    for key in path:
        holder = holder[key]
    holder[last] = value
    return {"state": state}


@pytest.mark.parametrize(
    ("pointer", "value", "code"),
    [
        ("finished", True, "invalid_status"),
        ("players/1/name", "ann", "invalid_field"),
        ("players/7/name", "ida", "unknown_player"),
        ("players/0/withdrawn", True, "invalid_heat"),
        ("points", {"3": [2, 1, 0]}, "invalid_table_size"),
        ("heats/1/heat", 3, "invalid_heat"),
        ("heats/1/stage", 3, "invalid_heat"),
        ("heats/2/stage", 1, "invalid_heat"),
        ("heats/1/started", False, "invalid_heat"),
        ("heats/1/cut", None, "invalid_heat"),
        ("heats/1/by_standings", False, "invalid_heat"),
        ("heats/1/cut/qualified", ["ida"], "invalid_heat"),
        ("heats/1/cut/among/6", "ida", "unknown_player"),
        ("heats/0/tables/1/table", 1, "invalid_heat"),
        ("heats/0/tables/1/players/0", "ann", "seated_twice"),
        ("heats/0/tables/0/status", "open", "invalid_status"),
        ("heats/0/tables/0/result", None, "invalid_status"),
        ("heats/0/tables/0/result/scores/ann", None, "invalid_result"),
        ("heats/0/tables/0/result/forfeits", ["eve"], "not_at_table"),
        ("heats/1/tables/0/status", "disputed", "invalid_status"),
        ("heats/1/tables/0/reports/0/player", "hal", "not_at_table"),
        ("heats/2/tables/0/status", "cancelled", "invalid_status"),
    ],
)
def test_an_impossible_state_is_refused_with_its_cause(pointer, value, code):
    problem = refusal(changed(pointer, value), language="de")
    assert (problem.code, problem.pointer.startswith("/state/")) == (code, True)


def test_a_table_that_its_reports_confirm_cannot_be_cancelled():
    table = STATE["heats"][1]["tables"][0]
    reports = [table["reports"][0] | {"player": name} for name in ("ann", "bob")]
    cancelled = table | {"status": "cancelled", "reports": reports}
    assert refusal(changed("heats/1/tables/0", cancelled)).code == "invalid_status"


def pointers(value, above=""):
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in members:
        yield f"{above}{key}"
        if isinstance(member, dict | list):
            yield from pointers(member, f"{above}{key}/")


def test_a_damaged_state_is_refused_or_plays_on_to_its_end():
    chance, accepted = Random(1), 0
    values = [None, 1, 2, 0, True, False, "ann", "hal", "open", [], {}, ["ann", "bob"]]
    for pointer in pointers(STATE):
        for value in chance.sample(values, 3):
            try:
                answer = after(changed(pointer, value), language="en")
            except hornref.Problem:
                continue
            accepted += 1
            for heat in answer["state"]["heats"]:
                cancel = [
                    act("cancel_table", heat=heat["heat"], table=table["table"])
                    for table in heat["tables"]
                    if table["status"] not in ("confirmed", "cancelled")
                ]
                answer = after(answer, *(cancel if heat["started"] else [act("cancel_heat")]))
            assert after(answer, FINISH)["state"]["finished"]
    assert accepted > 20
