"""Names as people type and paste them."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from hornref.table.game.refusal import Refusal
from hornref.table.game.seating import as_read
from hornref.table.web.requests import TypedName

_TYPED = TypedName()
_NUMBER_OR_BULLET = re.compile(r"^\s*(?:\d+[.)\uff0e]\s+|\d+\t|[-*\u2013]\s+|[\u2022\u30fb]\s*)")
_BETWEEN_NAMES = re.compile("[,;\t\u3001\uff0c]")


def typed(text: str) -> str:
    name: str = _TYPED.read(text)
    return name


def listed_as(text: str, names: Collection[str]) -> str | None:
    """The one of `names` that a person would take `text` for."""
    by_reading = {_known(name): name for name in names}
    return text if text in names else by_reading.get(_reading(text))


def pasted(text: str) -> list[str]:
    """A name a line, or all on one line with commas. Numbers and bullets before them go."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if _reading(line)]
    entries = _BETWEEN_NAMES.split(lines[0]) if len(lines) == 1 else lines
    names: dict[str, str] = {}
    for entry in entries:
        if not _reading(entry := _NUMBER_OR_BULLET.sub("", entry)):
            continue
        try:
            name = typed(entry)
        except Refusal:
            shown = entry.strip()[:20]
            raise Refusal(
                400, "“{line}…” is too long for a name, or is none. Write one a line.", line=shown
            ) from None
        if _reading(name) in names:
            raise Refusal(
                400,
                "{player} is in the list twice. Add an initial to tell them apart.",
                player=name,
            )
        names[_reading(name)] = name
    return list(names.values())


def new_among(wanted: list[str], names: Iterable[str]) -> list[str]:
    known = set(map(_reading, names))
    return [name for name in wanted if _reading(name) not in known]


@lru_cache(maxsize=4096)
def _known(name: str) -> str:
    """Every join looks through the whole roster."""
    return _reading(name)


def _reading(text: str) -> str:
    return " ".join(as_read(text).split())
