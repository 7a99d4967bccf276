"""Reads and writes the organiser's files."""

import glob
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hornref.club.report import Unusable
from hornref.text.files import read_file, read_stream, replacing

STDIN = "-"


class File(NamedTuple):
    name: str
    content: bytes


def read_all(names: Sequence[str]) -> list[File]:
    """A name may be a pattern, such as heat-*.xlsx."""
    return [read(path) for path in _paths(names)]


def stamps(names: Sequence[str]) -> list[tuple[object, ...]]:
    """These change whenever a file does, or a new one matches."""
    return [_stamp(path) for path in _paths(names)]


def is_pattern(name: str) -> bool:
    return not Path(name).exists() and any(sign in name for sign in "*?[")


def _paths(names: Sequence[str]) -> list[str]:
    paths = [path for name in names for path in matches(name) or [name]]
    # Excel keeps a lock file beside an open workbook.
    return [path for path in paths if not Path(path).name.startswith("~$")] or paths


def matches(name: str) -> list[str]:
    return sorted(glob.glob(name)) if is_pattern(name) else []  # noqa: PTH207


def read(path: str) -> File:
    if path == STDIN:
        return File("<stdin>", read_stream(sys.stdin.buffer, "<stdin>"))
    with _plain_errors("read", path):
        return File(_printable(path), read_file(Path(path)))


def _stamp(path: str) -> tuple[object, ...]:
    try:
        status = Path(path).stat()
    except OSError:
        return (path,)
    return path, status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def require_new(path: Path) -> None:
    if os.path.lexists(path):
        raise Unusable(f"{_printable(path)} exists already, and may hold scores. Name a new file.")


def write_new(path: Path, content: bytes) -> None:
    with _plain_errors("write", path):
        stream = path.open("xb")
        try:
            with stream:
                stream.write(content)
        except OSError:
            path.unlink()
            raise


def overwrite(path: Path, content: bytes) -> None:
    """In one step, so that a browser never loads half of it."""
    with _plain_errors("write", path), replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def _plain_errors(verb: str, path: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(f"Cannot {verb} {_printable(path)}: {error.strerror}.") from None


def _printable(path: Path | str) -> str:
    return os.fsencode(path).decode(errors="replace")
