"""Runs a command on files, as a club does."""

import contextlib
import json
import tempfile
import traceback
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from hornref.cli import main


class Run(NamedTuple):
    status: int
    printed: str
    said: str
    crash: str

    @property
    def answer(self):
        return None if self.status else json.loads(self.printed)

    def lines(self, start):
        return [line for line in self.said.splitlines() if line.startswith(start)]

    def __str__(self):
        return f"--- exit status {self.status}\n{self.said}{self.crash}"


def run(files, arguments):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, content in files:
            Path(name).write_bytes(content)
        result = CliRunner().invoke(main, arguments)
    has_crashed = not isinstance(result.exception, SystemExit | None)
    crash = "".join(traceback.format_exception(result.exception)) if has_crashed else ""
    return Run(result.exit_code, result.stdout, result.stderr, crash)


def difference(answer, expected):
    """The lines of the standings that only one of the two has."""
    ours, theirs = answer["standings"], expected["standings"]
    lines = [f"printed  {line}" for line in ours if line not in theirs][:3]
    return "\n".join(lines + [f"expected {line}" for line in theirs if line not in ours][:3])


def require_none(failures):
    """Each is a summary and the details. One fault hides no other, so all are listed."""
    if failures:
        details = [f"{summary}\n{detail}" for summary, detail in failures[:5]]
        summaries = "\n".join(summary for summary, _ in failures)
        pytest.fail("\n\n".join([*details, f"{len(failures)} in all:\n{summaries}"]), pytrace=False)
