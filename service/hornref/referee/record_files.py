"""Finds the records in a file: one in any layout, or JSON Lines of any length."""

import io
import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, BinaryIO, NamedTuple, TextIO

from hornref.text.files import size_limit, too_large
from hornref.wire.problems import Problem
from hornref.wire.reading import read_json

# A file is taken for JSON Lines if a whole record stands on one of its first lines.
_LINES_TO_TELL = 10


class RecordText(NamedTuple):
    text: bytes
    line: int | None
    """Where it stands in a JSON Lines file. None for a record that is the whole file."""


def record_texts(file: BinaryIO) -> Iterator[RecordText]:
    """Of a JSON Lines file, only the next few lines are ever in memory.

    Raises FileTooLarge for one record past the limit.
    """
    limit = size_limit()
    with _as_text(file) as text:
        lines = _filled_lines(text, limit)
        top = list(islice(lines, _LINES_TO_TELL))
        if len(top) > 1 and _are_json_lines([line for _, line in top]):
            yield from (RecordText(line.rstrip(), number) for number, line in chain(top, lines))
        elif top:
            record, last = b"", 0
            for number, line in top:
                # Blank lines count when an error's line is named.
                record += b"\n" * (number - last - 1) + line
                last = number
            record += _as_bytes(text.read(limit))
            if len(record) > limit:
                raise too_large("The record")
            yield RecordText(record, None)


def _are_json_lines(lines: list[bytes]) -> bool:
    """In a record that is spread over lines, the first is not whole, and none has a setup."""
    first, *others = lines
    if _object_in(first) is not None:
        return True
    return first.strip() != b"[" and any("setup" in (_object_in(line) or ()) for line in others)


def _object_in(line: bytes) -> dict[str, Any] | None:
    try:
        value = read_json(line)
    except Problem:
        return None
    return value if isinstance(value, dict) else None


def _filled_lines(text: TextIO, limit: int) -> Iterator[tuple[int, bytes]]:
    """Each with its number. Blank lines count towards the size of the next."""
    number, room = 0, limit
    while line := _as_bytes(text.readline(room + 1)):
        number += 1
        room -= len(line)
        if room < 0:
            raise too_large(f"The record on line {number:,}")
        if line.strip():
            yield number, line
            room = limit


def _as_text(file: BinaryIO) -> TextIO:
    """PowerShell writes UTF-16. A bad byte of UTF-8 is kept, for read_json to name."""
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    encoding = json.detect_encoding(buffered.peek(4))
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(buffered, encoding, errors)


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
