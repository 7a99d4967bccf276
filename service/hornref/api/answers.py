"""Writes a route's answer as JSON. A very long one waits for its reader compressed."""

import time
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import orjson

from hornref.engine.state import Json
from hornref.serving.fairness import MOST_BYTES_HELD, yield_to_others

_PIECE_BYTES = 256 * 1024
_SECONDS_PER_YIELD = 0.005
_MANY_EVENTS = 1000
_NO_CHECKSUM = -zlib.MAX_WBITS


class Streamed(NamedTuple):
    """An object with one key, whose list is worked out item by item and is never all in memory."""

    key: str
    items: Iterator[Json]


class Encoded(NamedTuple):
    pieces: Iterable[bytes]
    length: int


def encode(answer: Json | Streamed) -> Encoded:
    """All the work is done on return, so a slow reader holds on to nothing but these bytes."""
    if isinstance(answer, Streamed):
        return _held(_item_by_item(answer))
    if _is_long(answer):
        return _held(in_parts(answer))
    whole = orjson.dumps(answer)
    return Encoded([whole], len(whole)) if len(whole) <= MOST_BYTES_HELD else _held([whole])


def as_json(answer: Json | Streamed) -> Json:
    return {answer.key: list(answer.items)} if isinstance(answer, Streamed) else answer


def in_parts(answer: Json) -> Iterator[bytes]:
    """A long resolution goes view by view: each repeats the events, and all can be 150 MB."""
    # In an outcome of a batch, a view lies three levels down: resolution, views, player.
    return _member_by_member(answer, levels=3 if _is_long(answer) else 0)


def _is_long(answer: Json) -> bool:
    return len(answer.get("resolution", answer).get("events", ())) > _MANY_EVENTS


def _member_by_member(value: object, levels: int) -> Iterator[bytes]:
    if not (levels and value and isinstance(value, dict)):
        yield orjson.dumps(value)
        return
    for index, (key, member) in enumerate(value.items()):
        yield (b",%b:" if index else b"{%b:") % orjson.dumps(key)
        yield from _member_by_member(member, levels - 1)
    yield b"}"


def _item_by_item(answer: Streamed) -> Iterator[bytes]:
    yield b"{%b:[" % orjson.dumps(answer.key)
    yielded_at = time.monotonic()
    for index, item in enumerate(answer.items):
        if index:
            yield b","
        yield from in_parts(item)
        if time.monotonic() - yielded_at > _SECONDS_PER_YIELD:
            yield_to_others()
            yielded_at = time.monotonic()
    yield b"]}"


def _held(parts: Iterable[bytes]) -> Encoded:
    """An answer of an ordinary size stays whole: until it leaves, a proxy can ask elsewhere."""
    packed, plain, length = [], bytearray(), 0
    for part in parts:
        length += len(part)
        for start in range(0, len(part), _PIECE_BYTES):
            plain += part[start : start + _PIECE_BYTES]
            while length > MOST_BYTES_HELD and len(plain) >= _PIECE_BYTES:
                packed.append(zlib.compress(plain[:_PIECE_BYTES], level=1, wbits=_NO_CHECKSUM))
                del plain[:_PIECE_BYTES]
    return Encoded(_unpacked(packed, bytes(plain)), length)


def _unpacked(packed: list[bytes], rest: bytes) -> Iterator[bytes]:
    for piece in packed:
        yield zlib.decompress(piece, _NO_CHECKSUM, _PIECE_BYTES)
        yield_to_others()
    yield rest
