"""Makes up a tournament, and writes it down in one of the ways that clubs do."""

import csv
import io
from itertools import zip_longest
from typing import NamedTuple

from hornref.club.cells import File
from tests.club.reading import ods, xlsx


class Words(NamedTuple):
    heat: str
    table: str
    player: str
    score: str
    place: str
    round: str
    first: str
    last: str
    notes: str


# Typed apart from the product's own list, so that a word missing there shows.
LANGUAGES = {
    name: Words(*text.split("|"))
    for name, text in {
        "English": "Heat|Table|Player|Score|Place|Round|First name|Last name|Notes",
        "longer": "Heat no.|Table number|Your name|Penalty points|Final place|Hand|Given name|Surname|Comments",  # noqa: E501
        "German": "Durchgang|Tisch|Spielername|Hornochsen|Platz|Runde|Vorname|Name|Bemerkung",
        "French": "Série|Table|Nom du joueur|Têtes de bœuf|Classement|Manche|Prénom|Nom|Remarque",
        "Dutch": "Voorronde|Tafel|Speler|Strafpunten|Plaats|Ronde|Voornaam|Achternaam|Opmerking",
        "Spanish": "Manga|Mesa|Jugador|Puntuación|Puesto|Mano|Nombre|Apellidos|Notas",
        "Italian": "Batteria|Tavolo|Giocatore|Punteggio|Posizione|Turno|Nome|Cognome|Note",
        "Japanese": "回戦|卓|プレイヤー名|得点|順位|ラウンド|姓|名|備考",
    }.items()
}
FIRST_NAMES = ["Ada", "Jörg", "Zoë", "Jean-Luc", "Mary Ann", "佐藤", "O'Neil", 'Al "Ox"', "Søren"]
LAST_NAMES = ["Lee", "van Dam", "Núñez", "花子", "Park, Jr", "Best;Ever"]
FULL_WIDTH = {digit: 0xFF10 + digit - ord("0") for digit in range(ord("0"), ord("9") + 1)}


