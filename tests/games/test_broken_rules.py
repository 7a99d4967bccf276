"""The state machine can fail: it must catch each of these rules, broken in a copy of the source."""

import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.games.kits import KITS
from tests.support.programs import ROOT

PACKAGE = ROOT / "service/hornref"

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
        ("engine/loop.py", '"late" if move.step < state.step else None', "None"),
    "a double may go on a double":
        ("games/rhino_hero/rules.py", "if for_a_double:", "if False:"),
    "the rhino need not move":
        ("games/rhino_hero/turns.py", "MOVE_RHINO if symbol == RHINO else ", ""),
    "toppling the tower costs nothing":
        ("games/rhino_hero/endings.py", "return player == table.collapsed_by and", "return 0 and"),
}
# fmt: on


every_break = pytest.mark.parametrize(("file", "right", "wrong"), BREAKS.values(), ids=BREAKS)


def broken_source(file, right, wrong):
    source = (PACKAGE / file).read_text(encoding="utf-8")
    assert source.count(right) == 1, f"{file} no longer holds {right!r} once"
    return source.replace(right, wrong)


def run_the_machine(folder, file, source):
    """Run it to its first failure with this file replaced. Returns (whether caught, the output)."""
    package = shutil.copytree(PACKAGE, folder / "hornref")
    (package / file).write_text(source, encoding="utf-8")
    report = folder / "report.xml"
    families = [family for family in KITS if family in file] or KITS
    command = [sys.executable, "-m", "pytest", "tests/games/test_state_machine.py"]
    command += ["-k", " or ".join(families), "--exitfirst", "--tb=short", f"--junitxml={report}"]
    command += ["-p", "hypothesispytest", "--hypothesis-profile=unshrunk", "-pno:cacheprovider"]
    run = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(folder), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    # A failed check counts, and so does the refusal of a legal request. A crash, an import error
    # or a case that was never reached does not.
    failures = ElementTree.parse(report).iter("failure") if report.exists() else []
    wrong_ruling = re.compile(
        r"assert |AssertionError|Failed: DID NOT RAISE|hornref[\w.]*\.Problem:"
    )
    caught = any(wrong_ruling.match(failure.get("message")) for failure in failures)
    return caught, run.stdout + run.stderr


@every_break
def test_a_break_still_fits_the_source(file, right, wrong):
    compile(broken_source(file, right, wrong), file, "exec")


@pytest.mark.slow
@every_break
def test_the_state_machine_catches_a_broken_rule(tmp_path, file, right, wrong):
    caught, output = run_the_machine(tmp_path, file, broken_source(file, right, wrong))
    assert caught, output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wrong", "error"), [("return 7 7", "SyntaxError"), ("return seven", "NameError")]
)
def test_code_that_cannot_run_is_no_caught_rule(tmp_path, wrong, error):
    file, right, _ = BREAKS["55 has five heads"]
    caught, output = run_the_machine(tmp_path, file, broken_source(file, right, wrong))
    assert not caught
    assert error in output
