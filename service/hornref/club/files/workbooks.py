"""Reads .xlsx, .xls and .ods, within limits."""

import io
import json
import subprocess
import sys
import zipfile
from typing import NamedTuple

from hornref.club.files import workbook_process
from hornref.club.report import Unusable
from hornref.text.files import LIMIT_VARIABLE, size_limit

_ZIP_MARK, _OLD_EXCEL_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# XML takes many times the room of the same cells in CSV.
_UNPACKED_TIMES = 6
_MOST_SECONDS = 60
_REASONS = {
    "damaged": "This is not a workbook, or it is damaged or not yet saved in full.",
    "locked": "This workbook has a password. Save a copy without one.",
    "too large": "This workbook is too large to read: its tabs may span "
    f"{workbook_process.MOST_CELLS:,} cells and {workbook_process.MOST_ROWS:,} rows. "
    "Look for a stray cell far to the right or below.",
}


class Tab(NamedTuple):
    name: str
    is_visible: bool
    rows: list[tuple[int, list[str]]]
    marks: dict[str, list[int]] | None
    """The numbers of the "hidden" and the "struck" rows. None if they could not be read."""


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP_MARK, _OLD_EXCEL_MARK))


def tabs_of(name: str, content: bytes) -> list[Tab]:
    if content.startswith(_ZIP_MARK):
        _check_archive(name, content)
    command = [sys.executable, "-P", workbook_process.__file__, str(size_limit())]
    try:
        run = subprocess.run(
            command, input=content, capture_output=True, timeout=_MOST_SECONDS, check=True
        )
        answer = json.loads(run.stdout)
    except subprocess.TimeoutExpired:
        answer = "too large"
    except subprocess.CalledProcessError as error:
        ran_out = error.returncode < 0 or b"memory" in error.stderr.lower()
        answer = "too large" if ran_out else "damaged"
    if isinstance(answer, str):
        raise Unusable(f"{name}: {_REASONS[answer]}")
    return [Tab(*tab) for tab in answer]


def _check_archive(name: str, content: bytes) -> None:
    limit = _UNPACKED_TIMES * size_limit()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Unusable(f"{name}: {_REASONS['damaged']}") from None
    if any(member.filename.endswith((".iwa", "Index.zip")) for member in members):
        raise Unusable(f"{name}: This is a file of Apple Numbers. Export it to Excel or CSV.")
    if sum(member.file_size for member in members) > limit:
        advice = f"If it is meant, raise {LIMIT_VARIABLE}."
        raise Unusable(f"{name}: This workbook unpacks to more than {limit // 2**20} MiB. {advice}")
