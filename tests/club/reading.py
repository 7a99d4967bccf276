"""Reads files as the commands do."""

from types import SimpleNamespace

import pytest

from hornref.club.files.storage import File
from hornref.club.options import Counting, Reading
from hornref.club.reader import read_sheets
from hornref.club.report import Report, Unusable
from tests.club.workbooks import ods, xlsx

__all__ = ["as_file", "mistakes", "ods", "read", "xlsx"]


def as_file(content, name="s.csv"):
    if isinstance(content, File):
        return content
    return File(name, content if isinstance(content, bytes) else content.encode())


def read(*contents, allow_unplayed=False, rank_by=None, highest_wins=False, **options):
    report, counting = Report(), Counting(rank_by=rank_by, highest_wins=highest_wins)
    files = list(map(as_file, contents))
    sheet = read_sheets(files, Reading(**options), counting, report, allow_unplayed=allow_unplayed)
    return SimpleNamespace(
        results=[table.result for table in sheet.tables],
        heats=list(sheet.heats.values()),
        names=list(sheet.names),
        next_heat=sheet.next_heat,
        notes="\n".join(report.notes),
        warnings=report.warnings,
    )


def mistakes(*contents, **options):
    with pytest.raises(Unusable) as raised:
        read(*contents, **options)
    return str(raised.value).split("\n")
