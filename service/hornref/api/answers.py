"""Writes a route's answer as JSON: in one piece, or item by item where it can be very long."""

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
    if not isinstance(answer, Streamed):
        return orjson.dumps(answer)
    # Until the first byte has left, a proxy can still turn to another replica. So hold back what
    # is of an ordinary size.
    pieces, held, size = _pieces(answer), [], 0
    for piece in pieces:
        held.append(piece)
        if (size := size + len(piece)) > _MOST_BYTES_HELD:
            return chain([b"".join(held)], pieces)
    return b"".join(held)


def as_json(answer: Json | Streamed) -> Json:
    return {answer.key: list(answer.items)} if isinstance(answer, Streamed) else answer


def _pieces(answer: Streamed) -> Iterator[bytes]:
    yield b"{%b:[" % orjson.dumps(answer.key)
    turn_began = time.monotonic()
    for index, item in enumerate(map(orjson.dumps, answer.items)):
        # In slices, because the server copies each piece to frame it.
        yield (b"," if index else b"") + item[:_PIECE_BYTES]
        for start in range(_PIECE_BYTES, len(item), _PIECE_BYTES):
            yield item[start : start + _PIECE_BYTES]
        if time.monotonic() - turn_began > _SECONDS_PER_TURN:
            # Under gevent, this lets the worker's other requests have their turn.
            time.sleep(0)
            turn_began = time.monotonic()
    yield b"]}"
