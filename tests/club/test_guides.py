"""The guides to records and to club tournaments work as written, and show what is printed."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from tests.club.reading import xlsx
from tests.support.programs import DEADLINE, ROOT, require_program, wait_until


@pytest.fixture
def follow(tmp_path, referee):
    """Runs a page's code in a copy of the example, and yields each run with the next block.

    `before` is called with each block of code, and may change the files or take the block over.
    """
    require_program("curl")
    folder = shutil.copytree(ROOT / "examples/club", tmp_path / "club")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    programs = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"]}

    def start(code, language="sh"):
        return subprocess.Popen(
            [*programs[language], code],
            cwd=folder,
            env={**os.environ, "PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def follow(page, before=lambda code, start: True):
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        blocks = re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
        for (language, code), next_block in pairwise([*blocks, ("", "")]):
            if language in programs and before(code, start):
                with start(code.replace("http://127.0.0.1:8000", referee.url), language) as run:
                    printed, said = run.communicate(timeout=DEADLINE)
                assert (run.returncode, re.sub("(Note|Warning): .*\n", "", said)) == (0, ""), code
                yield printed, said, next_block

    return follow


def edit_sign_up(folder, change):
    rows = CalamineWorkbook.from_path(folder / "sign-up.xlsx").get_sheet_by_index(0).to_python()
    (folder / "sign-up.xlsx").write_bytes(xlsx({"Sign-up": change(rows)}))


def scores_in(sheet):
    rows = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    return {row["player"]: int(row["score"]) for row in rows}


@pytest.mark.slow
def test_the_championship_in_the_guide_runs_to_the_right_champion(follow, tmp_path):
    folder, projectors = tmp_path / "club", []

    def as_the_organiser(code, start):
        if "--watch" in code:
            projectors.append(start(f"exec {code.strip()} >/dev/null 2>&1"))
            return False
        if "--sheet heat-2" in code:
            edit_sign_up(folder, lambda rows: [*rows, [41, "Pia Novak"]])
        if "--top 10" in code:
            edit_sign_up(
                folder, lambda rows: [[n, re.sub("^Yuki", "#Yuki", name)] for n, name, _ in rows]
            )
            sheet = folder / "heat-4.csv"
            sheet.write_bytes(re.sub(rb"Greta Lind,\d+", b"Greta Lind,0", sheet.read_bytes()))
        return True

    compared, warnings = 0, set()
    try:
        for printed, said, (language, shown) in follow("club-tournaments.md", as_the_organiser):
            if language == "text":
                assert printed.startswith(shown.removesuffix("…\n"))
            elif language == "json":
                assert json.loads(printed) == json.loads(shown)
            compared += language in ("text", "json")
            warnings.update(re.findall("Warning: (.*)", said))
            if printed.startswith("Rank"):
                ranked = [re.split("  +", line.strip())[1] for line in printed.splitlines()[1:]]
        page = folder / "standings.html"
        wait_until(
            lambda: re.findall('"row"><bdi>(.*?)<', page.read_text(encoding="utf-8")) == ranked,
            "the projector to show the final standings",
        )
    finally:
        for projector in projectors:
            projector.kill()
            projector.communicate()
    heats = [scores_in(folder / f"heat-{number}.csv") for number in range(1, 7)]
    *_, semis, final = heats
    assert [len(heat) for heat in heats] == [40, 41, 41, 41, 10, 4]
    assert ranked[:4] == sorted(final, key=final.get)
    assert (set(ranked[:10]), ranked[10], len(ranked)) == (set(semis), "Yuki Mori", 41)
    assert "Greta Lind" in semis
    assert (compared, warnings) == (5, {'"Pia Novak" has no score in heat 1.'})
    assert "Stage 3, heat 6" in (folder / "slips.html").read_text(encoding="utf-8")


def test_the_record_in_the_guide_verifies_and_the_ruling_is_as_shown(follow):
    _, (printed, *_), (verdict, *_), (replay, *_), (ruling, _, (_, shown)) = follow("records.md")
    assert printed.endswith("1 record: 1 valid, 0 invalid.\n")
    assert json.loads(verdict)["valid"]
    assert json.loads(replay)["frames"][-1]["result"]
    assert json.loads(ruling) == json.loads(shown)
