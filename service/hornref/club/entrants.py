"""The list of entrants: a name a line, or a column of names under a heading."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from hornref.club import words
from hornref.club.files.grids import Grid, Row, as_name, fault_in_name, grids_of
from hornref.club.files.storage import File
from hornref.club.headings import MIXED, NUMBER, VAGUE, has_word, heading
from hornref.club.options import HIDDEN, STRUCK, TAB, Reading, if_harmless, key, where_option
from hornref.club.report import Report, Spot, Unusable
from hornref.club.sheets.columns import NAME_PARTS, Column, columns_of
from hornref.club.sheets.header import weight
from hornref.club.sheets.leftovers import is_harmless_column, showing, unused_columns
from hornref.club.sheets.lists import AWAY, BETWEEN_COLUMNS, Line, lines_in, names_among
from hornref.club.sheets.roles import name_columns
from hornref.club.sheets.scores import name_in
from hornref.text.wording import counted, join_words, quote

MOST_ENTRANTS = 100_000
_TITLE_ROWS = 10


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
    wishes = {key(title) for title, _ in reading.where} - {TAB, HIDDEN, STRUCK}
    if wishes and wishes.isdisjoint(map(key, header.cells if header else ())):
        report.warn(f"{grid.name}: It has no column that --where names, so all in it are entrants.")
    found = _under(header, grid, reading, report) if header else lines_in(grid, reading, report)
    if len(lines := list(islice(found, MOST_ENTRANTS + 1))) > MOST_ENTRANTS:
        raise Unusable(f"{grid.name}: A list may have {MOST_ENTRANTS:,} names.")
    entrants, spots = Entrants(), dict[str, Spot]()
    for spot, text in names_among(lines, reading, report, is_headed=header is not None):
        is_away = text.startswith(AWAY) and not (fault_in_name(text) and " " not in text)
        name = as_name(text.lstrip("".join(AWAY)).strip() if is_away else text)
        if is_away and (not name or fault_in_name(name) or has_word(name, words.TITLES)):
            report.note(f"{spot}: {quote(text)} is taken for a remark.")
            continue
        if fault := fault_in_name(name):
            report.object_to(spot, fault)
        elif (first := spots.setdefault(name, spot)) != spot:
            report.object_to(spot, f"{quote(name)} is already on {first.seen_from(spot)}.")
        (entrants.away if is_away else entrants.playing).append(name)
    report.require_no_mistakes()
    if not spots:
        raise Unusable(f"{grid.name}: There are no names in it. Write one name a line.")
    away = f", and {len(entrants.away)} marked with # as not playing now" if entrants.away else ""
    report.note(f"{grid.name}: Read {counted(len(entrants.playing), 'entrant')}{away}.")
    return entrants


def _the_list(grids: list[Grid], reading: Reading) -> Grid:
    """In a workbook that also holds the scores, it is the tab without any."""
    lists = [
        g
        for g in grids
        if not has_word(g.tab, words.WAITING)
        and not any(weight(r, [], reading)[0] for r in islice(g.rows(), _TITLE_ROWS))
    ]
    headed = [grid for grid in lists if _header(grid, reading)]
    named = [grid for grid in lists if heading(grid.tab).kind == "player"]
    for likely in (grids, lists, headed if len(named) != 1 else named):
        if len(likely) == 1:
            return likely[0]
    options = [where_option(TAB, grid.tab) for grid in headed or lists or grids]
    raise Unusable(f"The entrants could be in several tabs. Give {join_words(options, 'or')}.")


def _header(grid: Grid, reading: Reading) -> Row | None:
    """A row of several cells, one of which heads the names."""
    rows = [row for row in islice(grid.rows(), _TITLE_ROWS) if row.width > 1]
    has_columns = grid.tab or any(BETWEEN_COLUMNS.search(grid.lines[r.spot.line - 1]) for r in rows)
    for most_doubt in (MIXED, VAGUE) if has_columns else (MIXED,):
        for row in rows:
            names = [c for c in columns_of(row, [], reading) if c.role in ("player", *NAME_PARTS)]
            if any(column.doubt <= most_doubt and not column.number for column in names):
                return row
    return None


def _under(header: Row, grid: Grid, reading: Reading, report: Report) -> Iterator[Line]:
    above = [row for row in islice(grid.rows(), _TITLE_ROWS) if row.spot < header.spot]
    report.warn_of_each(
        f"{row.spot}: {quote(str(row))} is above the header, and is not seated."
        for row in above
        if row.width >= header.width
    )
    below = islice(grid.rows(), len(above) + 1, 2 * MOST_ENTRANTS)
    rows = [row for row in below if row.cells != header.cells]
    columns = columns_of(header, rows, reading)
    reading.meet(column.title for column in columns)
    names = name_columns([column for column in columns if column.number is None], header.spot)
    if not names:
        raise Unusable(f"{header.spot}: No column has the names. Head one with Name.")
    report.note(f"{grid.name}: Took the names from {join_words(names)}.")
    wishes = {c.at: values for c in columns if (values := reading.values_for(c.title))}
    seated = {}
    for row in rows:
        name, first = name_in(row, names), next(filter(None, row.cells))
        if why := grid.misfit(row, header):
            report.object_to(row.spot, why)
        elif not name and any(map(str.isalpha, first)) and key(first) not in words.NO:
            report.warn(f"{row.spot}: This row has no name, and is left aside: {quote(first)}.")
        elif name and all(key(row.take(at)) in values for at, values in wishes.items()):
            # The mark may be at the start of the row, or before any part of the name.
            cells = [first, *(row.peek(column.at) for column in names)]
            if not any(cell.startswith(AWAY) and not NUMBER.fullmatch(cell[1:]) for cell in cells):
                seated[row] = name
            is_marked = row in seated or name.startswith(AWAY)
            yield row.spot, name if is_marked else f"# {name.replace(' #', ' ')}"
    report.warn_of_each(
        _unused(column, its_rows, seated)
        for column, its_rows in unused_columns(columns, seated).items()
        if not is_harmless_column(column, its_rows, len(seated))
        or any(has_word(cell, words.WAITING) for cell in {row.peek(column.at) for row in its_rows})
    )


def _unused(column: Column, rows: list[Row], names: dict[Row, str]) -> str:
    values = Counter(row.peek(column.at) for row in names)
    options = join_words((where_option(column.title, v) for v, _ in values.most_common(5)), "or")
    choice = f"To seat only some, give {options}, or several of these. Or put"
    return (
        f"{showing(column, rows, names)} All are seated. "
        f"{choice if 1 < len(values) < len(names) else 'Put'} # before the name of anyone who does "
        f"not play. {if_harmless(column.title)}"
    )
