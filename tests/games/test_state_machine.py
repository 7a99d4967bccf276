"""Runs the state machine on each family, and fails if it missed a case. `-rP` shows its reach."""

from collections import Counter
from statistics import median

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from tests.games.kits import KITS
from tests.games.machine import SHARED_CASES, AnyMatch
from tests.games.match import Match


def play(starts, begin, share, most_actions):
    """Run the machine on this share of the profile's examples."""
    runs, examples = [], round(share * settings.default.max_examples)
    run_state_machine_as_test(
        lambda: AnyMatch(starts, begin, most_actions, runs),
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

    reached = Counter()
    for start, runs in runs_from.items():
        print(f"{len(runs)} runs from {start}: median {median(r.actions for r in runs):g} actions")
        reached.update(case for run in runs for case in run.cases)
    for case, count in reached.most_common():
        print(f"{count:4} runs reached {case}")
    if missed := [case for case in (*SHARED_CASES, *kit.CASES) if not reached[case]]:
        pytest.fail(f"No run reached: {', '.join(missed)}")
