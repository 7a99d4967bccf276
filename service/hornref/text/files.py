"""Reads files up to a size, and writes them whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from hornref.text.wording import quote

LIMIT_VARIABLE = "HORNREF_MAX_FILE_MIB"
DEFAULT_LIMIT_MIB = 16


class FileTooLarge(Exception):
    """Its message is one line for the user."""


def size_limit() -> int:
    """In bytes."""
    text = os.environ.get(LIMIT_VARIABLE, "").strip() or str(DEFAULT_LIMIT_MIB)
    if not (text.isascii() and text.isdigit() and len(text) < 8 and int(text)):
        raise FileTooLarge(f"{LIMIT_VARIABLE} must be a number of MiB, not {quote(text)}.")
    return int(text) * 2**20


def too_large(what: object) -> FileTooLarge:
    limit = f"{size_limit() // 2**20} MiB"
    return FileTooLarge(f"{what} is larger than {limit}. If it is meant, raise {LIMIT_VARIABLE}.")


def read_stream(stream: BinaryIO, name: object) -> bytes:
    """A pipe or a device has no size to ask for, so reading stops just past the limit."""
    content, limit = bytearray(), size_limit()
    while piece := stream.read(2**20):
        content += piece
        if len(content) > limit:
            raise too_large(name)
    return bytes(content)


def read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        return read_stream(stream, path)


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Gives a draft to write, which then takes the place of `path` in one step."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.touch(mode)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
