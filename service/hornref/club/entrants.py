"""The list of entrants: a name a line, or a column of names under a heading."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from hornref.club import words
from hornref.club.cells import (
    ROWS_SEARCHED,
    File,
    Grid,
    Row,
    as_name,
    fault_in_name,
    grids_of,
    tidy,
)
from hornref.club.columns import Block, Column, columns_in, name_columns, shown, without_empty_names
from hornref.club.header import NUMBER, is_header
from hornref.club.headings import MIXED, VAGUE, has_word, heading
from hornref.club.options import TAB, Reading, key
from hornref.club.report import Report, Spot, Unusable
from hornref.text.wording import counted, join_words, quote

MOST_ENTRANTS = 100_000
_TITLE_ROWS = 10
_NAME_ROLES = ("player", "name_start", "name_end")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
# A comma with a space after it is part of a name: Lee, Al.
_BETWEEN_COLUMNS = re.compile(r"[\t;]|,\S")
_NUMBER_COLUMN = re.compile(r"(#? ?\d+)\.?\s*[\t;,]\s*")
_NUMBERING = re.compile(
    r"(?:#?\(?\d{1,6}(?:[.):\uff0e\uff09、]\s*|\s+-\s+|\s+|$)|[-*•・\u2013]\s*)"
)
_AWAY = ("#", "\uff03")
_NO_NAMES = words.TITLES | words.HEADINGS["total"]

_Line = tuple[Spot, str]


@dataclass
class Entrants:
    playing: list[str] = field(default_factory=list)
    away: list[str] = field(default_factory=list)
    """Marked with #: not playing now."""

    @property
    def everyone(self) -> list[str]:
        return [*self.playing, *self.away]


def read_entrants(file: File, reading: Reading, report: Report) -> Entrants:
    """Raises Unusable."""
    grid = _the_list(grids_of(file, reading, report), reading)
    header = _header(grid, reading)
    found = _under(header, grid, reading, report) if header else _lines(grid, reading, report)
    lines = list(islice(found, MOST_ENTRANTS + 1))
    if len(lines) > MOST_ENTRANTS:
        raise Unusable(f"{grid.name}: A list may have {MOST_ENTRANTS:,} names.")
    lines, unnumbered = _without_numbering(lines)
    lines = _without_headings(lines, header is not None, report)
    entrants, spots = Entrants(), dict[str, Spot]()
    for spot, text in lines:
        is_away = text.startswith(_AWAY) and not (fault_in_name(text) and " " not in text)
        name = as_name(text.lstrip("".join(_AWAY)).strip() if is_away else text)
        if is_away and (not name or fault_in_name(name) or has_word(name, words.TITLES)):
            report.note(f"{spot}: {quote(text)} is taken for a remark.")
            continue
        if fault := fault_in_name(name):
            report.object_to(spot, fault)
        elif name in spots:
            report.object_to(spot, f"{quote(name)} is already on {spots[name].seen_from(spot)}.")
        spots.setdefault(name, spot)
        (entrants.away if is_away else entrants.playing).append(name)
    report.require_no_mistakes()
    if not spots:
        raise Unusable(f"{grid.name}: There are no names in it. Write one name a line.")
    report.warn_of_each(
        _doubts([(spots[name], name) for name in entrants.playing], unnumbered, not header)
    )
    away = f", and {len(entrants.away)} marked with # as not playing now" if entrants.away else ""
    report.note(f"{grid.name}: Read {counted(len(entrants.playing), 'entrant')}{away}.")
    return entrants


def _the_list(grids: list[Grid], reading: Reading) -> Grid:
    """In a workbook that also holds the scores, it is the tab without any."""
    lists = [
        g for g in grids if not any(is_header(r, reading) for r in islice(g.rows(), _TITLE_ROWS))
    ]
    headed = [grid for grid in lists if _header(grid, reading)]
    named = [g for g in lists if g.tab and heading(g.tab.name).kind == "player"]
    for likely in (grids, lists, headed if len(named) != 1 else named):
        if len(likely) == 1:
            return likely[0]
    tabs = [quote(grid.tab.name) for grid in headed or lists or grids if grid.tab]
    raise Unusable(
        f"The entrants could be in {join_words(tabs, 'or')}. Say which: --where tab={tabs[0]}."
    )


