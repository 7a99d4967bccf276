"""Finds a grid's header, and divides the rows below it into titles and rows of scores."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice, pairwise, zip_longest

from hornref.club import words
from hornref.club.files.grids import ROWS_SEARCHED, Grid, Row
from hornref.club.headings import (
    EXACT,
    MIXED,
    NUMBER,
    PERIODS,
    VAGUE,
    heading,
    is_label,
    is_ordinal,
    is_word,
    labels_in,
    rank_in,
)
from hornref.club.options import Counting, Reading, column_option
from hornref.club.report import Report, Unusable
from hornref.club.sheets.columns import NAME_PARTS, RESULTS, Column, columns_of
from hornref.club.sheets.shapes import shaped_columns
from hornref.text.wording import join_words, quote

_RANKED_NAME = re.compile(r"(\d\d?)[.):] ?(\D.*)")
_RANKED_SCORE = re.compile(r"(\d\d?)[.):] ?(\D+?)[ :(-]{1,3}(\d+)\)?")
_WIDEST = 1000
_ROWS_TO_TELL = 12
_MOST_TITLES_IN_A_ROW = 1000
_MAIN_ROLE = {"table": "table"} | dict.fromkeys(PERIODS, "heat") | dict.fromkeys(RESULTS, "score")
_MAIN_ROLE |= dict.fromkeys(("player", "rank", "pad", *NAME_PARTS), "player")
# How likely a row is to be the header.
_NONE, _BY_VAGUE_WORDS, _BY_SHAPE, _BY_WORDS = range(4)


class NoHeader(Unusable):
    is_near = False
    """It has names, and heats or tables, so it was surely meant to be read."""


@dataclass(eq=False)
class Part:
    """One header, with all that stands under it."""

    grid: Grid
    header: Row
    titles: list[Row]
    """Those above the header."""
    named: dict[str, str]
    """The labels in the names of the file and the tab."""
    reading: Reading
    counting: Counting
    report: Report
    columns: list[Column]
    is_first: bool = True
    rows: list[Row] = field(default_factory=list)
    """With the titles between them. Where a header follows, the last is an empty title."""

    def is_titled(self, role: str) -> bool:
        titles = (str(row) for row in self.titles if not self.reading.ignores(str(row)))
        return role in self.named or any(role in labels_in(title) for title in titles)

    def texts(self) -> Iterator[str]:
        """Whatever a message may quote of it."""
        for row in (*self.titles, *self.rows):
            yield from (str(row), *row.cells)

    @cached_property
    def footers(self) -> set[str]:
        """Its cells that say "Total" or the like, unless --column calls them players."""
        cells = {cell for column in self.columns for cell in column.cells}
        found = (cell for cell in cells if is_word(cell, words.FOOTERS))
        return {cell for cell in found if "player" not in self.reading.roles_for(cell)}


def parts_of(
    grid: Grid, named: dict[str, str], reading: Reading, counting: Counting, report: Report
) -> list[Part]:
    """A further part begins wherever a different header stands. Raises NoHeader."""
    rows = grid.rows()
    top = list(islice(rows, ROWS_SEARCHED))
    if _is_a_ranked_list(top):
        has_scores = all(map(_RANKED_SCORE.fullmatch, filter(_RANKED_NAME.match, map(str, top))))
        rows = _as_places(chain(top, rows), _RANKED_SCORE if has_scores else _RANKED_NAME)
        top = list(islice(rows, ROWS_SEARCHED))
    at, header = _find_header(grid, top, reading)
    columns = shaped_columns(header, top[at + 1 :], reading)
    parts, titles = [Part(grid, header, top[:at], named, reading, counting, report, columns)], 0
    for row, below in pairwise(chain(top[at + 1 :], rows, [Row(header.spot, [])])):
        part = parts[-1]
        if _is_same(row, part.header) or (part.is_first and _is_same(row, top[at])):
            row = Row(row.spot, [], is_title=True)
        elif not any(map(NUMBER.fullmatch, row.cells)):
            if _is_header_again(row, below, part):
                part.rows.append(Row(row.spot, [], is_title=True))
                columns, above = shaped_columns(row, [below], reading), _titles_in_force(part)
                parts.append(
                    replace(
                        part, header=row, titles=above, columns=columns, is_first=False, rows=[]
                    )
                )
                continue
            row.is_title = _is_title(row, below, part)
        if (titles := titles + 1 if row.is_title else 0) > _MOST_TITLES_IN_A_ROW:
            raise Unusable(f"{row.spot}: So many rows have no scores. Is this the right file?")
        if not row.is_title and (why := grid.misfit(row, part.header)):
            report.object_to(row.spot, why)
        else:
            part.rows.append(row)
    for part in parts:
        part.columns = shaped_columns(part.header, part.rows, reading)
        reading.meet([*part.header.cells, *(c.title for c in part.columns if c.cells)])
    return parts


def _is_a_ranked_list(rows: list[Row]) -> bool:
    """No columns, but "1. Ann" and "2. Bob" under titles such as "Table 1"."""
    pairs = pairwise(map(str, rows))
    has_titles = any(is_label(title) and _RANKED_NAME.fullmatch(line) for title, line in pairs)
    return has_titles and 2 * sum(row.width == 1 for row in rows) > len(rows)


def _as_places(rows: Iterable[Row], line: re.Pattern[str]) -> Iterator[Row]:
    """With a header before each first place, so that whatever stands above it is a title."""
    for row in rows:
        found = line.fullmatch(str(row)) or _RANKED_NAME.fullmatch(str(row))
        if found and found[1] == "1":
            yield Row(row.spot, ["", "place", "player", "score"][: 1 + line.groups])
        yield Row(row.spot, ["", *found.groups()] if found else [str(row), "", ""])


def _find_header(grid: Grid, rows: list[Row], reading: Reading) -> tuple[int, Row]:
    """The first of the likeliest rows."""
    candidates = [
        (at, row) for at, row in enumerate(rows) if row.width > 1 and len(row.cells) <= _WIDEST
    ]
    # In a header of two rows, "Player" stands in the upper, beside "Heat 1" and "Heat 2".
    for at, row in list(candidates):
        if at and {"score", "player"} & _main_roles(columns_of(row, [], reading)) == {"score"}:
            pairs = zip_longest(rows[at - 1].cells, row.cells, fillvalue="")
            cells = [low or (up if heading(up).number is None else "") for up, low in pairs]
            candidates.append((at, Row(row.spot, cells)))
    weights = [
        weight(row, rows[at + 1 : at + 1 + _ROWS_TO_TELL], reading) for at, row in candidates
    ]
    if not weights or max(weights)[0] == _NONE:
        raise _no_header(grid, rows, reading)
    return candidates[weights.index(max(weights))]


def weight(row: Row, below: Sequence[Row], reading: Reading) -> tuple[int, int, bool]:
    """How likely it is to be a header, how much it heads, and whether it is in our own words."""
    has_numbers = any(NUMBER.fullmatch(cell) and not reading.roles_for(cell) for cell in row.cells)
    worded = columns_of(row, [], reading)
    is_sure = any(
        _MAIN_ROLE.get(c.role) == "player" and c.doubt < VAGUE and not c.number for c in worded
    )
    # "Heat 1, Table 2, Player 3, 12" has the words of a header, and is none.
    if has_numbers and not is_sure:
        return _NONE, 0, False
    columns = shaped_columns(row, below, reading)
    roles, pad = _main_roles(columns), [column.at for column in columns if column.role == "pad"]
    # A title of several cells has the scores below it too, but not at once.
    next_row = {c.holds for c in columns_of(row, below[:1], reading) if c.at in pad} if pad else ()
    if "text" in next_row and "numbers" not in next_row:
        return _NONE, 0, False
    if pad or any(column.role == "rank" for column in columns):
        return _BY_SHAPE, 0, False
    results = [c for c in columns if c.role in RESULTS and c.holds != "text"]
    has_results = is_sure or any(c.number is None or c.doubt != MIXED or c.holds for c in results)
    if not (roles >= {"player", "score"} and has_results):
        return _NONE, 0, False
    by = _BY_WORDS if _main_roles(worded, MIXED) >= {"player", "score"} else _BY_VAGUE_WORDS
    return by, len(roles), len(_main_roles(worded, EXACT)) == 4


def _main_roles(columns: list[Column], most_doubt: int = VAGUE) -> set[str]:
    return {_MAIN_ROLE[c.role] for c in columns if c.role in _MAIN_ROLE and c.doubt <= most_doubt}


def _is_same(row: Row, header: Row) -> bool:
    return "\n".join(row.cells).lower() == "\n".join(header.cells).lower()


def _is_header_again(row: Row, below: Row, part: Part) -> bool:
    """Any row of scores could be taken for a header, so it must be beyond doubt."""
    if any(column.role == "pad" for column in part.columns):
        is_named = not any(
            is_label(cell) or is_ordinal(cell) or heading(cell).kind == "forfeit"
            for cell in row.cells
        )
        # "Winner, Runner-up" below the games sums them up.
        is_named = is_named and not rank_in(next(filter(None, row.cells)))
        return is_named and weight(row, [below], part.reading)[0] >= _BY_SHAPE
    has_a_result = any(heading(cell).kind in RESULTS for cell in row.cells)
    return has_a_result and weight(row, [], part.reading)[0] == _BY_WORDS


def _is_title(row: Row, below: Row, part: Part) -> bool:
    """A row between the scores, such as "Heat 2" or "Juniors"."""
    filled = [(c, row.peek(c.at)) for c in part.columns if row.peek(c.at)]
    if all(is_label(cell) for _, cell in filled):
        return not all(_is_at_home(column, cell) for column, cell in filled)
    is_above_a_header = _is_same(below, part.header)
    if row.width > 1:
        is_a_banner = 2 * row.width <= len(part.columns) and any(is_label(c) for _, c in filled)
        return is_a_banner and is_above_a_header
    if _MAIN_ROLE.get(filled[0][0].role) not in ("player", "score"):
        return not row.is_broken
    # It could be a name without its score, unless it is set apart.
    is_set_apart = row.spot.line > (part.rows or [part.header])[-1].spot.line + 1
    return is_set_apart and (is_above_a_header or not below.cells)


def _is_at_home(column: Column, cell: str) -> bool:
    """In its own column, a label is that of merged cells. "Heat 2" is no "Round", though."""
    is_of_its_kind = _MAIN_ROLE.get(column.role, column.role) in labels_in(cell)
    return is_of_its_kind and (column.role, heading(cell).period) != ("round", "heat")


def _titles_in_force(part: Part) -> list[Row]:
    """The last of each kind, in their order."""
    titles = chain(part.titles, (row for row in part.rows if row.is_title and row.cells))
    last = {tuple(labels_in(str(row))): row for row in titles}
    return sorted(last.values(), key=lambda row: row.spot)


def _is_worded(row: Row) -> bool:
    """It has no numbers, or ends on those of seats: 1, 2, 3."""
    seats = [str(n) for n, _ in enumerate(filter(NUMBER.fullmatch, row.cells), 1)]
    return not seats or (len(seats) > 1 and row.cells[-len(seats) :] == seats)


def _no_header(grid: Grid, rows: list[Row], reading: Reading) -> NoHeader:
    worded = [row for row in rows if 1 < row.width <= _WIDEST and _is_worded(row)]
    if not worded:
        begins = f" It begins with {quote(str(rows[0]))}." if rows else ""
        advice = "A row must head the columns, as in heat, table, player, score."
        return NoHeader(f"{grid.name}: There is no header.{begins} {advice}")
    row = max(worded, key=lambda row: len(_main_roles(columns_of(row, [], reading))))
    columns = shaped_columns(row, rows[rows.index(row) + 1 :], reading)
    roles = _main_roles(columns)
    lacking = {
        r: shape for r, shape in (("player", "text"), ("score", "numbers")) if r not in roles
    }
    text = f"{row.spot}: The header lacks {join_words(map(quote, lacking or ['score']))}."
    text += f" It has {join_words(column for column in columns if column.is_headed)}."
    for role, shape in lacking.items():
        fit = [c.title for c in columns if c.holds == shape and c.role not in _MAIN_ROLE]
        options = join_words((column_option(role, title) for title in fit), "or")
        text += f" If one holds the {role}, give {options}." if fit else ""
    seats = {c.number or 1: c.title for c in columns if c.role == "winner"}
    seats |= {c.number: c.title for c in columns if c.role == "player" and c.number}
    if len(seats) > 1:
        option = column_option("place", *seats.values())
        text += f" If the names are in finishing order, give {option}."
    refusal = NoHeader(text)
    refusal.is_near = "player" in roles and bool(roles & {"heat", "table"})
    return refusal
