"""Short ways to write a tournament's actions, and a few tournaments under way."""

import pytest

import hornref

NAMES = ["ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal"]
TABLES = [NAMES[:4], NAMES[4:]]


def act(kind, **keys):
    return {"type": kind, **keys}


def entering(names):
    return [act("enter", player=name) for name in names]


def scores(names, *values):
    return {"scores": dict(zip(names, values or range(3, 99, 5), strict=False))}


def report(player, result, table=1, heat=1):
    return act("report", heat=heat, table=table, player=player, result=result)


def set_result(table, result, heat=1, **more):
    return act("set_result", heat=heat, table=table, result=result, **more)


def after(answer, *actions, **more):
    return hornref.resolve_tournament({"state": answer["state"], "actions": list(actions), **more})


def entered(names=NAMES, **setup):
    setup = {"game": "hornochsen", "table_size": 4, "seed": "a seed", **setup}
    return after(hornref.new_tournament(setup), *entering(names))


def started(**setup):
    return after(entered(**setup), act("seat_heat", tables=TABLES), act("start_heat"))


def played(**setup):
    """The ranking is ann, eve, bob, fay, gus, cy, dee, hal."""
    first, second = scores(TABLES[0], 1, 5, 20, 24), scores(TABLES[1], 2, 9, 14, 25)
    return after(started(**setup), set_result(1, first), set_result(2, second))


def refusal(answer, *actions, **more):
    with pytest.raises(hornref.Problem) as raised:
        after(answer, *actions, **more)
    return raised.value


def seating(answer):
    return [table["players"] for table in answer["state"]["heats"][-1]["tables"]]


def kinds(answer):
    return [event["type"] for event in answer["events"]]


def codes(answer):
    return [warning["code"] for warning in answer["warnings"]]


def game_record(players, game="hornochsen", **setup):
    """Of a game in which everyone but the first gives up, the last of them first."""
    actions = [act("resign", player=name) for name in reversed(players[1:])]
    setup = {"game": game, "players": list(players), "seed": "a deal", **setup}
    return {"format": 1, "setup": setup, "actions": actions}
