"""The layouts of docs/club-files.md. Each gives its rows, or its tabs by name."""

from tests.club.writing.cells import EMPTY, Cell, Cells, headings, side_by_side
from tests.club.writing.files import any_format, padded
from tests.club.writing.tournaments import Seat, grouped, standings, tables_of, tournament
from tests.club.writing.ways import Ways
from tests.club.writing.words import LANGUAGES, ordinal

_LISTING = "places apart dnf forfeit beside club"
# What each has room for.
LAYOUTS = {
    "row_per_entry": f"{_LISTING} stages bye where",
    "form_export": f"{_LISTING} stages bye where",
    "merged_cells": _LISTING,
    "tab_per_heat": f"{_LISTING} stages bye",
    "heats_under_titles": f"{_LISTING} bye",
    "tables_under_titles": _LISTING,
    "heats_side_by_side": "places apart dnf bye",
    "tables_side_by_side": "places apart dnf",
    "row_per_player": "places apart dnf bye",
    "row_per_table": "places apart dnf stages bye where",
    "row_per_round": "apart stages where",
    "column_per_round": "apart stages where",
    "column_per_player": "dnf stages small",
    "no_tables": "apart",
    "log_of_games": "dnf small log",
    "finishing_order": "small log",
    "numbered_seats": "dnf small log",
}
# A file with any of these may well draw a warning.
ODD = {"someone absent", "names alike", "DNF", "a forfeit column", "a bye", "a note", "a league"}


