"""Lists of entrants, in the forms that the manual describes."""

from typing import NamedTuple

from tests.club.writing.files import File, any_format
from tests.club.writing.tournaments import people
from tests.club.writing.ways import Ways
from tests.club.writing.words import LANGUAGES, TOWNS


class Entrants(NamedTuple):
    file: File
    playing: list[str]
    options: list[str]
    ways: set[str]


def entrants(seed, kind="csv"):
    ways = Ways(seed)
    words, everyone = LANGUAGES[ways.choose(LANGUAGES)], people(ways, ways.randint(5, 12))
    is_typed = kind == "csv" and ways.maybe("a name a line", 0.5)
    if is_typed:
        # Typed without quotation marks, a semicolon would start a second column.
        everyone = [(first, last.replace(";", "-")) for first, last in everyone]
    playing = [" ".join(halves) for halves in everyone]
    if ways.maybe("someone marked with #"):
        del playing[2]
        everyone[2] = (f"#{everyone[2][0]}", everyone[2][1])
    if is_typed:
        start = ways.choose(["", "{}. ", "{}) ", "- ", "• "])
        lines = [start.format(n) + " ".join(halves) for n, halves in enumerate(everyone, 1)]
        top = ways.choose(["no heading", "a heading", "a title", "a line with a colon"])
        above = {"a heading": [words.player], "a title": ["Spring cup", "", words.player]}
        above["a line with a colon"] = ["Tonight:"]
        text = ways.choice(["\n", "\r\n"]).join(above.get(top, []) + lines)
        content = text.encode(ways.choose(["utf-8", "utf-8-sig", "utf-16"]))
        return Entrants(File("entrants.txt", content), playing, [], ways.taken)
    rows = [[words.player], *([" ".join(halves)] for halves in everyone)]
    if ways.maybe("names apart"):
        rows = [[words.first, words.last], *map(list, everyone)]
    if ways.maybe("a column of numbers", 0.5):
        rows = [[number or "No.", *row] for number, row in enumerate(rows)]
    rows = [[*row, ways.choice(TOWNS) if at else words.club] for at, row in enumerate(rows)]
    if ways.maybe("a title"):
        rows = [["Spring cup"], [], *rows]
    form = any_format(ways, kind, {"entrants": rows})
    return Entrants(*form.files({"entrants": rows}), playing, form.options, ways.taken)
