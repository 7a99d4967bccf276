"""Writes a route's answer as JSON: in one piece, or item by item where it can be very long."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import orjson

from hornref.engine.state import Json

_PIECE_BYTES = 64 * 1024


class Streamed(NamedTuple):
    """An object with one key, whose list is worked out while it is being sent."""

    key: str
    items: Iterator[Json]


def encode(answer: Json | Streamed) -> bytes | Iterator[bytes]:
    return _pieces(answer) if isinstance(answer, Streamed) else orjson.dumps(answer)


def as_json(answer: Json | Streamed) -> Json:
    return {answer.key: list(answer.items)} if isinstance(answer, Streamed) else answer


def _pieces(answer: Streamed) -> Iterator[bytes]:
    waiting = bytearray(b"{%b:[" % orjson.dumps(answer.key))
    separator = b""
    for item in map(orjson.dumps, answer.items):
        waiting += separator
        separator = b","
        if len(waiting) + len(item) < _PIECE_BYTES:
            waiting += item
            continue
        yield bytes(waiting)
        waiting.clear()
        # In slices, because the server copies each piece to frame it.
        for start in range(0, len(item), _PIECE_BYTES):
            yield item[start : start + _PIECE_BYTES]
        # Under gevent, this lets the worker's other requests have their turn.
        time.sleep(0)
    yield bytes(waiting + b"]}")
