"""How well `mixed` mixes, and what the costliest requests and the longest sheets cost.

python -m benchmarks.tournaments [SEEDS]
"""

import random
import sys
import time
import timeit
import tracemalloc
from collections import Counter
from functools import partial
from itertools import combinations, islice, product
from string import ascii_letters, digits

from benchmarks.director import cpu_seconds
from benchmarks.workloads import as_body
from hornref.api.routes.tournaments import MAX_ENTRANTS, MAX_RESULTS
from hornref.club import evening
from hornref.club.files.storage import File
from hornref.club.options import Counting, Reading
from hornref.club.report import Report
from hornref.referee.tournaments.operations import schedule
from hornref.wire.limits import MAX_ACTIONS

# Short, so that as many seats as can be fit into a body.
NAMES = [*ascii_letters, *map("".join, product(ascii_letters, repeat=2))][:MAX_ENTRANTS]


def rematches_in_four_heats_of_23(seed, *, by_chance=False):
    results = []
    for heat in range(4):
        request = {"entrants": NAMES[:23], "table_size": 5, "seed": f"{seed}/{heat}"}
        results += schedule({**request, "results": [] if by_chance else results})["tables"]
    pairs = [pair for table in results for pair in combinations(sorted(table["players"]), 2)]
    return len(pairs) - len(set(pairs))


def expensive_results(rng):
    def scores(size):
        return {name: rng.randrange(60) for name in rng.sample(NAMES, size)}

    def ranking():
        return {"ranking": [{"player": p, "rank": 1, "score": s} for p, s in scores(4).items()]}

    def floats_and_forfeits():
        floats = {name: float(score) for name, score in scores(10).items()}
        return {"scores": floats, "forfeits": list(floats)[:5], "reason": "x"}

    makers = {
        "tables of 4": lambda: {"scores": scores(4)},
        "rankings of 4": ranking,
        "tables of 10": lambda: {"scores": scores(10)},
        "tables of 10, floats, forfeits": floats_and_forfeits,
    }
    for name, make in makers.items():
        yield name, [make() for _ in range(MAX_RESULTS)]


def games_of_drop_outs(rng):
    """Each has one entrant, and nine names that come nowhere else."""
    unknown_players = map("".join, product(ascii_letters + digits, repeat=3))
    for _ in range(MAX_RESULTS):
        names = [rng.choice(NAMES), *islice(unknown_players, 9)]
        scores = {name: float(rng.randrange(10)) for name in names}
        yield {"scores": scores, "forfeits": names[:5]}


def expensive_requests():
    for name, results in expensive_results(random.Random(1)):
        request = {"entrants": NAMES, "results": results}
        yield "/tournaments/standings", name, request
        for pairing in ("mixed", "swiss"):
            more = {"table_size": 9, "pairing": pairing}
            yield "/tournaments/schedule", f"{name}, {pairing}", {**request, **more}
    results = list(games_of_drop_outs(random.Random(1)))
    for pairing in ("mixed", "swiss"):
        request = {"entrants": NAMES, "results": results, "table_size": 9, "pairing": pairing}
        yield "/tournaments/schedule", f"225,000 drop-outs, {pairing}", request
    players = NAMES[:10]
    options = {"rounds": 100, "tactics": True, "draft": True, "both_ends": True}
    actions = [{"type": "resign", "player": player} for player in players[2:]]
    actions += [{"type": "timeout", "player": players[i % 2]} for i in range(MAX_ACTIONS - 8)]
    setup = {"game": "six_nimmt", "players": players, "seed": "worst", "options": options}
    yield "/verify", "100 drafts", {"format": 1, "setup": setup, "actions": actions}


def sheet_of(rows, players):
    """At tables of five. One in fifty misses each heat, so that the checks have work to do."""
    rng, lines, heat = random.Random(1), ["heat,table,player,score"], 0
    while len(lines) <= rows:
        heat += 1
        present = rng.sample(range(players), players * 49 // 250 * 5)
        for seat, player in enumerate(present):
            lines.append(f"{heat},{1 + seat // 5},Entrant {player},{rng.randrange(70)}")
    return File("scores.csv", "\n".join(lines[: rows + 1]).encode())


def cost_of_ranking(sheet):
    """CPU seconds, the least of two runs, and the peak of Python's memory in MiB."""
    rank = partial(evening.rank, [sheet], None, Reading(), Counting())
    seconds = min(timeit.repeat(lambda: rank(Report()), "gc.enable()", time.process_time, 2, 1))
    tracemalloc.start()
    rank(Report())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak / 2**20


def print_sheets():
    for rows in (10_000, 100_000):
        for players in (100, rows // 4):
            seconds, memory = cost_of_ranking(sheet_of(rows, players))
            print(
                f"A sheet of {rows:7,} rows, {players:6,} players{seconds:6.2f} s{memory:5.0f} MiB"
            )


def main(seeds=200):
    for label, by_chance in (("mixed", False), ("chance", True)):
        counts = [rematches_in_four_heats_of_23(seed, by_chance=by_chance) for seed in range(seeds)]
        print(f"Rematches in four heats of 23, {label}: mean {sum(counts) / seeds:.1f}, ", end="")
        print(f"most {max(counts)}", "" if by_chance else dict(sorted(Counter(counts).items())))
    print_sheets()
    for path, name, request in expensive_requests():
        body = as_body(request)
        print(f"{path:24}{name:40}{len(body) / 2**20:4.1f} MiB{cpu_seconds(path, body):6.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
