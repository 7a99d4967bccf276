"""Sends snapshots to the open pages, as server-sent events, and so knows who is connected."""

import os
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import gevent
import orjson
from gevent.queue import Empty, Queue

from hornref.engine.state import Json
from hornref.table.game.model import Game, Seat
from hornref.table.game.news import NO_NEWS, News
from hornref.table.game.snapshots import snapshot
from hornref.table.live.timekeeping import TableTime
from hornref.wire.problems import http_problem

MAX_STREAMS = 4000
MAX_PER_ADDRESS = 500
MAX_PER_BROWSER = 4
"""Over HTTP/1.1 a browser opens six connections to a host. Two are left free for its moves."""
_MAX_BACKLOG = 200
_SECONDS_BETWEEN_PINGS = 1
"""A page takes three seconds of silence for a dead connection (static/room/stream.js)."""
SECONDS_WITHOUT_A_REPORT = 15
"""A page reports every five. The connection of a phone that sleeps often just goes quiet."""

GONE = b"event: gone\ndata: {}\n\n"
_PAUSED = b"event: paused\ndata: {}\n\n"


@dataclass(eq=False)
class Stream:
    game_id: str
    browser: str | None
    address: str
    connection: socket.socket | None
    page: str | None = None
    """The id under which the page reports. Without one, it is there for as long as its socket."""
    is_visible: bool = True
    heard_at: float = 0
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


@dataclass
class _Room:
    game: Game
    """As it was last sent."""
    streams: list[Stream] = field(default_factory=list)


class Streams:
    def __init__(self, time: TableTime, pulse: Callable[[Game], Json], linger: float) -> None:
        """A browser counts as connected for `linger` seconds more, in which a page can reload."""
        self._time, self._pulse, self._linger = time, pulse, linger
        self._rooms: dict[str, _Room] = {}
        self._oldest_first: dict[Stream, None] = {}
        self._connected = Counter[tuple[str, str | None]]()
        self.on_lost: Callable[[Game, str | None], None] = lambda game, browser: None
        """Is told of a browser that seemed to be looking, and has not been."""

    def is_connected(self, game: Game, seat: Seat) -> bool:
        return any((game.id, browser) in self._connected for browser in seat.browsers)

    def is_looking(self, game_id: str, browsers: list[str]) -> bool:
        return any(
            stream.browser in browsers and stream.is_visible and not stream.has_hung_up()
            for stream in self._of(game_id)
        )

    def make_room(self, new: Stream) -> None:
        own = [old for old in self._oldest_first if new.browser and old.browser == new.browser]
        for old in own:
            if (new.page and old.page == new.page) or old.has_hung_up():
                self.close(old)
        own = [old for old in own if old in self._oldest_first]
        for old in own[: max(0, len(own) + 1 - MAX_PER_BROWSER)]:
            self.close(old, _PAUSED)
        neighbours = sum(old.address == new.address for old in self._oldest_first)
        if neighbours >= MAX_PER_ADDRESS or len(self._oldest_first) >= MAX_STREAMS:
            raise http_problem(429, "Too many pages are open on this table. Try again later.")

    def open(self, stream: Stream, game: Game) -> None:
        """The game must be freshly loaded, so that no change falls between it and the next push."""
        room = self._rooms.setdefault(game.id, _Room(game))
        room.streams.append(stream)
        self._oldest_first[stream] = None
        self._connected[game.id, stream.browser] += 1
        stream.first_version, stream.heard_at = game.version, self._time.now()
        stream.messages.put(_message(snapshot(game, stream.browser, self._pulse(game), NO_NEWS)))

    def read(self, stream: Stream) -> Iterator[bytes]:
        while True:
            try:
                message = stream.messages.get(timeout=_SECONDS_BETWEEN_PINGS)
            except Empty:
                if not stream.messages.empty():
                    continue
                pulse = self._pulse(self._rooms[stream.game_id].game)
                message = b"event: ping\n" + _message(pulse)
            if message is None:
                return
            yield message

    def hear(self, game_id: str, browser: str | None, page: str, is_visible: bool) -> None:
        for stream in self._of(game_id):
            if (stream.browser, stream.page) == (browser, page):
                stream.heard_at, stream.is_visible = self._time.now(), is_visible

    def push(self, game: Game, news: News) -> None:
        if game.id not in self._rooms:
            return
        self._rooms[game.id].game = game
        pulse = self._pulse(game)
        for stream in self._of(game.id):
            # It opened while this version was on its way to the disk, and has it already.
            if stream.first_version == game.version:
                continue
            if stream.messages.qsize() < _MAX_BACKLOG:
                stream.messages.put(_message(snapshot(game, stream.browser, pulse, news)))
            else:
                # If the page is still there, it connects again and starts from a fresh snapshot.
                self.close(stream)

    def close_the_dead(self) -> None:
        for stream in list(self._oldest_first):
            if stream.has_hung_up():
                self.close(stream)
            elif stream.page and self._has_gone_quiet(stream):
                game = self._rooms[stream.game_id].game
                self.close(stream)
                if stream.is_visible:
                    self.on_lost(game, stream.browser)

    def close(self, stream: Stream, final_message: bytes | None = None) -> None:
        if stream not in self._oldest_first:
            return
        del self._oldest_first[stream]
        self._rooms[stream.game_id].streams.remove(stream)
        if not self._rooms[stream.game_id].streams:
            del self._rooms[stream.game_id]
        gevent.spawn_later(self._linger, self._disconnect, (stream.game_id, stream.browser))
        if final_message:
            stream.messages.put(final_message)
        stream.messages.put(None)

    def close_game(self, game_id: str) -> None:
        for stream in self._of(game_id):
            self.close(stream, GONE)

    def close_all(self) -> None:
        for stream in list(self._oldest_first):
            self.close(stream)

    def _of(self, game_id: str) -> list[Stream]:
        return list(self._rooms[game_id].streams) if game_id in self._rooms else []

    def _has_gone_quiet(self, stream: Stream) -> bool:
        due = stream.heard_at + SECONDS_WITHOUT_A_REPORT
        return self._time.seconds_until(due, grace=SECONDS_WITHOUT_A_REPORT) < 0

    def _disconnect(self, who: tuple[str, str | None]) -> None:
        self._connected[who] -= 1
        if not self._connected[who]:
            del self._connected[who]


def _message(data: Json) -> bytes:
    return b"data: " + orjson.dumps(data) + b"\n\n"
