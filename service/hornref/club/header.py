"""Finds the header of a score sheet among the rows at its top."""

import re
from itertools import zip_longest
from typing import NamedTuple

from hornref.club import words
from hornref.club.cells import Grid, Row
from hornref.club.columns import Column, columns_in, is_name
from hornref.club.headings import EXACT, MIXED, PERIODS, VAGUE, heading, is_word
from hornref.club.options import Reading
from hornref.club.report import Unusable
from hornref.text.wording import join_words, quote, suggestion

NUMBER = re.compile(r"[-+\u2212]?\d[\d.,]*")
_WIDEST = 1000
_ROLE_OF = {"name_start": "player", "name_end": "player", "total": "score", "place": "score"}
_ROLE_OF |= dict.fromkeys(PERIODS, "heat")
_MAIN_ROLES = ("heat", "table", "player", "score")


class Header(NamedTuple):
    position: int
    row: Row
    holds_names: bool = False


class NoHeader(Unusable):
    def __init__(self, message: str, roles: set[str]) -> None:
        super().__init__(message)
        self.is_near = "player" in roles and bool(roles & {"heat", "table"})


def find_header(grid: Grid, rows: list[Row], reading: Reading) -> Header:
    """The first of the rows that heads the most. Raises NoHeader."""
    candidates = [Header(at, row) for at, row in enumerate(rows) if len(row.cells) <= _WIDEST]
    candidates += [
        Header(at, _filled(row, rows[at - 1]))
        for at, row, _ in candidates
        if at and "score" in _roles(row, reading) and "player" not in _roles(row, reading)
    ]
    complete = [each for each in candidates if is_header(each.row, reading)]
    best = max(complete, key=lambda each: _weight(each.row, reading), default=None)
    if best and _is_sure(best.row, reading):
        return best
    for at, (row, below) in enumerate(
        zip(rows[: best.position + 1] if best else rows, rows[1:], strict=False)
    ):
        if len(row.cells) <= _WIDEST and _holds_names(row, below, reading):
            return Header(at, row, holds_names=True)
    if best:
        return best
    worded = [each for each in candidates if not any(map(NUMBER.fullmatch, each.row.cells))]
    nearest = max(worded, key=lambda each: len(_roles(each.row, reading)), default=None)
    raise _no_header(grid, nearest.row if nearest else None, reading)


def is_header(row: Row, reading: Reading) -> bool:
    """A row such as "Heat 1, Table 2, Player 3, 12" has the words of one, and is none."""
    columns = columns_in(row, reading)
    roles = {(_role(c), c.number is None or c.doubt != MIXED) for c in columns}
    players = [c for c in columns if _role(c) == "player"]
    if any(c.number is None and c.doubt < VAGUE for c in players):
        return any(role == "score" for role, _ in roles)
    return bool(players) and ("score", True) in roles and not any(map(NUMBER.fullmatch, row.cells))


def is_header_again(row: Row, reading: Reading) -> bool:
    """Below the first, where any row of scores could be taken for one, it must be beyond doubt."""
    if any(map(NUMBER.fullmatch, row.cells)):
        return False
    return is_header(row, reading) and _is_sure(row, reading)


def _role(column: Column) -> str:
    return _ROLE_OF.get(column.role, column.role)


def _is_sure(row: Row, reading: Reading) -> bool:
    sure = {_role(c) for c in columns_in(row, reading) if c.doubt < VAGUE}
    return sure >= {"player", "score"}


def _roles(row: Row, reading: Reading) -> set[str]:
    if sum(map(bool, row.cells)) < 2:
        return set()
    return {_role(c) for c in columns_in(row, reading)} & set(_MAIN_ROLES)


def _weight(row: Row, reading: Reading) -> tuple[bool, int, bool]:
    exact = {column.role for column in columns_in(row, reading) if column.doubt <= EXACT}
    return _is_sure(row, reading), len(_roles(row, reading)), exact >= set(_MAIN_ROLES)


def _filled(row: Row, above: Row) -> Row:
    """In a header of two rows, "Player" stands in the upper, beside "Heat 1" and "Heat 2"."""
    cells = [
        cell or (upper if heading(upper).number is None else "")
        for cell, upper in zip_longest(row.cells, above.cells, fillvalue="")
    ]
    return row._replace(cells=cells)


def _holds_names(row: Row, below: Row, reading: Reading) -> bool:
    columns = columns_in(row, reading)
    scores = [below.cell(column.at) for column in columns if is_name(column)]
    is_a_pad = all(
        NUMBER.fullmatch(cell) or not cell or is_word(cell, words.FORFEIT | words.NOT_PLAYED)
        for cell in scores
    )
    has_own_columns = any(
        c.role in ("score", "place", "player") and not is_name(c) for c in columns
    )
    return is_a_pad and sum(map(bool, scores)) > 1 and not has_own_columns


def _no_header(grid: Grid, nearest: Row | None, reading: Reading) -> NoHeader:
    roles = _roles(nearest, reading) if nearest else set()
    if not nearest or not roles:
        first = next(grid.rows(), None)
        found = (
            f" It begins with {join_words(map(quote, filter(None, first.cells)))}." if first else ""
        )
        return NoHeader(
            f"{grid.name}: There is no header.{found} A row must head the columns, as in heat, "
            'table, player, score. Name other headings with --column player="...".',
            roles,
        )
    lacking = "score" if "player" in roles else "player"
    titles = list(filter(None, nearest.cells))
    unknown = [title for title in titles if not heading(title).kind]
    likely = next((title for title in unknown if suggestion(title, [lacking])), "...")
    has = join_words(map(quote, titles))
    return NoHeader(
        f"{nearest.spot}: The header lacks {quote(lacking)}. It has {has}."
        f" Name the column with --column {lacking}={quote(likely)}.",
        roles,
    )
