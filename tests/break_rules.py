"""Proves that the suite can fail: breaks one rule at a time in a copy, and says what caught it.

python -m tests.break_rules
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.programs import ROOT

SUITE = ["tests/games", "tests/engine", "tests/playthroughs", "tests/compat/states"]

# fmt: off
BREAKS = {
    # the broken rule: (file, the right code, the wrong code)
    "55 has five heads":
        ("games/six_nimmt/cards.py", "return 7", "return 5"),
    "a fifth card takes the row":
        ("games/six_nimmt/placement.py", "== FULL_ROW else", ">= FULL_ROW - 1 else"),
    "a card goes to the first end below it":
        ("games/six_nimmt/placement.py", "gap < smallest_gap", "nearest is _ANY_ROW"),
    "a tie between two ends is no choice":
        ("games/six_nimmt/placement.py", "nearest += end[row]", "pass"),
    "cards are placed in seat order":
        ("games/six_nimmt/turns.py", "key=itemgetter(1)", "key=itemgetter(0)"),
    "reaching the maximum ends the game":
        ("games/six_nimmt/rounds.py", "> options.max_score", ">= options.max_score"),
    "others see a chosen card":
        ("games/six_nimmt/turns.py", 'secret_field="card"', 'secret_field="none"'),
    "a view shows the deck":
        ("games/six_nimmt/view.py", "if state.options.draft:", "if True:"),
    "a late move is played":
        ("engine/loop.py", "return move.step < state.step", "return False"),
    "a double may go on a double":
        ("games/rhino_hero/turns.py", "if for_a_double and", "if False and"),
    "the rhino need not move":
        ("games/rhino_hero/turns.py", "MOVE_RHINO if symbol == RHINO else ", ""),
    "toppling the tower costs nothing":
        ("games/rhino_hero/rules.py", "return player == state.collapsed_by", "return 0"),
}
# fmt: on


def failing_tests(file, right, wrong):
    with tempfile.TemporaryDirectory() as folder:
        package = shutil.copytree(ROOT / "service/hornref", Path(folder, "hornref"))
        source = (package / file).read_text()
        assert source.count(right) == 1, f"{file} no longer holds {right!r} once"
        (package / file).write_text(source.replace(right, wrong))
        options = ["-q", "-rf", "--tb=no", "--hypothesis-profile=unshrunk", "-pno:cacheprovider"]
        run = subprocess.run(
            [sys.executable, "-m", "pytest", *options, *SUITE],
            cwd=ROOT,
            env={**os.environ, "PYTHONPATH": folder},
            capture_output=True,
            text=True,
        )
    return sorted(set(re.findall(r"^FAILED \S+?::(\w+)", run.stdout, re.MULTILINE)))


if __name__ == "__main__":
    missed = 0
    for rule, change in BREAKS.items():
        caught_by = failing_tests(*change)
        missed += not caught_by
        print(f"{rule}: {', '.join(caught_by) or 'NOT CAUGHT'}", flush=True)
    sys.exit(missed)
