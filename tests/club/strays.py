"""Puts a stray value into a good sheet, and works out from the tournament what it may mean."""

from contextlib import suppress
from typing import NamedTuple

from hornref import Problem
from tests.club.writing.cells import EMPTY, Cell
from tests.club.writing.files import padded
from tests.club.writing.tournaments import Seat, grouped, standings

KINDS = {
    "word": ["left early", "xyz"],
    "number": [0, 1, 2, 3, 4, 7, 17, 42, 999],
    "odd number": ["3.5", "-4", "1O", "12?"],
    "new name": ["Wim Jansen"],
    "known name": [],
    "error": ["#N/A", "#REF!"],
    "mark": ["x", "?"],
    "date": ["2031-03-02", "14.05.2031"],
    "total": ["Total"],
    "dash": ["-"],
    "DNF": ["DNF", "no show"],
    "bye": ["bye"],
}
PLACINGS = ["filled cell", "empty cell", "heading", "title", "new row", "new column"]
# Some clubs know their players by numbers or initials, so those may be names too.
_NAMES = ("word", "number", "odd number", "new name", "known name")
_BY_GAME = ("column_per_player", "finishing_order", "numbered_seats")


class Stray(NamedTuple):
    tabs: dict
    kind: str
    placing: str
    about: str
    meanings: list
    """Each is the seats of a tournament."""
    must_be_said: bool = False


def stray(writer, rng):
    name, kind = rng.choice(list(writer.tabs)), rng.choice(["number", "number", *KINDS])
    values = KINDS[kind] or [seat.name for seat in writer.seats]
    width = max(map(len, writer.tabs[name]))
    rows = [padded(row, width, EMPTY) for row in writer.tabs[name]]
    spots = {placing: [] for placing in PLACINGS}
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            spots[_placing(cell, row)].append((y, x))
    placing = rng.choice([p for p in PLACINGS if spots[p] or "new" in p] + ["filled cell"])
    tabs, value = writer.tabs | {name: rows}, rng.choice(values)
    if placing == "new column":
        return Stray(tabs, kind, *_new_column(writer, rng, rows, kind, values))
    if placing == "new row":
        y, x = rng.randint(0, len(rows)), rng.randrange(width)
        below = rows[y][x] if y < len(rows) else EMPTY
        # Among merged cells, a label on a row of its own holds for those below it.
        cell = below if writer.layout == "merged_cells" and below.value == "" else EMPTY
        cell = cell if cell.role in ("heat", "table") else EMPTY
        rows.insert(y, [EMPTY] * width)
    else:
        y, x = rng.choice(spots[placing])
        cell = rows[y][x]
        if kind == "total" and writer.form == "places" and cell.value == writer.result:
            # That makes a good sheet of scores, so it is no stray.
            return stray(writer, rng)
    rows[y][x] = Cell(value)
    others = [seat for seat in writer.seats if seat not in cell.seats]
    meanings = [others + seats for seats in _meanings(writer, cell, kind, value)]
    about = f"{value!r} for {cell.value!r} ({cell.role}) in {name}, row {y + 1}, column {x + 1}"
    return Stray(tabs, kind, placing, about, meanings)


def _placing(cell, row):
    if cell.value == "":
        return "empty cell"
    if cell.role.startswith("title"):
        return "title"
    return "heading" if any("heading" in each.role for each in row) else "filled cell"


def _new_column(writer, rng, rows, kind, values):
    """Only in rows that count, since nobody need hear of a cell in another division's."""
    seated = {y: c.seats[0] for y, row in enumerate(rows) for c in row if _is_played(writer, c)}
    x, title = rng.randint(0, len(rows[0])), rng.choice(["", "", "xyz", "Extra"])
    count = rng.choice([1, rng.randint(min(2, len(seated)), len(seated))])
    filled = {y: rng.choice(values) for y in rng.sample(sorted(seated), count)}
    for y, row in enumerate(rows):
        is_header = any(cell.role == "heading" for cell in row)
        row.insert(x, Cell(title if is_header else filled.get(y, "")))
    meanings = []
    if title and writer.layout == "column_per_player" and kind in ("number", "DNF", "bye", "dash"):
        # Nothing tells this column from a further player's.
        joined = [Seat(*seated[y][:3], (title,)) for y in filled]
        changes = [next(_results(kind, value)) for value in filled.values()]
        meanings = [writer.seats + [s._replace(**c) for s, c in zip(joined, changes, strict=True)]]
        meanings += [writer.seats] * (kind == "dash")
    elif kind == "DNF":
        # Beside one player's score, it is a status.
        marked = {seated[y] for y in filled}
        meanings = [[s._replace(forfeits=s.forfeits or s in marked) for s in writer.seats]]
    # A date in every row is a timestamp. Where a row is a game, it may be a merged cell.
    is_known = kind == "date" and count > 1 and (count == len(seated) or writer.layout in _BY_GAME)
    placing = f"new column, {'headed' if title else 'bare'}, {'one cell' if count == 1 else 'many'}"
    about = f"{list(filled.values())[:3]} under {title!r} as column {x + 1}"
    return placing, about, meanings, not is_known


