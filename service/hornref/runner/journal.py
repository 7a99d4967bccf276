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
_BLOCK = 64 * 1024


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
    with path.open("rb") as file:
        unread, longest = os.fstat(file.fileno()).st_size, size_limit()
        for number, line in enumerate(iter(lambda: file.readline(longest + 1), b""), 1):
            if len(line) > longest:
                raise too_large(f"Line {number} of {path}")
            unread -= len(line)
            if unread < 0 or not line.endswith(b"\n"):
                return
            try:
                value = orjson.loads(line)
            except orjson.JSONDecodeError:
                raise Line(path, number, None).damaged("is not JSON.") from None
            yield Line(path, number, value)


class Journal:
    """Appends to a file, after dropping a last line that was cut short. Hold a lock on it."""

    def __init__(self, path: Path) -> None:
        self.path, longest = path, size_limit()
        self._file = path.open("a+b", buffering=0)
        self._synced = time.monotonic()
        self._file.seek(0)
        self.line_count = whole_bytes = start = 0
        while block := self._file.read(_BLOCK):
            if count := block.count(b"\n"):
                self.line_count += count
                whole_bytes = start + block.rindex(b"\n") + 1
            start += len(block)
            if start - whole_bytes > longest:
                # So long a line is no record that was cut short, and not ours to drop.
                self._file.close()
                raise too_large(f"Line {self.line_count + 1} of {path}")
        if whole_bytes < start:
            self._file.truncate(whole_bytes)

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
