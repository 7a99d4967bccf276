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
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        raise RunError(f"{path} is not TOML: {error}. The line is {quote(line.strip())}.") from None
    except (RecursionError, ValueError):
        raise RunError(f"{path} nests too deeply, or has a number that is far too long.") from None
