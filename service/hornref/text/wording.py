"""Helpers for messages that quote what a caller sent."""

import difflib
import json
from collections.abc import Iterable
from json.encoder import encode_basestring, encode_basestring_ascii
from numbers import Integral
from unicodedata import normalize

_QUOTED_LENGTH = 64
_LISTED_ITEMS = 12


def quote(value: object) -> str:
    """Name any value briefly, in text that is safe to print and to encode."""
    if isinstance(value, str):
        text = encode_basestring(value[:_QUOTED_LENGTH])
        if not text.isprintable():
            text = text.translate({ord(c): _escaped(c) for c in set(text) if not c.isprintable()})
        return text if len(value) <= _QUOTED_LENGTH else f'{text[:-1]}..."'
    if isinstance(value, Integral) and not isinstance(value, bool):
        value = int(value)
    if isinstance(value, int) and abs(value) >= 10**20:
        return "a number of more than 20 digits"
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    return f"a Python {type(value).__name__}"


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


def not_a_player(name: str, players: list[str]) -> str:
    """Says so, with a hint at the player whom the name may stand for."""
    hint = accent_hint(name, players) or suggestion(name, players)
    return f"{quote(name)} is not in this game.{hint}"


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
    return f" Did you mean {quote(by_folded[nearest[0]])}?" if nearest else ""