class Writer(Cells):
    """A tournament as `seats`, and as `tabs` of cells that `options` make readable."""

    def __init__(self, seed, kind="csv"):
        self.seed, self.ways, self.options = seed, Ways(seed), []
        # In turn, so that a short run meets every layout, and a long one each in every language.
        turn, at = divmod(seed, len(LAYOUTS))
        self.layout, self.language = list(LAYOUTS)[at], list(LANGUAGES)[seed % len(LANGUAGES)]
        self.words, room = LANGUAGES[self.language], LAYOUTS[self.layout].split()
        self.is_log = "log" in room
        self._choose(room, is_odd=turn % 3 == 2)
        self.seats = tournament(self.ways, self.form)
        if self.is_log:
            tables = enumerate(tables_of(self.seats), 1)
            self.seats = [s._replace(heat=game, table=1) for game, table in tables for s in table]
        self.clubs = self.draw_clubs() if self.has("a club column") else {}
        tabs = getattr(self, self.layout)()
        self.tabs = tabs if isinstance(tabs, dict) else {"Scores": tabs}
        if self.ways.maybe("a title"):
            title = [[Cell("Spring cup, club night", "title")], []]
            self.tabs = {name: title + rows for name, rows in self.tabs.items()}
        self.format = any_format(self.ways, kind, values_of(self.tabs))
        self.options += self.format.options
        self.is_clean = not self.ways.taken & ODD

    def _choose(self, room, is_odd):
        ways, self.form = self.ways, "scores"
        if self.layout == "no_tables":
            self.form = "scores without tables"
        elif self.layout == "finishing_order" or ("places" in room and ways.random() < 0.25):
            self.form = "places"
        ways.taken |= {self.layout, self.language, self.form}
        for way in ("labels spelt two ways", "stray spaces"):
            ways.maybe(way)
        if not ways.maybe("12,00", 0.15):
            ways.maybe("full-width digits", 0.2)
        for key, way in [("apart", "names apart"), ("club", "a club column"), ("where", "--where")]:
            if key in room:
                ways.maybe(way)
        if "beside" in room and self.form == "scores":
            ways.maybe("a place beside the score")
        if "stages" in room and ways.maybe("stages"):
            ways.maybe("stage 1 left empty")
        # Where each game is a heat, all who are not at its table are absent.
        if self.is_log:
            if not (is_odd and ways.maybe("a league", 0.6)):
                ways.taken.add("one table")
        elif "small" in room and not self.has("stages"):
            ways.maybe("one table", 0.5)
        if is_odd:
            ways.maybe("someone absent", 0.5)
            ways.maybe("names alike")
            if not ("forfeit" in room and ways.maybe("a forfeit column", 0.5)) and "dnf" in room:
                ways.maybe("DNF", 0.5)
            if "bye" in room and ways.maybe("a bye", 0.5) and self.layout != "row_per_table":
                ways.choose(["bye as a table", "bye as a score"])

    @property
    def standings(self):
        return standings(self.seats, self.form)

    def files(self, tabs=None):
        return self.format.files(values_of(tabs or self.tabs))

    def command(self, tabs=None):
        """The files, and the arguments that rank them."""
        files = self.files(tabs)
        return files, ["standings", *(file.name for file in files), *self.options, "--json"]

    def shown(self, tabs=None):
        texts = [f"--- {n}\n{self.format.text(r)}" for n, r in values_of(tabs or self.tabs).items()]
        about = f"seed {self.seed}: {self.layout}, {self.format}, options {self.options}"
        return "\n".join([about, *texts]).replace("\r", "")

    def row_per_entry(self):
        ways, words = self.ways, self.words
        seats = ways.sample(self.seats, len(self.seats))
        rows = self.listing(seats, "heat", "table")
        self.add(rows, words.notes, [Cell("", "note", (seat,)) for seat in seats])
        if ways.taken & ODD and ways.maybe("a note", 0.9):
            rows[1][-1] = rows[1][-1]._replace(value="came late")
        if not self.has("labels spelt two ways") and ways.maybe("the heat called a round", 0.4):
            rows[0] = headings(
                *(words.round if c.value == words.heat else c.value for c in rows[0])
            )
        order = ways.sample(range(len(rows[0])), len(rows[0]))
        rows = self.with_totals(self.among_others(rows), across=False)
        return [[*row[len(order) :], *(row[at] for at in order)] for row in rows]

    def form_export(self):
        ways, words = self.ways, self.words
        seats = ways.sample(self.seats, len(self.seats))
        rows = self.listing(seats, "heat", "table")
        if not self.has("names apart") and ways.maybe("--column player", 0.5):
            self.renamed(rows, "player", words.player, "Kto gra?")
        if ways.maybe("--column for the result", 0.4):
            self.renamed(rows, self.form[:-1], self.result, "Wynik")
        if ways.maybe("--column ignore", 0.4):
            self.add(rows, "Raffle", [Cell(ways.randrange(50), "aside") for _ in seats])
            self.options += ["--column", "ignore=Raffle"]
        rows[0] = headings(*(f"{c.value}?" if c.value == words.heat else c.value for c in rows[0]))
        people = sorted({seat.name for seat in seats})
        starts = [headings(words.time, words.email)]
        for at, seat in enumerate(seats):
            sent, sender = f"2031-03-06 20:{at:02}", f"p{people.index(seat.name)}@example.org"
            starts.append([Cell(sent, "aside"), Cell(sender, "aside")])
        rows = [start + row for start, row in zip(starts, rows, strict=True)]
        return {"Form responses 1": self.among_others(rows)}

    def merged_cells(self):
        rows = self.listing(self.seats, "heat", "table")
        for at, fields in enumerate([["heat"], ["heat", "table"]]):
            for group in grouped(self.seats, *fields):
                for below, seat in enumerate(group):
                    row = rows[1 + self.seats.index(seat)]
                    # A label holds from its row down to the next one.
                    row[at] = Cell("" if below else row[at].value, fields[-1], tuple(group[below:]))
        return rows

    def tab_per_heat(self):
        tabs = {self.title("heat", heat).value: self.listing(heat, "table") for heat in self.heats}
        return {name: self.with_totals(rows, across=False) for name, rows in tabs.items()}

    def heats_under_titles(self):
        rows, repeats = [], self.ways.maybe("the header again", 0.5)
        for heat in self.heats:
            own = self.listing(heat, "table")
            rows += [[self.title("heat", heat)], *own[bool(rows) and not repeats :], []]
        return rows

    def tables_under_titles(self):
        tabs, repeats = {}, self.ways.maybe("the header again", 0.5)
        for heat in self.heats:
            rows = tabs[self.title("heat", heat).value] = []
            for table in tables_of(heat):
                own = self.listing(table)
                rows += [[self.title("table", table)], *own[bool(rows) and not repeats :], []]
        return self.tabs_or_sections(tabs)

    def tables_side_by_side(self):
        tabs = {}
        for heat in self.heats:
            blocks = [[[self.title("table", t)], *self.listing(t)] for t in tables_of(heat)]
            tabs[self.title("heat", heat).value] = [*side_by_side(blocks), []]
        return self.tabs_or_sections(tabs)

    def tabs_or_sections(self, tabs):
        if self.ways.choose(["heats in tabs", "heats in sections"]) == "heats in tabs":
            return tabs
        sections = zip(self.heats, tabs.values(), strict=True)
        return [row for heat, rows in sections for row in [[self.title("heat", heat)], *rows]]

    def heats_side_by_side(self):
        if self.ways.maybe("a heat column in each block", 0.4):
            return side_by_side([self.listing(heat, "heat", "table") for heat in self.heats])
        blocks = [[[self.title("heat", h)], *self.listing(h, "table")] for h in self.heats]
        return side_by_side(blocks)

    def row_per_player(self):
        pair, titles = [self.words.table, self.result], [self.title("heat", h) for h in self.heats]
        if self.ways.maybe("a header of two rows", 0.4):
            rows = [
                [*headings(*self.names), *(cell for title in titles for cell in (title, EMPTY))],
                [EMPTY] * len(self.names) + [Cell(w, "lower heading") for w in pair * len(titles)],
            ]
        else:
            rows = [headings(*self.names, *(f"{t.value} {word}" for t in titles for word in pair))]
        for own in grouped(self.seats, "name"):
            cells = [EMPTY] * 2 * len(titles)
            for s in own:
                cells[2 * s.heat - 2 : 2 * s.heat] = self.label("table", [s]), self.value(s)
            rows.append([*self.name(*own), *cells])
        return self.with_totals(rows, across=True)

    def no_tables(self):
        self.options += ["--rank-by", "total_score"]
        rows = [headings(*self.names, *(self.title("heat", heat).value for heat in self.heats))]
        for own in grouped(self.seats, "name"):
            cells = [self.value_of(own[0].halves, heat) for heat in self.heats]
            rows.append([*self.name(*own), *cells])
        return self.with_totals(rows, across=True)

    def value_of(self, halves, seats):
        unseated = Seat(*seats[0][:3], halves)
        return self.value(next((seat for seat in seats if seat.halves == halves), unseated))

    def row_per_table(self):
        tables, labels = grouped(self.seats, "heat", "table"), self.labels("heat", "table")
        numbers, repeats = range(1, 1 + max(map(len, tables))), self.ways.maybe("repeated headings")
        seats = [w if repeats else f"{w} {n}" for n in numbers for w in (*self.names, self.result)]
        rows = [headings(*(getattr(self.words, kind) for kind in labels), *seats)]
        for table in tables:
            row = [self.label(kind, table) for kind in labels]
            cells = [cell for seat in table for cell in (*self.name(seat), self.value(seat))]
            if table[0].table is None and self.ways.maybe("bye as an opponent", 0.8):
                row[-1] = Cell(9)
                cells.append(Cell(self.words.bye))
            rows.append(padded(row + cells, len(rows[0]), EMPTY))
        return self.among_others(rows)

    def labels(self, *kinds):
        return ["stage", *kinds] if self.has("stages") else kinds

    def rounds(self, seat, role):
        return [Cell(self.number(n), role, (seat,), at) for at, n in enumerate(seat.rounds)]

    def row_per_round(self):
        header, *entries = self.listing(self.seats, "heat", "table")
        rows = [[*header[:-1], *headings(self.words.round), header[-1]]]
        for seat, entry in zip(self.seats, entries, strict=True):
            # One round cannot move to another player or table, so its labels change no seat.
            start = [cell._replace(seats=()) for cell in entry[:-1]]
            for number, cell in enumerate(self.rounds(seat, "round"), 1):
                rows.append([*start, Cell(number), cell])
        return self.among_others(rows)

    def column_per_round(self):
        header, *entries = self.listing(self.seats, "heat", "table")
        has_total = self.ways.maybe("a total beside the rounds", 0.5)
        titles = [self.spelt("round", number) for number in (1, 2, 3)]
        rows = [[*header[:-1], *headings(*titles, *[self.words.total] * has_total)]]
        for seat, (*start, total) in zip(self.seats, entries, strict=True):
            rounds = self.rounds(seat, "working" if has_total else "round")
            rows.append([*start, *rounds, *[total] * has_total])
        return self.among_others(rows)

    def column_per_player(self):
        players, labels = grouped(self.seats, "name"), self.labels("heat")
        titles = [getattr(self.words, kind) for kind in labels]
        if self.has("one table"):
            titles[-1] = self.words.game
            self.ways.taken.discard("labels spelt two ways")
        rows = [[*headings(*titles), *(self.name(*own)[0] for own in players)]]
        for table in tables_of(self.seats):
            cells = [self.value_of(own[0].halves, table) for own in players]
            # Each row is a table, whatever heat it is given to.
            start = [self.label(kind, table) for kind in labels]
            rows.append([*start[:-1], start[-1]._replace(seats=()), *cells])
        return self.with_totals(rows, across=True)

    def log_of_games(self):
        (title, game), words = self.games(), self.words
        rows = [headings(title, words.player, words.score)]
        rows += [[game([seat]), *self.name(seat), self.value(seat)] for seat in self.seats]
        if self.ways.maybe("a rank in the log", 0.5):
            self.add(rows, words.rank, map(self.place_beside, self.seats))
        return rows

    def finishing_order(self):
        (title, game), tables = self.games(), tables_of(self.seats)
        places = range(1, 1 + max(map(len, tables)))
        rows = [headings(title, *(ordinal(self.words, place) for place in places))]
        for table in tables:
            free = [Cell("", "name", (table[0]._replace(halves=(), value=n),)) for n in places]
            rows.append([game(table), *(self.name(s)[0] for s in table), *free[len(table) :]])
        return rows

    def numbered_seats(self):
        (title, game), tables, words = self.games(), tables_of(self.seats), self.words
        styles = {
            "player1, p1_points": (f"{words.seat}{{}}", f"p{{}}_{words.points}"),
            "P1, P1 score": ("P{}", f"P{{}} {words.points}"),
            "Gracz 1, Wynik 1": ("Gracz {}", "Wynik {}"),
        }
        style, size = styles[self.ways.choose(styles)], max(map(len, tables))
        lines = [[headings(*(text.format(n) for text in style)) for n in range(1, size + 1)]]
        for table in tables:
            lines.append(padded([[*self.name(s), self.value(s)] for s in table], size, [EMPTY] * 2))
        if self.ways.maybe("all names, then all scores", 0.6):
            lines = [zip(*line, strict=True) for line in lines]
        starts = zip([*headings(title), *map(game, tables)], lines, strict=True)
        return [[start, *(cell for part in line for cell in part)] for start, line in starts]


def values_of(tabs):
    return {name: [[cell.value for cell in row] for row in rows] for name, rows in tabs.items()}
