"""A file of any kind becomes grids: rows of tidy cells."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath

from hornref.club.files import text, workbooks
from hornref.club.files.storage import File
from hornref.club.headings import NUMBER, VAGUE, heading
from hornref.club.options import HIDDEN, STRUCK, Reading, if_harmless, where_option
from hornref.club.report import Report, Spot, Unusable
from hornref.text.spreadsheet import as_text
from hornref.text.wording import quote
from hornref.wire.fields import MAX_NAME_LENGTH

ROWS_SEARCHED = 200
"""A header is looked for in this many rows."""
FORMULA_ERROR = re.compile(r"#(N/?[AV]|[\w/]+[!?])")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_TEXT_MARK = re.compile("(?:^|(?<=;))'")


@dataclass(slots=True, eq=False)
class Row:
    spot: Spot
    cells: list[str]
    is_broken: bool = False
    """A quotation mark opens in it, and would swallow the rows below."""
    is_title: bool = False
    _taken: int = 0
    """A bit for each column."""

    def __str__(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def width(self) -> int:
        """The number of its filled cells."""
        return len(self.cells) - self.cells.count("")

    def peek(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def take(self, column: int) -> str:
        self._taken |= 1 << column
        return self.cells[column] if column < len(self.cells) else ""

    def take_all(self) -> None:
        self._taken = -1

    def leftovers(self) -> list[int]:
        """The columns of the filled cells that nothing has taken."""
        return [at for at, cell in enumerate(self.cells) if cell and not self._taken >> at & 1]


@dataclass(frozen=True, eq=False)
class Grid:
    """A text file, or one tab of a workbook."""

    name: str
    path: PurePath
    tab: str = ""
    cells: list[tuple[int, list[str]]] = field(default_factory=list)
    """Of a tab: each row, with its number."""
    lines: list[str] = field(default_factory=list)
    separator: str = ""

    def rows(self) -> Iterator[Row]:
        """Those that are not empty. They are made as needed, so a wrong file is refused quickly."""
        for number, cells in self.cells:
            if any(cells := list(map(tidy, cells))):
                yield Row(Spot(self.name, number, "row"), cells)
        for number, cells, is_broken in text.rows_of(self.lines, self.separator):
            if any(cells := list(map(tidy, cells))):
                yield Row(Spot(self.name, number), cells, is_broken)

    def misfit(self, row: Row, header: Row) -> str | None:
        if row.is_broken:
            return "A quotation mark opens here and swallows the rows below."
        if any(row.cells[len(header.cells) :]):
            advice = f"Put quotation marks around a cell that holds a {quote(self.separator)}."
            return f"This row has more cells than the header. {advice}"
        return None


def grids_of(file: File, reading: Reading, report: Report) -> list[Grid]:
    path = PurePath(file.name)
    if file.content.startswith((b"{\\rtf", b"%PDF-")):
        raise Unusable(f"{file.name}: This is a document. Save it as a workbook or as plain text.")
    if not workbooks.is_workbook(file.content):
        lines = text.lines_of(file.name, file.content, reading.encoding, report)
        return [max((Grid(file.name, path, lines=lines, separator=s) for s in ",;\t|"), key=_fit)]
    tabs = [tab for tab in workbooks.tabs_of(file.name, file.content) if tab.rows]
    chosen = [tab for tab in tabs if reading.chooses_tab(tab.name)]
    tabs = [tab for tab in tabs if not reading.ignores(tab.name)] or tabs
    report.warn_of_each(
        f"{file.name}: The hidden tab {quote(tab.name)} is left aside. {if_harmless(tab.name)}"
        for tab in tabs
        if not (chosen or tab.is_visible)
    )
    chosen = chosen or [tab for tab in tabs if tab.is_visible]
    if not chosen:
        raise Unusable(f"{file.name}: This workbook is empty.")
    names = [f"{file.name}, tab {quote(tab.name)}" for tab in chosen]
    return [
        Grid(name, path, tab.name, _shown_rows(name, tab, reading, report))
        for name, tab in zip(names, chosen, strict=True)
    ]


def _shown_rows(
    name: str, tab: workbooks.Tab, reading: Reading, report: Report
) -> list[tuple[int, list[str]]]:
    """A hidden row may be a cancelled one, or just filtered out of sight, so it counts."""
    rows = tab.rows
    header = next((number for number, cells in rows[:ROWS_SEARCHED] if _headings_in(cells)), 0)
    if tab.marks is None and not reading.ignores(HIDDEN):
        report.warn(
            f"{name}: Hidden rows, struck-out rows and error cells cannot be told in this "
            f"workbook. If there are none, give --column ignore={HIDDEN}."
        )
    for mark, adjective in ((HIDDEN, "hidden"), (STRUCK, "struck-out")):
        marked = set((tab.marks or {}).get(mark, ()))
        if header in marked and not reading.ignores(mark):
            marked.remove(header)
            report.warn(
                f"{Spot(name, header, 'row')}: Every column of this {adjective} header counts. "
                f"If that is right, give --column ignore={mark}."
            )
        if reading.values_for(mark) == {"no"}:
            rows = [row for row in rows if row[0] not in marked]
        elif not reading.ignores(mark):
            report.warn_of_each(
                f"{Spot(name, number, 'row')}: This {adjective} row counts: "
                f"{quote(', '.join(filter(None, cells)))}. To leave such rows out, give "
                f"{where_option(mark, 'no')}. To keep them, give --column ignore={mark}."
                for number, cells in rows
                if number in marked
            )
    return rows


def _fit(grid: Grid) -> tuple[int, int]:
    """The right separator gives a row of many headings, or failing that, many cells."""
    rows = [row.cells[:50] for row in islice(grid.rows(), ROWS_SEARCHED)]
    return max(map(len, map(_headings_in, rows)), default=0), sum(map(len, rows))


def _headings_in(cells: list[str]) -> set[str]:
    """The kinds of heading that a row has, if it can be a header."""
    if len(cells) < 2 or any(map(NUMBER.fullmatch, cells)):
        return set()
    return {heading(cell).kind for cell in cells if heading(cell).doubt < VAGUE} - {""}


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
    if FORMULA_ERROR.fullmatch(name):
        return f"{quote(name)} is the error of a formula, not a name."
    return None
