"""The guides to records and to club tournaments work as written, and show what is printed."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.programs import DEADLINE, ROOT, require_program


@pytest.fixture
def follow(tmp_path, referee):
    """Runs a page's code in a copy of the example, and yields each output with the next block."""
    require_program("curl")
    folder = shutil.copytree(ROOT / "examples/club", tmp_path / "club")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    programs = {"sh": "sh", "python": sys.executable}

    def follow(page):
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        blocks = re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
        for (language, code), next_block in pairwise([*blocks, ("", "")]):
            if language in programs:
                run = subprocess.run(
                    [programs[language], "-c", code.replace("http://127.0.0.1:8000", referee.url)],
                    cwd=folder,
                    env={**os.environ, "PATH": path},
                    capture_output=True,
                    encoding="utf-8",
                    timeout=DEADLINE,
                )
                assert (run.returncode, run.stderr) == (0, ""), code
                yield run.stdout, next_block

    return follow


@pytest.mark.slow
def test_the_evening_in_the_guide_runs_on_the_example(follow, tmp_path):
    compared = 0
    for printed, (language, shown) in follow("club-tournaments.md"):
        if language == "text":
            assert printed.startswith(shown.removesuffix("…\n"))
        elif language == "json":
            assert json.loads(printed) == json.loads(shown)
        compared += language in ("text", "json")
    assert compared == 4
    assert (tmp_path / "club/heat-3.html").read_text(encoding="utf-8").count("Heat 3") == 5


def test_the_record_in_the_guide_verifies_and_the_ruling_is_as_shown(follow):
    _, (printed, _), (verdict, _), (ruling, (_, shown)) = follow("records.md")
    assert printed.endswith("1 record: 1 valid, 0 invalid.\n")
    assert json.loads(verdict)["valid"]
    assert json.loads(ruling) == json.loads(shown)
