"""Rounds a second of `BatchEnv`, beside `hornref.resolve` with views: `make bench-env`.

Four players make random legal moves, which are drawn beforehand. The two take turns, and the
median ratio of their CPU times counts.
"""

import argparse
import random
import statistics
import sys
import time

import numpy as np

import hornref
from hornref.env import BatchEnv

GAMES, PLAYERS = 1024, 4
TARGETS = {"cheapest": 300, "player": 100}


def referee_rounds(row_choice, rounds=40):
    """The setups and the actions of some rounds."""
    chance, players = random.Random(0), [f"seat {seat}" for seat in range(PLAYERS)]
    game = {"game": "hornochsen", "players": players, "options": {"row_choice": row_choice}}
    for seed in range(rounds):
        setup, steps = {**game, "seed": str(seed), "views": True}, []
        answer = hornref.new(setup)
        while answer["result"] is None:
            views = [answer["views"][player] for player in answer["awaiting"]]
            steps.append([chance.choice(view["legal_actions"]) for view in views])
            request = {"state": answer["state"], "actions": steps[-1], "views": True}
            answer = hornref.resolve(request)
        yield setup, steps


def referee_rate(rounds):
    started = time.process_time()
    for setup, steps in rounds:
        state = hornref.new(setup)["state"]
        for actions in steps:
            state = hornref.resolve({"state": state, "actions": actions, "views": True})["state"]
    return len(rounds) / (time.process_time() - started)


def batch_steps(row_choice, steps=200):
    """The actions of some steps."""
    env, chance = BatchEnv(GAMES, PLAYERS, 0, {"row_choice": row_choice}), np.random.default_rng(0)
    _, masks = env.reset()
    for _ in range(steps):
        actions = (masks + chance.random(masks.shape, np.float32) / 2).argmax(axis=-1)
        _, masks, _, _ = env.step(actions)
        yield actions


def batch_rate(row_choice, steps):
    env = BatchEnv(GAMES, PLAYERS, 0, {"row_choice": row_choice})
    env.reset()
    started = time.process_time()
    rounds = sum(np.count_nonzero(env.step(actions)[3]) for actions in steps)
    return rounds / (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7, help="of each run (default: 7)")
    repeats, missed = parser.parse_args().repeats, False
    print("| `row_choice` | `BatchEnv` | `hornref.resolve` | Ratio | Target |\n" + "|---" * 5 + "|")
    for row_choice, target in TARGETS.items():
        steps, rounds = list(batch_steps(row_choice)), list(referee_rounds(row_choice))
        runs = [(batch_rate(row_choice, steps), referee_rate(rounds)) for _ in range(repeats)]
        batch, referee = map(statistics.median, zip(*runs, strict=True))
        ratio = statistics.median(ours / theirs for ours, theirs in runs)
        missed |= ratio < target
        verdict = f"{target}: {'met' if ratio >= target else 'MISSED'}"
        print(f"| `{row_choice}` | {batch:,.0f} | {referee:.0f} | {ratio:.0f} | {verdict} |")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
