"""The first step: from a file of any kind to rows of tidy cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from hornref.club import workbooks
from hornref.club.decoding import lines_of
from hornref.club.headings import VAGUE, heading
from hornref.club.options import Reading
from hornref.club.report import Report, Spot, Unusable
from hornref.text.spreadsheet import as_text
from hornref.text.wording import quote
from hornref.wire.fields import MAX_NAME_LENGTH

ROWS_SEARCHED = 200
"""A header is looked for in this many rows."""
_SEPARATORS = ",;\t|"
_LONGEST_LINE = 2**18
_DOCUMENT_MARKS = (b"{\\rtf", b"%PDF-")
# Excel's hint at the separator, and the fence and the rule of a table copied from a chat.
_WRAPPING = re.compile(r'\s*("?sep=.?"?|```\w*|\|[-:| ]+)\s*')
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_FORMULA_ERROR = re.compile(r"#(N/?[AV]|\w+[!?])")
_TEXT_MARK = re.compile("(?:^|(?<=;))'")


class File(NamedTuple):
    name: str
    content: bytes


class Row(NamedTuple):
    spot: Spot
    cells: list[str]
    is_broken: bool = False
    """A quotation mark opens in it, and would swallow the rows below."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, eq=False)
class Grid:
    """A text file, or one tab of a workbook."""

    name: str
    stem: str
    """The file's name, without its folder and its ending."""
    tab: workbooks.Tab | None = None
    lines: list[str] = field(default_factory=list)
    separator: str = ""

    def rows(self) -> Iterator[Row]:
        """Those that are not empty. They are made as needed, so a wrong file is soon put down."""
        rows: Iterator[Row]
        if self.tab:
            rows = (Row(Spot(self.name, n, "row"), list(map(tidy, r))) for n, r in self.tab.rows)
        else:
            rows = _records(self.name, self.lines, self.separator)
        return (row for row in rows if any(row.cells))


def grids_of(file: File, reading: Reading, report: Report) -> list[Grid]:
    stem = PurePath(file.name).stem
    if file.content.startswith(_DOCUMENT_MARKS):
        raise Unusable(
            f"{file.name}: This is a document. Save it as a workbook, CSV or plain text."
        )
    if not workbooks.is_workbook(file.content):
        lines = lines_of(file.name, file.content, reading.encoding, report)
        if max(map(len, lines)) > _LONGEST_LINE:
            raise Unusable(f"{file.name}: This is no sheet or list: its lines are far too long.")
        lines = ["" if _WRAPPING.fullmatch(line) else line for line in lines]
        separator = max(_SEPARATORS, key=lambda separator: _fit(lines, separator))
        return [Grid(file.name, stem, None, lines, separator)]
    tabs = [tab for tab in workbooks.tabs_of(file.name, file.content) if tab.rows]
    chosen = [tab for tab in tabs if reading.chooses_tab(tab.name)]
    for tab in tabs:
        if not chosen and not tab.is_visible:
            report.warn(f"{file.name}: The hidden tab {quote(tab.name)} is left aside.")
    chosen = chosen or [tab for tab in tabs if tab.is_visible]
    if not chosen:
        raise Unusable(f"{file.name}: This workbook is empty.")
    return [Grid(f"{file.name}, tab {quote(tab.name)}", stem, tab) for tab in chosen]


def tidy(cell: str) -> str:
    """A cell as it looks: no stray spaces, no invisible marks, and one spelling of each accent."""
    if cell.isascii():
        return " ".join(cell.split())
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


def as_name(cell: str) -> str:
    """Without the marks that kept it text in a CSV file."""
    if "'" in cell and as_text(unmarked := _TEXT_MARK.sub("", cell)) == cell:
        return unmarked
    return cell


def fault_in_name(name: str) -> str | None:
    if len(name) > MAX_NAME_LENGTH:
        return f"{quote(name)} has more than {MAX_NAME_LENGTH} characters."
    if _CONTROL.search(name):
        return f"{quote(name)} holds a control character."
    if _FORMULA_ERROR.fullmatch(name):
        return f"{quote(name)} is the error of a formula, not a name."
    return None


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    """The right separator gives a row of many headings, or failing that, many cells."""
    rows = [row.cells[:50] for row in islice(_records("", lines, separator), ROWS_SEARCHED)]
    headings = [
        {heading(cell).kind for cell in cells if heading(cell).doubt < VAGUE} - {""}
        for cells in rows
        if len(cells) > 1
    ]
    return max(map(len, headings), default=0), sum(map(len, rows))


def _records(name: str, lines: list[str], separator: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        if not lines[start]:
            start += 1
            continue
        cells, length = _record(lines, start, separator)
        # A cell may have line breaks, but hardly a further line with as many cells as a row.
        is_broken = not cells or (length > 1 and _holds_a_row(cells, lines[start], separator))
        if is_broken:
            cells, length = lines[start].split(separator), 1
        yield Row(Spot(name, start + 1), list(map(tidy, cells)), is_broken)
        start += length


def _record(lines: list[str], start: int, separator: str) -> tuple[list[str], int]:
    """Its cells, and how many lines it takes."""
    if '"' not in lines[start]:
        return lines[start].split(separator), 1
    texts = (f"{lines[at]}\n" for at in range(start, len(lines)))
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return [], 1


def _holds_a_row(cells: list[str], first_line: str, separator: str) -> bool:
    enough = min(3, max(1, len(cells) - 1, first_line.count(separator)))
    return any(line.count(separator) >= enough for cell in cells for line in cell.split("\n")[1:])
