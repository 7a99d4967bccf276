"""Writing for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

# Some programs take the full-width forms for the plain ones. And where the list separator is the
# semicolon, a cell begins after each of those, whatever quotation marks stand further left.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\t\r\n]|[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NUMBER_OR_DATE = re.compile(
    rf"true|false|(?=.*\d)(?:[-+\d\s.,:/%$€£()]|(?<=\d)e|{_MONTH})+",
    re.IGNORECASE,
)


def as_text(cell: str) -> str:
    """A cell of a CSV file that a spreadsheet will neither run nor turn into a number."""
    marked = _BEFORE_A_FORMULA.sub("'", cell)
    return f"'{marked}" if _NUMBER_OR_DATE.fullmatch(marked.strip()) else marked


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """Text stays text, and fractions get four decimals."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    # Without the byte order mark, Excel takes UTF-8 for a code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return round(value, 4)
    return as_text(value) if isinstance(value, str) else value
