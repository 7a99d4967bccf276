"""This checkout's `expert` against another's, at one table: `make bench-duel ARGS=../other`.

Each has half the seats, and each deal is played again with the seats exchanged.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks.bots import margin
from benchmarks.players import play

# It uses only what every release offers.
PROGRAM = """
import json, sys, time, hornref
client = hornref.create_app().test_client()
for line in sys.stdin:
    started = time.process_time()
    answer = client.post("/bots/expert", data=line).json
    print(json.dumps([answer, time.process_time() - started]), flush=True)
"""


@contextmanager
def expert_of(checkout, move_ms):
    """A player in a process of its own. It adds the CPU time of each real choice to `move_ms`."""
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM],
        env={**os.environ, "PYTHONPATH": str(checkout / "service")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # the access log
        text=True,
    ) as process:

        def ask(request):
            print(json.dumps(request), file=process.stdin, flush=True)
            if not (line := process.stdout.readline()):
                sys.exit(f"The hornref in {checkout} does not run with this Python.")
            answer, seconds = json.loads(line)
            if len(request["view"]["legal_actions"]) > 1:
                move_ms.append(1000 * seconds)
            return answer

        yield ask


def difference(ours, theirs, players, seed):
    """Our heads a seat and round less theirs, over both seatings of a deal."""
    names = [f"seat {number}" for number in range(players)]
    total = 0
    for own in names[::2], names[1::2]:
        seated = {name: ours if name in own else theirs for name in names}
        end = play({"game": "hornochsen", "players": names, "seed": seed}, seated)
        total += sum(n if name in own else -n for name, n in end["state"]["scores"].items())
    return total / players


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="the folder of the other checkout")
    parser.add_argument("--deals", type=int, default=1000, help="of two rounds (default: 1000)")
    parser.add_argument("--players", type=int, default=4, choices=range(2, 11))
    parser.add_argument("--seed", default="figures")
    given = parser.parse_args()
    if not (given.checkout / "service/hornref").is_dir():
        parser.error(f"{given.checkout} has no service/hornref")
    if given.deals < 2:
        parser.error("an interval needs at least two --deals")

    our_ms, their_ms = [], []
    with (
        expert_of(Path(__file__).parents[1], our_ms) as ours,
        expert_of(given.checkout, their_ms) as theirs,
    ):
        seeds = (f"{given.seed}/{deal}" for deal in range(given.deals))
        differences = [difference(ours, theirs, given.players, seed) for seed in seeds]
    # The first move pays for the imports.
    ours, theirs = statistics.fmean(our_ms[1:]), statistics.fmean(their_ms[1:])
    print(
        f"{2 * given.deals} rounds of {given.players} players: this expert takes "
        f"{statistics.fmean(differences):+.2f} ± {margin(differences):.2f} heads a round "
        f"beside the other, at {ours:.1f} ms of CPU a move against {theirs:.1f}"
    )


if __name__ == "__main__":
    main()
