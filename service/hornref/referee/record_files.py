"""Finds the records in a file: one in any layout, or JSON Lines of any length."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

from hornref.wire.problems import Problem
from hornref.wire.reading import read_json

# So many lines may be damaged at the top of a JSON Lines file, and it is still known as one.
_LINES_TO_TELL = 10


class Entry(NamedTuple):
    text: bytes
    line: int | None
    """Where it stands in a JSON Lines file. None for a record that is the whole file."""


def entries(file: BinaryIO) -> Iterator[Entry]:
    """Of a JSON Lines file, only the next few lines are ever in memory."""
    lines = _lines(file)
    top, filled = [], []
    for line in lines:
        top.append(line)
        if line.strip():
            filled.append(line)
        if len(filled) == _LINES_TO_TELL:
            break
    if len(filled) > 1 and _are_json_lines(filled):
        numbered = enumerate(chain(top, lines), 1)
        yield from (Entry(line.rstrip(), number) for number, line in numbered if line.strip())
    elif filled:
        yield Entry(b"".join(chain(top, lines)), None)


def _are_json_lines(lines: list[bytes]) -> bool:
    """In a record that is spread over lines, the first is not whole, and none has a setup."""
    first, *others = map(_object_in, lines)
    if first is not None:
        return True
    return lines[0].strip() != b"[" and any("setup" in other for other in others if other)


def _object_in(line: bytes) -> dict[str, Any] | None:
    try:
        value = read_json(line)
    except Problem:
        return None
    return value if isinstance(value, dict) else None


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """In UTF-8, even where PowerShell wrote UTF-16. A bad byte is kept, for read_json to name."""
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    start = buffered.peek(4)
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding, errors = "utf-32", "replace"
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding, errors = "utf-16", "replace"
    else:
        encoding, errors = "utf-8-sig", "surrogateescape"
    with io.TextIOWrapper(buffered, encoding, errors) as text:
        for line in text:
            yield line.encode(errors="surrogateescape")
