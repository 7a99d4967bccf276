"""One stray value in a good sheet never changes the standings in silence, unless it means to."""

import random
import re
from collections import Counter

import pytest

from tests.club.running import difference, require_none, run
from tests.club.strays import KINDS, PLACINGS, standings_meant, stray
from tests.club.writing import LAYOUTS, Writer

OUTCOMES = ["the standings stay", "it means that", "a warning", "an error"]
NEW_COLUMNS = [f"new column, {a}, {b}" for a in ("headed", "bare") for b in ("one cell", "many")]


def warnings(result):
    """Without their spots: an old warning that a new row has moved down is no new one."""
    spot = r"\b(lines?|rows?) \d+|\b(columns?|cells?) [A-Z]+\d*\b"
    return Counter(re.sub(spot, "", line) for line in result.lines("Warning:"))


def outcome(writer, good, change, result):
    """One of OUTCOMES, or else the fault."""
    if result.crash:
        return "a traceback"
    if result.status:
        return "an error" if result.status == 1 and result.lines("Error:") else "a wrong exit"
    is_noticed = result.answer != good.answer or change.must_be_said
    if is_noticed and result.answer in standings_meant(change, writer.form):
        return "it means that"
    if warnings(result) - warnings(good):
        return "a warning"
    if result.answer != good.answer:
        return "a silent change"
    return "a new column passed over" if change.must_be_said else "the standings stay"


def check(writers, count):
    """Returns what was reached, and the failures."""
    reached, failures = Counter(), []
    for writer in writers:
        good, about = run(*writer.command()), f"seed {writer.seed}, {writer.layout}"
        if good.answer != writer.standings:
            failures.append((f"{about}: the good file is misread", f"{writer.shown()}{good}"))
            continue
        for number in range(count):
            change = stray(writer, random.Random(f"{writer.seed} {number}"))
            result = run(*writer.command(change.tabs))
            found = outcome(writer, good, change, result)
            reached.update([found, change.kind, change.placing, writer.layout])
            if found not in OUTCOMES:
                summary = f"{about}, stray {number}: {found}: {change.placing}: {change.about}"
                lines = "" if result.status else difference(result.answer, good.answer)
                failures.append((summary, f"{writer.shown(change.tabs)}{result}{lines}"))
    return reached, failures


@pytest.mark.parametrize(
    ("seeds", "fewest"), [(range(51), 3), pytest.param(range(51, 493), 30, marks=pytest.mark.slow)]
)
def test_a_stray_value_is_harmless_or_meant_or_said(seeds, fewest):
    reached, failures = check(map(Writer, seeds), 4)
    require_none(failures)
    wanted = [*OUTCOMES, *KINDS, *PLACINGS[:-1], *NEW_COLUMNS, *LAYOUTS]
    assert {each: reached[each] for each in wanted if reached[each] < fewest} == {}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_so_it_is_in_a_workbook(kind):
    require_none(check((Writer(seed, kind) for seed in range(len(LAYOUTS))), 2)[1])
