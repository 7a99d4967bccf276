"""A column under a header: what its heading says, and what it holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from xlsxwriter.utility import xl_col_to_name

from hornref.club import words
from hornref.club.files.grids import FORMULA_ERROR, Row
from hornref.club.headings import (
    DATE,
    NUMBER,
    PERIODS,
    heading,
    is_harmless,
    is_ordinal,
    is_word,
    label,
)
from hornref.club.options import Reading
from hornref.text.wording import quote

NAME_PARTS = ("name_start", "name_middle", "name_end")
NAMES = ("player", "rank", *NAME_PARTS)
RESULTS = ("score", "total", "place")
NAMED = -1
"""A column named by --column outranks any guess."""
_NO_SHAPE = words.NOT_PLAYED | words.FORFEIT | words.BYE | words.FOOTERS
_SAMPLED_CELLS = 100


@dataclass(eq=False)
class Column:
    at: int
    title: str
    """Its heading, or else "column F", by which an option can name it too."""
    role: str
    doubt: int
    number: int | None
    """Of the heat, round or seat that it belongs to."""
    period: str
    """What the number counts. It ends in "!" if --column says so."""
    cells: list[str]
    """Those that are filled."""
    holds: str = ""
    """Mostly "numbers", "dates" or "text", or "" for nothing."""

    def __str__(self) -> str:
        return quote(self.title) if self.is_headed else self.title

    @property
    def is_headed(self) -> bool:
        return self.title != f"column {xl_col_to_name(self.at)}"

    @property
    def kind(self) -> str:
        """What its heading means, whatever --column makes of it."""
        return (
            heading(self.title).kind if self.is_headed and heading(self.title).kind else self.role
        )

    @property
    def is_worded(self) -> bool:
        return self.is_headed and any(map(str.isalpha, self.title))


def columns_of(header: Row, rows: Sequence[Row], reading: Reading) -> list[Column]:
    """A column for each role that a heading has. One without a role has the role ""."""
    columns, rows = [], [row for row in rows if not row.is_title]
    for at, title in enumerate(header.cells):
        cells = [cell for row in rows if at < len(row.cells) and (cell := row.cells[at])]
        column = Column(at, title or f"column {xl_col_to_name(at)}", *heading(title), cells)
        column.holds = _shape_of(cells[:_SAMPLED_CELLS])
        if column.role in ("", "note", "stage", "game") and not is_harmless(title):
            column.role = _role_by_values(column)
        columns += [_named(column, role) for role in reading.roles_for(column.title)] or [column]
    # An anonymous form has an empty "Name" beside the question that asks for it.
    names = [c for c in columns if c.role == "player" and c.number is None]
    if any(c.cells for c in names) and len({c.title for c in names}) == len(names):
        return [column for column in columns if column.cells or column not in names]
    return columns


def _shape_of(cells: list[str]) -> str:
    shapes = Counter(
        "numbers"
        if NUMBER.fullmatch(cell) or is_ordinal(cell)
        else "dates"
        if DATE.fullmatch(cell)
        else "text"
        for cell in cells
        if not (is_word(cell, _NO_SHAPE) or FORMULA_ERROR.fullmatch(cell))
    )
    return max(("numbers", "dates", "text"), key=shapes.__getitem__) if shapes else ""


def _role_by_values(column: Column) -> str:
    cells = {cell for cell in set(column.cells) if not is_word(cell, words.FOOTERS)}
    if column.role == "stage":
        return "stage" if all(label(c, "stage").isdecimal() for c in cells) else "named stage"
    if column.role == "game":
        are_titles = all(len(label(c, "game")) > 2 for c in cells) and column.holds == "text"
        return "named game" if are_titles else "game"
    # Under no heading, "Round 1" and "Round 2" say it themselves.
    kinds = {heading(cell).period for cell in cells} if len(cells) < _SAMPLED_CELLS else {""}
    if not column.role and len(kinds) == 1 and kinds != {""}:
        return kinds.pop()
    is_a_status = [is_word(cell, words.STATUSES) for cell in cells]
    if any(is_a_status) and (all(is_a_status) or column.role == "note"):
        return "status"
    return column.role or "date" * (column.holds == "dates" and len(column.cells) > 1)


def _named(column: Column, role: str) -> Column:
    if role in PERIODS and column.role == "score" and column.number is not None:
        # --column round="Round 1" says what such numbers count.
        return replace(column, period=f"{role}!")
    return replace(column, role=role, doubt=NAMED)


def counts_up(column: Column) -> bool:
    """Labels count 1, 2, 3, and repeat. Scores are scattered."""
    numbers = set(numbers_in(column))
    lowest, highest = min(numbers, default=0), max(numbers, default=0)
    return 0 < lowest <= 10 * len(numbers) and (
        highest - lowest < len(numbers) or highest <= len(column.cells) / 2
    )


def numbers_in(column: Column) -> list[int]:
    labels = (label(cell, column.role) for cell in column.cells)
    return [int(text) for text in labels if text.isdecimal() and len(text) < 10]