def _header(grid: Grid, reading: Reading) -> Row | None:
    """A row of several cells, one of which heads the names. `_lines` reads a single column."""
    rows = [row for row in islice(grid.rows(), _TITLE_ROWS) if sum(map(bool, row.cells)) > 1]
    has_columns = grid.tab or any(
        _BETWEEN_COLUMNS.search(grid.lines[r.spot.line - 1]) for r in rows
    )
    for most_doubt in (MIXED, VAGUE) if has_columns else (MIXED,):
        for row in rows:
            names = [c for c in columns_in(row, reading) if c.role in _NAME_ROLES and not c.number]
            if any(column.doubt <= most_doubt for column in names):
                return row
    return None


def _under(header: Row, grid: Grid, reading: Reading, report: Report) -> Iterator[_Line]:
    reading.meet(header.cells)
    below = [row for row in islice(grid.rows(), ROWS_SEARCHED) if row.spot > header.spot]
    columns = columns_in(without_empty_names(header, below), reading)
    names = name_columns([column for column in columns if column.number is None], header)
    if not names:
        raise Unusable(f'{header.spot}: Name the column of names with --column player="...".')
    wanted = {c.at: set(map(key, reading.values_for(c.title))) for c in columns}
    wanted = {at: values for at, values in wanted.items() if values}
    _describe(grid, names, columns, wanted, reading, report)
    block = Block({"player": names})
    for row in grid.rows():
        if row.spot <= header.spot or row.cells == header.cells:
            continue
        name, first = block.value("player", row), next(filter(None, row.cells))
        if row.is_broken or any(row.cells[len(header.cells) :]):
            advice = f"Put quotation marks around a cell that holds a {quote(grid.separator)}."
            report.object_to(row.spot, f"This row does not fit the header. {advice}")
        elif not name and any(map(str.isalpha, first)) and key(first) not in words.NO:
            report.warn(f"{row.spot}: This row has no name, and is left aside: {quote(first)}.")
        elif name and all(key(row.cell(at)) in values for at, values in wanted.items()):
            # The mark may be at the start of the row, or before any part of the name.
            cells = [first, *(row.cell(column.at) for column in names)]
            is_away = any(c.startswith(_AWAY) and not NUMBER.fullmatch(c[1:]) for c in cells)
            if not is_away and (status := next(filter(_is_waiting, row.cells), "")):
                advice = "Put # before the name of anyone who does not play."
                report.warn(
                    f"{row.spot}: {quote(name)} is seated despite {quote(status)}. {advice}"
                )
            is_marked = name.startswith(_AWAY)
            yield row.spot, f"# {name.replace(' #', ' ')}" if is_away and not is_marked else name


def _is_waiting(cell: str) -> bool:
    return has_word(cell, words.WAITING)


def _describe(
    grid: Grid,
    names: list[Column],
    columns: list[Column],
    wanted: Iterable[int],
    reading: Reading,
    report: Report,
) -> None:
    used = {*wanted, *(column.at for column in names)}
    aside = [shown(column) for column in columns if column.title and column.at not in used]
    text = f"{grid.name}: Took the names from {join_words(map(shown, names))}."
    report.note(f"{text} Left aside: {', '.join(aside)}." if aside else text)
    if not wanted:
        _warn_of_where(grid, reading, report)


def _warn_of_where(grid: Grid, reading: Reading, report: Report) -> None:
    if any(key(title) != TAB for title, _ in reading.where):
        report.warn(f"{grid.name}: It has no column that --where names, so all in it are entrants.")


def _lines(grid: Grid, reading: Reading, report: Report) -> Iterator[_Line]:
    _warn_of_where(grid, reading, report)
    if grid.tab:
        lines: Iterable[_Line] = ((r.spot, "\t".join(filter(None, r.cells))) for r in grid.rows())
    else:
        lines = ((Spot(grid.name, number), text) for number, text in enumerate(grid.lines, 1))
    for spot, text in lines:
        # One column saved from a spreadsheet comes with the separators of the empty ones.
        cell = text.strip().strip(",;").strip()
        number = _NUMBER_COLUMN.match(cell)
        cell = cell[number.end() :] if number else cell
        if quoted := _QUOTED.fullmatch(cell):
            cell = quoted[1].replace('""', '"')
        elif _BETWEEN_COLUMNS.search(cell.replace(",", "") if grid.tab else cell):
            report.object_to(
                spot,
                f"{quote(cell)} has several columns. Head the names with Name, or name their "
                'heading with --column player="...". If this is one name, quote it.',
            )
            continue
        if reading.roles_for(tidy(cell)) == ["player"]:
            reading.meet([tidy(cell)])
        elif tidy(cell):
            yield spot, f"{number[1]}. {tidy(cell)}" if number else tidy(cell)


