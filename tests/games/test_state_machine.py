"""Runs the state machine on each family, and fails if it missed a case. `-rP` shows its reach."""

from collections import Counter
from statistics import median

import pytest
from hypothesis import seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.games.kits import KITS
from tests.games.machine import SHARED_CASES, AnyMatch
from tests.games.match import Match

MOST_FURTHER_BATCHES = 5


def play(starts, begin, share, most_actions, batch=0):
    """Run the machine on this share of the profile's examples."""
    runs, examples = [], round(share * settings.default.max_examples)

    def machine():
        return AnyMatch(starts, begin, most_actions, runs)

    run_state_machine_as_test(
        seed(batch)(machine) if batch else machine,
        settings=settings(max_examples=examples, stateful_step_count=most_actions),
    )
    return runs


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
def test_any_match_keeps_the_rules(kit):
    # The shortest runs go first, since their failures are the easiest to read.
    runs_from = {
        "a critical position": play(kit.critical_positions(), Match.from_state, 1, 20),
        "any valid state": play(kit.written_states(), Match.from_state, 0.6, 40),
        "a new game": play(kit.setups(), Match.from_setup, 0.3, 120),
    }

    # Hypothesis mixes in constants from whatever modules are loaded, so even seeded examples shift
    # with the tests that ran before. While a rare case is missing, the machine plays on.
    for batch in range(1, MOST_FURTHER_BATCHES + 1):
        if missed(kit, runs_from):
            further = play(kit.critical_positions(), Match.from_state, 1, 20, batch)
            runs_from["a critical position"] += further

    for start, runs in runs_from.items():
        print(f"{len(runs)} runs from {start}: median {median(r.actions for r in runs):g} actions")
    for case, count in reached(runs_from).most_common():
        print(f"{count:4} runs reached {case}")
    if cases := missed(kit, runs_from):
        pytest.fail(f"No run reached: {', '.join(cases)}")


def reached(runs_from):
    return Counter(case for runs in runs_from.values() for run in runs for case in run.cases)


def missed(kit, runs_from):
    return sorted({*SHARED_CASES, *kit.CASES} - reached(runs_from).keys())
