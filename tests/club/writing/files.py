"""From rows to bytes."""

import csv
import io
from typing import NamedTuple

from tests.club.workbooks import ods, xlsx


class File(NamedTuple):
    name: str
    content: bytes


class Format(NamedTuple):
    kind: str
    separator: str = ","
    encoding: str = "utf-8"
    is_ragged: bool = False

    @property
    def options(self):
        return ["--encoding", self.encoding] if self.encoding == "mac-roman" else []

    def text(self, rows):
        return as_csv(rows, self.separator, self.is_ragged)

    def files(self, tabs):
        if self.kind != "csv":
            return [File(f"cup.{self.kind}", (xlsx if self.kind == "xlsx" else ods)(tabs))]
        return [File(f"{n}.csv", self.text(rows).encode(self.encoding)) for n, rows in tabs.items()]


def any_format(ways, kind, tabs):
    ways.taken.add(kind)
    if kind != "csv":
        return Format(kind)
    encodings = ["utf-8", "utf-8-sig", "utf-16"]
    # Beyond Latin-1, the names and words have only the French œ in common with both code pages.
    if all(letter <= "ÿ" or letter == "œ" for letter in str(list(tabs.values()))):
        encodings += ["cp1252", "cp1252", "mac-roman"]
    return Format(kind, ways.choose(",;\t|"), ways.choose(encodings), ways.maybe("ragged rows"))


def padded(row, width, filler=""):
    return [*row, *[filler] * (width - len(row))]


def as_csv(rows, separator=",", is_ragged=False):
    text, width = io.StringIO(), max(map(len, rows))
    writer = csv.writer(text, delimiter=separator)
    for row in rows:
        end = max((at for at, cell in enumerate(row, 1) if cell != ""), default=0)
        writer.writerow(row[:end] if is_ragged else padded(row, width))
    return text.getvalue()
