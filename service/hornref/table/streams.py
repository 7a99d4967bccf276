"""Pushes snapshots to the open pages, as server-sent events."""

import os
import socket
from collections.abc import Iterator
from dataclasses import dataclass, field

import orjson
from gevent.queue import Empty, Queue

from hornref.table.game import Game
from hornref.table.snapshots import NO_NEWS, News, snapshot
from hornref.wire.problems import http_problem

MAX_STREAMS = 4000
MAX_PER_ADDRESS = 500
MAX_PER_BROWSER = 4
"""Over HTTP/1.1 a browser opens six connections to a host. Two are left free for its moves."""
_MAX_BACKLOG = 200
_SECONDS_BETWEEN_PINGS = 15

GONE = b"event: gone\ndata: {}\n\n"
_PAUSED = b"event: paused\ndata: {}\n\n"
_PING = b"event: ping\ndata: {}\n\n"


@dataclass(eq=False)
class Stream:
    game_id: str
    browser: str | None
    address: str
    connection: socket.socket | None
    first_version: int = 0
    messages: "Queue[bytes | None]" = field(default_factory=Queue)

    def has_hung_up(self) -> bool:
        """A page sends nothing after its request, so all there can be to read is the end."""
        if self.connection is None:
            return False
        try:
            # gevent's sockets do not block underneath, and reading this way does not yield.
            return not os.read(self.connection.fileno(), 1)
        except BlockingIOError:
            return False
        except OSError:
            return True


class Streams:
    def __init__(self) -> None:
        self._by_game: dict[str, list[Stream]] = {}
        self._oldest_first: dict[Stream, None] = {}

    def make_room(self, new: Stream) -> None:
        own = [old for old in self._oldest_first if new.browser and old.browser == new.browser]
        for old in own:
            if old.has_hung_up():
                self.close(old)
        own = [old for old in own if old in self._oldest_first]
        for old in own[: max(0, len(own) + 1 - MAX_PER_BROWSER)]:
            self.close(old, _PAUSED)
        neighbours = sum(old.address == new.address for old in self._oldest_first)
        if neighbours >= MAX_PER_ADDRESS or len(self._oldest_first) >= MAX_STREAMS:
            raise http_problem(429, "Too many pages are open on this table. Try again later.")

    def open(self, stream: Stream, game: Game) -> None:
        """The game must be freshly loaded, so that no change falls between it and the next push."""
        self._by_game.setdefault(game.id, []).append(stream)
        self._oldest_first[stream] = None
        stream.first_version = game.version
        stream.messages.put(_message(game, stream.browser, NO_NEWS))

    def read(self, stream: Stream) -> Iterator[bytes]:
        while True:
            try:
                message = stream.messages.get(timeout=_SECONDS_BETWEEN_PINGS)
            except Empty:
                message = _PING
            if message is None:
                return
            yield message

    def push(self, game: Game, news: News) -> None:
        for stream in list(self._by_game.get(game.id, ())):
            # It opened while this version was on its way to the disk, and has it already.
            if stream.first_version == game.version:
                continue
            if stream.messages.qsize() < _MAX_BACKLOG:
                stream.messages.put(_message(game, stream.browser, news))
            else:
                # If the page is still there, it connects again and starts from a fresh snapshot.
                self.close(stream)

    def close(self, stream: Stream, final_message: bytes | None = None) -> None:
        if stream not in self._oldest_first:
            return
        del self._oldest_first[stream]
        self._by_game[stream.game_id].remove(stream)
        if not self._by_game[stream.game_id]:
            del self._by_game[stream.game_id]
        if final_message:
            stream.messages.put(final_message)
        stream.messages.put(None)

    def close_game(self, game_id: str) -> None:
        for stream in list(self._by_game.get(game_id, ())):
            self.close(stream, GONE)

    def close_all(self) -> None:
        for stream in list(self._oldest_first):
            self.close(stream)


def _message(game: Game, browser: str | None, news: News) -> bytes:
    return b"data: " + orjson.dumps(snapshot(game, browser, news)) + b"\n\n"
