"""Writes a route's answer as JSON: in one piece, or as it is made where it can be very long."""

import time
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import orjson

from hornref.engine.state import Json

_MOST_BYTES_HELD = 4 * 1024 * 1024
_PIECE_BYTES = 256 * 1024
_SECONDS_PER_TURN = 0.005


class Streamed(NamedTuple):
    """An object with one key, whose list is worked out item by item."""

    key: str
    items: Iterator[Json]


def encode(answer: Json | Streamed) -> bytes | Iterator[bytes]:
    if isinstance(answer, Streamed):
        pieces = _item_by_item(answer)
    elif "views" in answer:
        pieces = _view_by_view(answer)
    else:
        return orjson.dumps(answer)
    # Until the first byte has left, a proxy can still turn to another replica. So hold back what
    # is of an ordinary size.
    held = bytearray()
    for piece in pieces:
        if len(held) + len(piece) > _MOST_BYTES_HELD:
            return _evenly(chain([bytes(held), piece], pieces))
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
    turn_began = time.monotonic()
    for index, item in enumerate(answer.items):
        if index:
            yield b","
        yield from _view_by_view(item)
        if time.monotonic() - turn_began > _SECONDS_PER_TURN:
            yield_to_others()
            turn_began = time.monotonic()
    yield b"]}"


def _view_by_view(value: Json, *, is_views: bool = False) -> Iterator[bytes]:
    """Views share their events in memory but repeat them as text, which can come to 80 MB."""
    if not (is_views or "views" in value or "views" in value.get("resolution", ())):
        yield orjson.dumps(value)
        return
    for index, (key, member) in enumerate(value.items()):
        yield b"%b%b:" % (b"," if index else b"{", orjson.dumps(key))
        if not is_views and key in ("resolution", "views"):
            yield from _view_by_view(member, is_views=key == "views")
        else:
            yield orjson.dumps(member)
    yield b"}"


def _evenly(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """The server makes a system call for each piece, and copies it to frame it."""
    waiting = bytearray()
    for piece in pieces:
        for start in range(0, len(piece), _PIECE_BYTES):
            waiting += piece[start : start + _PIECE_BYTES]
            if len(waiting) >= _PIECE_BYTES:
                yield bytes(waiting)
                waiting.clear()
    yield bytes(waiting)
