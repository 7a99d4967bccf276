"""Helpers for messages that quote what a caller sent."""

import difflib
import json
import math
import operator
from collections.abc import Iterable
from json.encoder import encode_basestring, encode_basestring_ascii
from typing import Any, Self
from unicodedata import normalize

_QUOTED_LENGTH = 64
_LISTED_ITEMS = 12
_LARGEST_PARAM = 2**53


class Sentence(str):
    """A message that keeps the values in it, so that a host can word it in another language."""

    params: dict[str, object]

    def __new__(cls, text: str, /, **params: object) -> Self:
        sentence = super().__new__(cls, text)
        sentence.params = params
        return sentence


def params_of(message: str) -> dict[str, object]:
    return message.params if isinstance(message, Sentence) else {}


def as_int(value: Any) -> int | None:
    """Any integer, such as numpy's. Nobody means a number by True."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def quoted(**values: object) -> dict[str, object]:
    """As params, those of the values that `quote` writes out in full."""
    return {
        name: json.loads(quote(value))
        for name, value in values.items()
        if value is None
        or isinstance(value, bool)
        or ((number := as_int(value)) is not None and abs(number) <= _LARGEST_PARAM)
        or (isinstance(value, float) and math.isfinite(value))
        or (isinstance(value, str) and len(value) <= _QUOTED_LENGTH and value.isprintable())
    }


def quote(value: object) -> str:
    """Name any value briefly, in text that is safe to print and to encode."""
    if isinstance(value, str):
        text = encode_basestring(value[:_QUOTED_LENGTH])
        if not text.isprintable():
            text = text.translate({ord(c): _escaped(c) for c in set(text) if not c.isprintable()})
        return text if len(value) <= _QUOTED_LENGTH else f'{text[:-1]}..."'
    if (number := as_int(value)) is not None:
        value = number
    if isinstance(value, int) and abs(value) >= 10**20:
        return "a number of more than 20 digits"
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    maker = "numpy" if type(value).__module__ == "numpy" else "Python"
    return f"a {maker} {type(value).__name__}"


def _escaped(character: str) -> str:
    return encode_basestring_ascii(character)[1:-1]


def join_words(items: Iterable[object], conjunction: str = "and") -> str:
    """Write "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) > _LISTED_ITEMS:
        words[_LISTED_ITEMS - 1 :] = [f"{len(words) - _LISTED_ITEMS + 1} more"]
    *first, last = words or ["none"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def not_a_player(name: str, players: list[str]) -> Sentence:
    """Says so, with a hint at the player whom the name may stand for."""
    hint = accent_hint(name, players) or suggestion(name, players)
    return Sentence(f"{quote(name)} is not in this game.{hint}", player=name, **params_of(hint))


def accent_hint(name: str, players: list[str]) -> str:
    if name.isascii() or normalize("NFC", name) not in [normalize("NFC", p) for p in players]:
        return ""
    return " It looks the same as a player's name, but its accents are encoded differently."


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence to append that offers the nearest known word, or "" if none is near."""
    if not isinstance(word, str):
        return ""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    nearest = difflib.get_close_matches(word[:_QUOTED_LENGTH].casefold(), by_folded, n=1)
    if not nearest:
        return ""
    meant = by_folded[nearest[0]]
    return Sentence(f" Did you mean {quote(meant)}?", suggestion=meant)
