"""What the layouts are built from: cells that know what they say, and about whom."""

from collections import Counter
from typing import NamedTuple

from tests.club.writing.files import padded
from tests.club.writing.tournaments import grouped, tables_of
from tests.club.writing.words import TOWNS

FULL_WIDTH = {digit: 0xFF10 + digit - ord("0") for digit in range(ord("0"), ord("9") + 1)}


class Cell(NamedTuple):
    value: object = ""
    role: str = ""
    seats: tuple = ()
    """Those that change with it. An empty cell has the seat that filling it would add."""
    part: int | None = None
    """Which round, or which half of the name."""


EMPTY = Cell()


def headings(*titles):
    return [Cell(title, "heading") for title in titles]


def side_by_side(blocks):
    """With an empty column between them."""
    width, height = 1 + max(len(row) for block in blocks for row in block), max(map(len, blocks))
    lines = zip(*(padded(block, height, []) for block in blocks), strict=True)
    return [[cell for row in line for cell in padded(row, width, EMPTY)] for line in lines]


class Cells:
    """The half of Writer that all layouts share."""

    def has(self, way):
        return way in self.ways.taken

    @property
    def heats(self):
        return grouped(self.seats, "heat")

    @property
    def names(self):
        words = self.words
        return [words.first, words.last] if self.has("names apart") else [words.player]

    @property
    def result(self):
        return self.words.place if self.form == "places" else self.words.score

    def spelt(self, kind, number):
        word = getattr(self.words, kind)
        return f"第{number}{word}" if self.has("Japanese") else f"{word} {number}"

    def title(self, kind, seats):
        return Cell(self.spelt(kind, getattr(seats[0], kind)), f"title of a {kind}", tuple(seats))

    def label(self, kind, seats):
        value = getattr(seats[0], kind)
        if value is None:
            value = "" if self.has("bye as a score") else self.words.bye
        elif kind == "stage":
            value = "" if value == 1 and self.has("stage 1 left empty") else value
        elif self.has("labels spelt two ways"):
            value = self.ways.choice([self.spelt(kind, value), f"#{value}", f"0{value}", value])
        return Cell(value, kind, tuple(seats))

    def name(self, *seats):
        if self.has("names apart"):
            return [Cell(half, "name", seats, at) for at, half in enumerate(seats[0].halves)]
        name = f" {seats[0].name} " if self.has("stray spaces") else seats[0].name
        return [Cell(name, "name", seats)]

    def number(self, value):
        if self.has("12,00") and self.form != "places":
            return f"{value},00"
        return str(value).translate(FULL_WIDTH) if self.has("full-width digits") else value

    def value(self, seat):
        if seat.table is None:
            return Cell(self.words.bye if self.has("bye as a score") else "")
        if seat.value is None:
            return Cell("DNF" if seat.forfeits and self.has("DNF") else "", "result", (seat,))
        return Cell(self.number(seat.value), "result", (seat,))

    def place_beside(self, seat):
        table = [s for s in self.seats if s[:3] == seat[:3] and s.table and not s.forfeits]
        place = 1 + sum(s.value < seat.value for s in table) if seat in table else ""
        return Cell(place, "working", (seat,))

    def sum(self, cells):
        scores = [cell.seats[0].value for cell in cells if cell.role == "result"]
        return Cell(self.number(sum(filter(None, scores))), "total") if scores else EMPTY

    def with_totals(self, rows, *, across):
        """`rows` has one row of headings, or two. The label stands where the names do, if any."""
        if self.form == "places" or self.has("--where"):
            return rows
        if across and self.ways.maybe("a column of totals"):
            rows = [[*rows[0], *headings(self.words.total)], *([*r, self.sum(r)] for r in rows[1:])]
        if self.ways.maybe("a row of totals"):
            totals = [self.sum(column) for column in zip(*rows, strict=True)]
            at = next((at for at, cell in enumerate(rows[-1]) if cell.role == "name"), 0)
            totals[at] = Cell(self.words.total, "total")
            rows = [*rows, totals]
        return rows

    def listing(self, seats, *labels):
        """The header, and a row for each seat."""
        words = self.words
        labels = ["stage", *labels] if self.has("stages") else labels
        rows = [headings(*(getattr(words, kind) for kind in labels), *self.names, self.result)]
        for s in seats:
            rows.append([*(self.label(kind, [s]) for kind in labels), *self.name(s), self.value(s)])
        if self.has("a forfeit column"):
            yes = self.ways.choice([words.yes, "x"])
            self.add(rows, words.forfeit, [Cell(yes * s.forfeits, "forfeit", (s,)) for s in seats])
        if self.has("a place beside the score"):
            self.add(rows, words.place, map(self.place_beside, seats))
        if self.has("a club column"):
            self.add(rows, words.club, [Cell(self.clubs[s.name], "aside") for s in seats])
        return rows

    def add(self, rows, title, cells):
        for row, cell in zip(rows, [*headings(title), *cells], strict=True):
            row.append(cell)

    def draw_clubs(self):
        """None that would split a table into tables, as a division does."""
        while True:
            clubs = {seat.name: self.ways.choice(TOWNS) for seat in self.seats}
            counts = [Counter(clubs[seat.name] for seat in t) for t in tables_of(self.seats)]
            if all(1 in count.values() for count in counts):
                return clubs

    def among_others(self, rows):
        """Another division plays at tables with the same numbers."""
        if not self.has("--where"):
            return rows
        self.options += ["--where", f"{self.words.division}=Juniors"]
        ours, theirs = [], []
        for row in rows[1:]:
            seats = tuple({seat for cell in row if cell.role == "name" for seat in cell.seats})
            ours.append([Cell("Juniors", "division", seats), *row])
            cells = [Cell(f"Old {c.value}" if c.role == "name" else c.value, "aside") for c in row]
            theirs.append([Cell("Adults", "aside"), *cells])
        return [[*headings(self.words.division), *rows[0]], *theirs, *ours]

    def renamed(self, rows, role, old, new):
        self.options += ["--column", f"{role}={new}"]
        rows[0] = [cell._replace(value=new) if cell.value == old else cell for cell in rows[0]]

    def games(self):
        """The heading of a log's first column, and what gives a table's cell in it."""
        if self.ways.choose(["dates", "game ids"]) == "game ids":
            return self.words.game, lambda seats: Cell(100 + seats[0].heat, "game", tuple(seats))
        style = self.ways.choice(["2031-03-{:02}", "{:02}.03.2031", "{}/3/2031"])
        return self.words.date, lambda s: Cell(style.format(s[0].heat), "game", tuple(s))