def _without_numbering(lines: list[_Line]) -> tuple[list[_Line], set[Spot]]:
    """The lines, and those that alone had no number. Among plain names, "7 of Nine" is a name."""
    unmarked = [text if _NUMBERING.match(text) else text.lstrip("# ") for _, text in lines]
    marks = [_NUMBERING.match(text) for text in unmarked]
    named = [mark for mark in marks if mark and mark.end() < len(mark.string)]
    if len(named) < 2 or 2 * len(named) < len(lines) - sum(map(bool, marks)) + len(named):
        return lines, set()
    # "#1 Ann" may be a number, or the first entrant marked as not playing.
    hash_is_numbering = all(mark[0].startswith("#") for mark in named)
    bare = []
    for (spot, text), mark in zip(lines, marks, strict=True):
        if not mark:
            bare.append((spot, text))
        elif name := mark.string[mark.end() :]:
            is_away = text.startswith("#") and not hash_is_numbering
            bare.append((spot, f"# {name}" if is_away else name))
    return bare, {spot for (spot, _), mark in zip(lines, marks, strict=True) if not mark}


def _without_headings(lines: list[_Line], has_header: bool, report: Report) -> list[_Line]:
    headings = [at for at, (_, text) in enumerate(lines) if _is_heading(text)]
    first = headings[0] if headings and not has_header else 0
    # What stands above the first heading is a title, unless it is more than a title would be.
    titles = range(first if 0 < first <= 2 and heading(lines[first][1]).kind else 0)
    for at in chain(titles, headings):
        spot, text = lines[at]
        what = "title" if at in titles else "heading"
        remark = f"{spot}: {quote(text)} is taken for a {what}, not for an entrant."
        if has_word(text, words.WAITING):
            report.warn(f"{remark} Those below it are entrants: put # before any who do not play.")
        else:
            (report.note if at == len(titles) else report.warn)(remark)
    dropped = {*titles, *headings}
    return [line for at, line in enumerate(lines) if at not in dropped]


def _is_heading(text: str) -> bool:
    meant = heading(text)
    is_plain = meant.kind in _NAME_ROLES and meant.doubt < VAGUE and meant.number is None
    is_rule = len(text) > 2 and not text.strip("-=_* ")
    return not text.startswith(_AWAY) and (is_plain or is_rule or text.endswith((":", "\uff1a")))


def _doubts(lines: list[_Line], unnumbered: set[Spot], may_have_title: bool) -> Iterator[str]:
    """Lines that are seated, though they may not be names."""
    for at, (spot, name) in enumerate(lines):
        is_title = has_word(name, _NO_NAMES) or key(name).endswith(words.TITLE_ENDINGS)
        if is_title or spot in unnumbered or (at == 0 and may_have_title and _stands_out(lines)):
            yield f"{spot}: {quote(name)} counts as an entrant. If it is a title, remove it."
    if len(lines) > 1 and may_have_title and all(name.count(",") > 1 for _, name in lines):
        spot, name = lines[0]
        yield f"{spot}: All of {quote(name)} counts as a name. If these are columns, head them."


def _stands_out(lines: list[_Line]) -> bool:
    (spot, first), *rest = lines
    if len(rest) < 2:
        return False
    numbers, names = [spot.line for spot, _ in rest], [name for _, name in rest]
    is_set_apart = numbers[0] > spot.line + 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    has_digits = [any(map(str.isdigit, name)) for name in (first, *names)]
    is_wordy = len(first.split()) > max(len(name.split()) for name in names)
    is_loud = first.isupper() and not any(name.isupper() for name in names)
    has_heading = heading(first).kind != "" and heading(first).number is None
    return (
        is_set_apart
        or has_digits == [True] + [False] * len(names)
        or is_wordy
        or is_loud
        or has_heading
    )
