"""Reads a TOML file in any Unicode encoding and with any line ends."""

import re
import tomllib
from pathlib import Path

from hornref.engine.state import Json
from hornref.runner.errors import RunError
from hornref.text.files import read_file
from hornref.text.wording import quote
from hornref.wire.problems import Problem
from hornref.wire.reading import decode

_ENV_KEY = re.compile(
    r"""(^[ \t\[]*(entrants\.)?["']?|[{,] *)env\b""", re.MULTILINE | re.IGNORECASE
)


def read_toml(path: Path) -> Json:
    """Raises RunError."""
    try:
        text = decode(read_file(path), str(path))
    except Problem as problem:
        raise RunError(str(problem)) from None
    text = re.sub("\r+\n?", "\n", text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+),", str(error))
        lines = text.split("\n")[: int(place[1])] if place else text.rstrip().split("\n")
        raise RunError(f"{path} is not TOML: {error}. {_about_the_last(lines)}") from None
    except (RecursionError, ValueError):
        raise RunError(f"{path} nests too deeply, or has a number that is far too long.") from None


def _about_the_last(lines: list[str]) -> str:
    """An entrant's lines from `env` on are not quoted, since a key may have been written there."""
    if _ENV_KEY.search("\n".join(lines).rpartition("[[entrants]]")[2]):
        return 'If that is in env, write it as env = ["API_KEY"], with names alone.'
    return f"The line is {quote(lines[-1].strip())}."
