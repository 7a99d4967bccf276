"""What a report costs as a tournament grows, and the costliest requests about one.

make bench-director. Exits 1 if a target is missed.
"""

import gc
import random
import sys
import time
from itertools import cycle, islice

import orjson

import hornref
from benchmarks.workloads import as_body
from hornref.api.routes import ROUTES
from hornref.referee.tournaments.director.model import MOST_PLAYERS, MOST_SEATS, MOST_STAGES
from hornref.wire.limits import MAX_ACTIONS, MAX_HEAT_ACTIONS, MAX_SEARCHES
from hornref.wire.reading import read_json

TARGET_MS = 50
TARGET_RATIO = 13
"""For ten times the players."""
SETUP = {"game": "six_nimmt", "table_size": 5, "seed": "benchmark"}


def names_of(count):
    return [f"Player {number}" for number in range(count)]


def heat_of(names, number, rng, *, size=5, reporters=2, **wishes):
    """Seated by chance, and reported by so many at each table. With none, the host sets it."""
    order = rng.sample(names, len(names))
    tables = [order[start : start + size] for start in range(0, len(order), size)]
    yield from ({"type": "seat_heat", "tables": tables, **wishes}, {"type": "start_heat"})
    for table, players in enumerate(tables, 1):
        scores = {name: rng.randrange(1, 90) for name in players}
        result = {"heat": number, "table": table, "result": {"scores": scores}}
        yield from ({"type": "report", "player": name, **result} for name in players[:reporters])
        if not reporters:
            yield {"type": "set_result", **result}


def state_after(names, actions):
    entering = [{"type": "enter", "player": name} for name in names]
    return hornref.resolve_tournament({"state": SETUP, "actions": [*entering, *actions]})["state"]


def last_report(players):
    """Of the sixth heat."""
    names, rng = names_of(players), random.Random(1)
    *before, report = (action for heat in range(1, 7) for action in heat_of(names, heat, rng))
    return {"state": state_after(names, before), "actions": [report]}


def largest(*, cuts=0, size=5):
    """All the players and seats that a tournament may have, but for one more heat."""
    rng, heats = random.Random(1), max(cuts + 1, MOST_SEATS // MOST_PLAYERS - 1)
    names = names_of(min(MOST_PLAYERS, MOST_SEATS // (heats + 1) // 10 * 10))
    wishes = [{"top": len(names)} if 0 < at <= cuts else {} for at in range(heats)]
    actions = [
        action
        for at, more in enumerate(wishes)
        for action in heat_of(names, at + 1, rng, size=size, reporters=0, **more)
    ]
    return state_after(names, actions)


def searches():
    return {"state": largest(), "actions": [{"type": "seat_heat"}] * MAX_SEARCHES}


def cuts():
    return {"state": largest(), "actions": [{"type": "seat_heat", "top": 1000}] * MAX_SEARCHES}


def many_stages():
    return {"state": largest(cuts=MOST_STAGES - 1, size=2), "language": "de"}


def drafts_and_moves():
    state = largest()
    names = [player["name"] for player in state["players"]]
    draft = {"type": "seat_heat", "pairing": "swiss", "tables": [names[:4], names[4:8]]}
    moves = cycle([{"type": "move", "player": names[0], "table": table} for table in (2, 1)])
    actions = [*[draft] * MAX_HEAT_ACTIONS, *islice(moves, MAX_ACTIONS - MAX_HEAT_ACTIONS)]
    return {"state": state, "actions": actions}


def comings_and_goings():
    state = largest(cuts=MOST_STAGES - 1)
    turns = cycle([{"type": kind, "player": "Late"} for kind in ("enter", "withdraw")])
    return {"state": state, "actions": list(islice(turns, MAX_ACTIONS))}


WORST = [searches, cuts, many_stages, drafts_and_moves, comings_and_goings]
"""benchmarks/worst.py times these among the worst requests."""


def cpu_seconds(path, body, runs=3):
    """From the bytes of the request to those of the answer; the least of several runs."""
    (route,) = (route for route in ROUTES if route.path == path)
    # The other requests that this process holds are no part of a server's work.
    gc.freeze()
    times = []
    for _ in range(runs):
        start = time.process_time()
        orjson.dumps(route.answer(read_json(body)))
        times.append(time.process_time() - start)
    return min(times)


def main():
    bodies = [as_body(last_report(players)) for players in (200, 2000)]
    small, large = (1000 * cpu_seconds("/tournaments/resolve", body, 9) for body in bodies)
    print(f"A report in heat 6 of 200 players: {small:.1f} ms (target: under {TARGET_MS})")
    print(f"Of 2,000 players: {large:.0f} ms, {large / small:.1f} times as much")
    return small < TARGET_MS and large / small < TARGET_RATIO


if __name__ == "__main__":
    sys.exit(not main())
