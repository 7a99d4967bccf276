"""Finds the header of a score sheet, and the rows below it."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from hornref.club.files import TextFile, Unusable, tidy
from hornref.text.wording import join_words, quote, suggestion

COLUMNS = ("heat", "table", "player", "score")
_SEPARATORS = ",;\t|"
_MOST_HEADER_LINES = 10


class Row(NamedTuple):
    line: int
    heat: str
    table: str
    player: str
    score: str


class _Header(NamedTuple):
    line: int
    last_line: int
    separator: str
    titles: list[str]

    @property
    def missing(self) -> list[str]:
        return [column for column in COLUMNS if column not in self.titles]


def read_rows(file: TextFile) -> Iterator[Row]:
    """The tidied cells of the four columns. What stands above the header is a title."""
    header = _find_header(file)
    places = [header.titles.index(column) for column in COLUMNS]
    for line, cells in _records(file, header):
        if set(COLUMNS) <= set(map(_title, cells)):
            if [list(map(_title, cells)).index(column) for column in COLUMNS] != places:
                raise file.unusable(f"The columns differ from those on line {header.line}.", line)
            continue
        wanted = [cells[place] if place < len(cells) else "" for place in places]
        if any(map(tidy, cells[len(header.titles) :])):
            why = f"Put quotation marks around a cell that holds a {quote(header.separator)}."
            file.object_to(line, f"This row has more cells than the header. {why}")
        elif any(_holds_a_row(cell, header.separator) for cell in cells):
            file.object_to(line, "A quotation mark opens here and swallows the rows below.")
        else:
            yield Row(line, *map(tidy, wanted))


def _holds_a_row(cell: str, separator: str) -> bool:
    """A cell may have line breaks, but hardly a further line with as many cells as a row."""
    return any(line.count(separator) >= len(COLUMNS) - 1 for line in cell.split("\n")[1:])


def _records(file: TextFile, header: _Header) -> Iterator[tuple[int, list[str]]]:
    lines = (f"{text}\n" for text in file.lines[header.last_line :])
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True)
    line = header.last_line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header.last_line + reader.line_num + 1
    except csv.Error:
        raise file.unusable("A cell starts here and does not end.", line) from None


def _find_header(file: TextFile) -> _Header:
    nearest = _Header(0, 0, "", [])
    for line in range(1, len(file.lines) + 1):
        texts = file.lines[line - 1 : line - 1 + _MOST_HEADER_LINES]
        for separator in _SEPARATORS:
            header = _header_at(line, texts, separator)
            if len(header.missing) < len(nearest.missing):
                nearest = header
        if not nearest.missing:
            break
    else:
        raise _no_header(file, nearest)
    for column in COLUMNS:
        if nearest.titles.count(column) > 1:
            raise file.unusable(f"Two columns are headed {quote(column)}.", nearest.line)
    return nearest


def _header_at(line: int, texts: list[str], separator: str) -> _Header:
    """The row that starts on `line`. It goes on below where a heading has a line break."""
    reader = csv.reader((f"{text}\n" for text in texts), delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        cells = []
    if any(_holds_a_row(cell, separator) for cell in cells):
        return _header_at(line, texts[:1], separator)
    return _Header(line, line + reader.line_num - 1, separator, list(map(_title, cells)))


def _title(cell: str) -> str:
    return tidy(cell).casefold().rstrip(":")


def _no_header(file: TextFile, nearest: _Header) -> Unusable:
    needed = f"A row must head the columns {join_words(COLUMNS)}."
    if not nearest.titles:
        separators = "Commas, semicolons or tabs stand between them."
        return file.unusable(f"There is no header. {needed} {separators}")
    lacks = f"The header lacks {join_words(map(quote, nearest.missing))}. {needed}"
    for title in nearest.titles:
        if title not in COLUMNS and (hint := suggestion(title, nearest.missing)):
            return file.unusable(f"{lacks} It has {quote(title)}.{hint}", nearest.line)
    return file.unusable(lacks, nearest.line)
