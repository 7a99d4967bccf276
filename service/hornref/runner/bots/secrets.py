"""Takes the values of a bot's `env` out of what it says, since a traceback may quote a key."""

import re
from collections.abc import Iterable

_PIECE = 8
"""So many characters in a row give a value away, even where a message has cut off the rest."""
_SHORTEST = 4
"""Hiding a value such as "1" would garble every message."""


class Secrets:
    def __init__(self, values: Iterable[str] = ()) -> None:
        self._pieces = {
            value[start : start + _PIECE]
            for value in values
            if len(value) >= _SHORTEST
            for start in range(max(len(value) - _PIECE, 0) + 1)
        }

    def hide(self, text: str) -> str:
        is_secret = bytearray(len(text))
        for piece in self._pieces:
            start = -1
            while (start := text.find(piece, start + 1)) >= 0:
                is_secret[start : start + len(piece)] = b"\1" * len(piece)
        stretches = re.finditer(rb"(\x01+)|\x00+", is_secret)
        return "".join("***" if part[1] else text[part.start() : part.end()] for part in stretches)