def tournament(rng):
    """For each heat its tables, with a number for each player, and whether those are places."""
    everyone = rng.sample([(a, b) for a in FIRST_NAMES for b in LAST_NAMES], rng.randint(5, 14))
    by_places, heats = rng.random() < 0.25, []
    for _ in range(rng.randint(2, 4)):
        present = rng.sample(everyone, len(everyone) - rng.randint(0, 1))
        count = -(-len(present) // rng.randint(3, 6))
        tables = [{name: rng.randrange(70) for name in present[at::count]} for at in range(count)]
        heats.append([as_places(table) for table in tables] if by_places else tables)
    return heats, by_places


def as_places(table):
    return {name: 1 + sum(s < score for s in table.values()) for name, score in table.items()}


class Writer:
    """Each layout gives its tabs by name. `ways` collects the choices that were made."""

    def __init__(self, rng, heats, by_places):
        self.rng, self.heats, self.ways = rng, heats, set()
        self.language = self.choose(LANGUAGES)
        self.words = LANGUAGES[self.language]
        self.result = self.words.place if by_places else self.words.score
        self.splits_names = self.maybe("names apart")
        self.spells_labels = self.maybe("labels spelt two ways")
        self.is_wide = self.maybe("full-width digits")
        self.names = (
            [self.words.first, self.words.last] if self.splits_names else [self.words.player]
        )

    def choose(self, options):
        self.ways.add(choice := self.rng.choice(list(options)))
        return choice

    def maybe(self, way):
        if is_so := self.rng.random() < 0.3:
            self.ways.add(way)
        return is_so

    def title(self, kind, number):
        word = getattr(self.words, kind)
        return f"第{number}{word}" if self.language == "Japanese" else f"{word} {number}"

    def label(self, kind, number):
        spellings = [self.title(kind, number), f"#{number}", f"0{number}", number]
        return self.rng.choice(spellings) if self.spells_labels else number

    def name(self, name):
        return list(name) if self.splits_names else [" ".join(name)]

    def number(self, value):
        return str(value).translate(FULL_WIDTH) if self.is_wide else value

    def tables(self):
        for heat, tables in enumerate(self.heats, 1):
            for number, table in enumerate(tables, 1):
                yield heat, number, table

    def seats(self, heat):
        return [
            [self.label("table", number), *self.name(name), self.number(value)]
            for number, table in enumerate(self.heats[heat - 1], 1)
            for name, value in table.items()
        ]

    @property
    def seat_header(self):
        return [self.words.table, *self.names, self.result]

    @property
    def numbers(self):
        return range(1, len(self.heats) + 1)

    def row_per_entry(self):
        rows = [[self.label("heat", h), *seat, ""] for h in self.numbers for seat in self.seats(h)]
        self.rng.shuffle(rows)
        rows.insert(0, [self.words.heat, *self.seat_header, self.words.notes])
        order = self.rng.sample(range(len(rows[0])), len(rows[0]))
        return {"Scores": [[row[at] for at in order] for row in rows]}

    def form_export(self):
        rows = [[h, *seat] for h in self.numbers for seat in self.seats(h)]
        self.rng.shuffle(rows)
        header = ["Timestamp", "Email address", f"{self.words.heat}?", *self.seat_header]
        rows = [[f"2031-03-06 20:{n:02}", f"p{n}@example.org", *row] for n, row in enumerate(rows)]
        return {"Form responses 1": [header, *rows]}

    def merged_cells(self):
        rows = [[self.words.heat, *self.seat_header]]
        for heat, number, table in self.tables():
            for seat, (name, value) in enumerate(table.items()):
                labels = [heat if (number, seat) == (1, 0) else "", "" if seat else number]
                rows.append([*labels, *self.name(name), self.number(value)])
        return {"Scores": rows}

    def tab_per_heat(self):
        return {self.title("heat", h): [self.seat_header, *self.seats(h)] for h in self.numbers}

    def heats_under_titles(self):
        rows, repeats = [], self.maybe("the header again")
        for heat in self.numbers:
            header = [self.seat_header] if repeats or heat == 1 else []
            rows += [[self.title("heat", heat)], *header, *self.seats(heat), []]
        return {"Scores": rows}

    def heats_side_by_side(self):
        width = len(self.seat_header) + 1
        blocks = [[[self.title("heat", h)], self.seat_header, *self.seats(h)] for h in self.numbers]
        if self.maybe("a heat column in each block"):
            header, width = [self.words.heat, *self.seat_header], width + 1
            blocks = [[header, *([h, *seat] for seat in self.seats(h))] for h in self.numbers]
        rows = zip_longest(*blocks, fillvalue=[])
        return {"Scores": [[c for part in row for c in padded(part, width)] for row in rows]}

    def row_per_player(self):
        cells = {}
        for heat, number, table in self.tables():
            for name, value in table.items():
                row = cells.setdefault(name, [""] * 2 * len(self.heats))
                row[2 * heat - 2 : 2 * heat] = self.label("table", number), self.number(value)
        pair, titles = (
            [self.words.table, self.result],
            [self.title("heat", h) for h in self.numbers],
        )
        if self.maybe("a header of two rows"):
            header = [
                [*self.names, *(cell for title in titles for cell in (title, ""))],
                [""] * len(self.names) + pair * len(titles),
            ]
        else:
            header = [[*self.names, *(f"{title} {word}" for title in titles for word in pair)]]
        return {"Scores": [*header, *([*self.name(name), *row] for name, row in cells.items())]}

    def row_per_table(self):
        seats = range(1, 1 + max(len(table) for *_, table in self.tables()))
        is_numbered = not self.maybe("repeated headings")
        header = [
            f"{w} {n}" if is_numbered else w for n in seats for w in (*self.names, self.result)
        ]
        rows = [[self.words.heat, self.words.table, *header]]
        for heat, number, table in self.tables():
            cells = [c for name, v in table.items() for c in (*self.name(name), self.number(v))]
            rows.append([self.label("heat", heat), self.label("table", number), *cells])
        return {"Scores": rows}

    def row_per_round(self):
        rows = [[self.words.heat, self.words.round, *self.seat_header]]
        for heat, number, table in self.tables():
            for name, value in table.items():
                for round_, part in enumerate(self.rounds(value), 1):
                    rows.append([heat, self.label("round", round_), number, *self.name(name), part])
        return {"Scores": rows}

    def column_per_round(self):
        rounds = [self.title("round", number) for number in (1, 2)]
        rows = [[self.words.heat, self.words.table, *self.names, *rounds]]
        for heat, number, table in self.tables():
            rows += [[heat, number, *self.name(n), *self.rounds(v)] for n, v in table.items()]
        return {"Scores": rows}

    def rounds(self, score):
        first = self.rng.randint(0, score)
        return [self.number(first), self.number(score - first)]

    def column_per_player(self):
        names = sorted({name for *_, table in self.tables() for name in table})
        rows = [[self.words.heat, *map(" ".join, names)]]
        for heat, _, table in self.tables():
            rows.append([heat, *(self.number(table.get(name, "")) for name in names)])
        return {"Scores": rows}

    def files(self, layout):
        tabs = getattr(self, layout)()
        if self.maybe("a title"):
            tabs = {name: [["Spring cup, club night"], [], *rows] for name, rows in tabs.items()}
        # A workbook takes a process to read, so it is chosen less often.
        (kind,) = self.rng.choices(["csv", "xlsx", "ods"], [10, 1, 1])
        self.ways.add(kind)
        if kind != "csv":
            return [File(f"cup.{kind}", (xlsx if kind == "xlsx" else ods)(tabs))]
        separator, encoding = self.choose(",;\t"), self.choose(["utf-8", "utf-8-sig", "utf-16"])
        return [
            File(f"{name}.csv", as_csv(rows, separator).encode(encoding))
            for name, rows in tabs.items()
        ]


LAYOUTS = [
    "row_per_entry",
    "form_export",
    "merged_cells",
    "tab_per_heat",
    "heats_under_titles",
    "heats_side_by_side",
    "row_per_player",
    "row_per_table",
]
LAYOUTS_OF_SCORES = ["row_per_round", "column_per_round", "column_per_player"]


def padded(row, width):
    return [*row, *[""] * (width - len(row))]


def as_csv(rows, separator=","):
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=separator).writerows(padded(row, width) for row in rows)
    return text.getvalue()
