"""Reads a TOML file as people really save it, and says where it breaks."""

import re
import tomllib
from pathlib import Path

from hornref.engine.state import Json
from hornref.runner.errors import RunError
from hornref.text.files import read_file
from hornref.text.wording import quote
from hornref.wire.problems import Problem
from hornref.wire.reading import decode

_LINE_NUMBER = re.compile(r"at line (\d+),")
_HINTS = (
    (re.compile("[\u2018\u2019\u201c\u201d\u201e]"), 'Use plain quotes, ", not curly ones.'),
    (re.compile("[\u00a0\u200b\u202f\u3000]"), "That is not a plain space."),
    (re.compile(r"\\"), "In a path, write / or \\\\ for each \\."),
    (re.compile(r"^\s*\[entrants\]"), "Begin each entrant with [[entrants]]."),
    (re.compile(r"=\s*(True|False|TRUE|FALSE)\b"), "Write true and false in lower case."),
    (re.compile(r"=\s*\[?\s*(?!true|false)[^\W\d]"), "Put text in quotes."),
    (re.compile(r"^\s*\w+\s*:"), "Write key = value."),
)


def read_toml(path: Path) -> Json:
    """Raises RunError."""
    try:
        text = decode(read_file(path))
    except Problem as problem:
        raise RunError(str(problem).replace("The body", str(path), 1)) from None
    text = re.sub("\r+\n?", "\n", text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise RunError(f"{path} is not TOML: {error}.{_about_the_line(error, text)}") from None
    except (RecursionError, ValueError):
        raise RunError(f"{path} nests too deeply, or has a number that is far too long.") from None


def _about_the_line(error: tomllib.TOMLDecodeError, text: str) -> str:
    lines, place = text.split("\n"), _LINE_NUMBER.search(str(error))
    line = lines[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    hint = next((f" {hint}" for sign, hint in _HINTS if sign.search(line)), "")
    return f" The line is {quote(line.strip())}.{hint}"