def _is_played(writer, cell):
    roles = ("name",) if writer.layout == "finishing_order" else ("result", "round")
    return cell.role in roles and cell.value != ""


def _results(kind, value):
    if kind == "number":
        yield {"value": value}
    elif kind == "DNF":
        yield {"value": None, "forfeits": True}
    elif kind in ("bye", "dash"):
        yield {"table": None}


def _meanings(writer, cell, kind, value):
    """Each is what may become of the cell's seats."""
    if cell.role == "division":
        yield []
    for seat in cell.seats[:1]:
        for change in _changes(writer, cell, seat, kind, value):
            yield [each._replace(**change) for each in cell.seats]


def _changes(writer, cell, seat, kind, value):
    role = cell.role.removeprefix("title of a ")
    if role == "result":
        # A dash is sitting out only where the cell is all that seats the player.
        if kind != "dash" or writer.layout in ("column_per_player", "no_tables"):
            yield from _results(kind, value)
        if kind == "number" and writer.has("DNF"):
            yield {"value": value, "forfeits": False}
        if kind == "DNF" and writer.layout in ("no_tables", "column_per_round"):
            # The worst of the heat where no table is known, and the rounds' sum beside a total.
            heat = [s.value for s in writer.heats[seat.heat - 1] if s != seat]
            own = max(heat) if writer.layout == "no_tables" else seat.value
            yield {"value": own, "forfeits": True}
    elif role == "round" and kind == "number":
        yield {"value": seat.value - seat.rounds[cell.part] + value}
    elif role in ("round", "working") and kind == "DNF":
        yield {"value": None, "forfeits": True}
        if role == "working":
            yield {"forfeits": True}
        else:
            # The rounds that were played may already be the table's worst.
            table = [s.value for s in writer.seats if s[:3] == seat[:3] and s != seat]
            yield {"value": max(*table, seat.value - seat.rounds[cell.part]), "forfeits": True}
    elif role == "name" and (kind in _NAMES or value == "x"):
        yield {"halves": (str(value),)} if cell.part is None else _half(seat, cell.part, value)
    elif role == "name" and kind == "dash" and cell.part is not None:
        yield {"halves": (seat.halves[1 - cell.part],)}
    elif role == "note" and kind == "DNF":
        yield {"forfeits": True}
    elif role == "name" and writer.layout == "finishing_order" and kind in ("dash", "bye"):
        yield {"table": None}
    elif role in ("stage", "heat", "table") and kind == "number":
        yield {role: value}
    elif role == "table" and value in ("x", "1O"):
        # Tables may be lettered.
        yield {"table": value}
    elif role == "table" and kind == "bye":
        yield {"table": None}
    elif role == "game" and kind in ("number", "date"):
        yield {"heat": 2 if value == "2031-03-02" else str(value)}
    elif role == "forfeit" and value in ("x", "DNF", "no show", 1, 0, "-"):
        yield {"forfeits": value not in (0, "-")}


def _half(seat, part, value):
    return {"halves": tuple(str(value) if at == part else h for at, h in enumerate(seat.halves))}


def standings_meant(stray, form):
    """A meaning that breaks the rules of a tournament is none, and has to be refused."""
    for seats in stray.meanings:
        is_whole = all(s.value is not None or s.forfeits or s.table is None for s in seats)
        if is_whole and len(grouped(seats, "stage", "heat", "name")) == len(seats):
            with suppress(Problem):
                yield standings(seats, form)
