"""JSON Lines files that survive a kill at any byte: a line counts once its newline is written."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from hornref.runner.errors import RunError
from hornref.text.files import size_limit, too_large

_SECONDS_BETWEEN_SYNCS = 1


class Line(NamedTuple):
    path: Path
    number: int
    value: Any

    def damaged(self, how: str) -> RunError:
        return RunError(
            f"Line {self.number} of {self.path} {how} Nothing in that file was changed. "
            "Delete that line and all after it to have them played again."
        )


def read_lines(path: Path) -> Iterator[Line]:
    """The whole lines that a file has when reading begins."""
    for number, line in enumerate(_whole_lines(path), 1):
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError:
            raise Line(path, number, None).damaged("is not JSON.") from None
        yield Line(path, number, value)


def _whole_lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        unread, longest = os.fstat(file.fileno()).st_size, size_limit()
        for number, line in enumerate(iter(lambda: file.readline(longest + 1), b""), 1):
            if len(line) > longest:
                raise too_large(f"Line {number} of {path}")
            unread -= len(line)
            if unread < 0 or not line.endswith(b"\n"):
                return
            yield line


class Journal:
    """Appends to a file, after dropping a last line that was cut short. Hold a lock on it."""

    def __init__(self, path: Path) -> None:
        path.touch()
        self.path, self.line_count, whole_bytes = path, 0, 0
        for line in _whole_lines(path):
            self.line_count += 1
            whole_bytes += len(line)
        os.truncate(path, whole_bytes)
        self._file = path.open("ab", buffering=0)
        self._synced = time.monotonic()

    def append(self, value: object) -> None:
        unwritten = orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)
        while unwritten:
            unwritten = unwritten[self._file.write(unwritten) :]
        self.line_count += 1
        # A kill loses nothing that was written. This is for a power cut.
        if time.monotonic() - self._synced > _SECONDS_BETWEEN_SYNCS:
            os.fsync(self._file.fileno())
            self._synced = time.monotonic()

    def close(self) -> None:
        with self._file:
            os.fsync(self._file.fileno())
