"""Writes a route's answer as JSON: in one piece, or as it is made where it can be very long."""

import time
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import orjson

from hornref.engine.state import Json

_MOST_BYTES_HELD = 4 * 1024 * 1024
_PIECE_BYTES = 256 * 1024
_SECONDS_PER_YIELD = 0.005


class Streamed(NamedTuple):
    """An object with one key, whose list is worked out item by item."""

    key: str
    items: Iterator[Json]


def encode(answer: Json | Streamed) -> bytes | Iterator[bytes]:
    if not isinstance(answer, Streamed):
        whole = orjson.dumps(answer)
        return whole if len(whole) <= _MOST_BYTES_HELD else _in_even_pieces([whole])
    pieces = _item_by_item(answer)
    # Until the first byte has left, a proxy can still turn to another replica. So hold back what
    # is of an ordinary size.
    held = bytearray()
    for piece in pieces:
        if len(held) + len(piece) > _MOST_BYTES_HELD:
            return _in_even_pieces(chain([bytes(held), piece], pieces))
        held += piece
    return bytes(held)


def as_json(answer: Json | Streamed) -> Json:
    return {answer.key: list(answer.items)} if isinstance(answer, Streamed) else answer


def yield_to_others() -> None:
    """Under gevent, let the worker's other requests have their turn."""
    # With 0, gevent would come straight back without looking at its sockets.
    time.sleep(1e-6)


def _item_by_item(answer: Streamed) -> Iterator[bytes]:
    yield b"{%b:[" % orjson.dumps(answer.key)
    yielded_at = time.monotonic()
    for index, item in enumerate(answer.items):
        if index:
            yield b","
        yield orjson.dumps(item)
        if time.monotonic() - yielded_at > _SECONDS_PER_YIELD:
            yield_to_others()
            yielded_at = time.monotonic()
    yield b"]}"


def _in_even_pieces(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The server makes a system call for each piece, and copies it to frame it."""
    waiting = bytearray()
    for piece in pieces:
        for start in range(0, len(piece), _PIECE_BYTES):
            waiting += piece[start : start + _PIECE_BYTES]
            if len(waiting) >= _PIECE_BYTES:
                yield bytes(waiting)
                waiting.clear()
    yield bytes(waiting)
