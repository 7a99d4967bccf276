"""Server-sent events for the open pages, by topic. They also show who is connected."""

import os
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

import gevent
import orjson
from gevent.queue import Empty, Queue

from hornref.engine.state import Json
from hornref.table.game.refusal import Refusal
from hornref.table.live.timekeeping import TableTime
from hornref.words.language import Language

MAX_STREAMS = 4000
MAX_PER_ADDRESS = 2000
"""A hall is one address: 500 players with a few tabs each, and its desks and projectors."""
MAX_PER_BROWSER = 4
"""Over HTTP/1.1 a browser opens six connections to a host. Two are left free for its moves."""
_MAX_BACKLOG = 200
_SECONDS_BETWEEN_PINGS = 1
"""A page takes three seconds of silence for a dead connection (static/shared/stream.js)."""
_SECONDS_WITHOUT_A_REPORT = 15
"""A page reports every five. The connection of a phone that sleeps often just goes quiet."""

GONE = b"event: gone\ndata: {}\n\n"
_PAUSED = b"event: paused\ndata: {}\n\n"


class Revision(NamedTuple):
    """One version of a topic, and how to render it: for a browser, and in the pings after that."""

    version: int
    message: Callable[[str | None, Language], Json]
    ping: Callable[[], Json]


@dataclass(eq=False)
class Stream:
    topic: str
    latest: Revision
    browser: str | None
    language: Language
    address: str
    connection: socket.socket
    page: str | None
    """The id under which the page reports that it is there. Without one, its socket decides."""
    is_visible: bool
    heard_at: float = 0
    messages: "Queue[bytes | None]" = field(default_factory=Queue)
    _last_digest: bytes = field(default=b"", init=False)

    def send(self, revision: Revision) -> None:
        """A change that this page cannot see is not sent to it."""
        self.latest = revision
        message = _data(revision.message(self.browser, self.language))
        if (digest := blake2b(message).digest()) != self._last_digest:
            self._last_digest = digest
            self.messages.put(message)

    def __iter__(self) -> Iterator[bytes]:
        while True:
            try:
                message = self.messages.get(timeout=_SECONDS_BETWEEN_PINGS)
            except Empty:
                # A ping must not overtake a message that came just as the wait ended.
                if not self.messages.empty():
                    continue
                message = b"event: ping\n" + _data(self.latest.ping())
            if message is None:
                return
            yield message

    def has_hung_up(self) -> bool:
        """A page sends nothing after its request, so all there can be to read is the end."""
        try:
            # gevent's sockets do not block underneath, and reading this way does not yield.
            return not os.read(self.connection.fileno(), 1)
        except BlockingIOError:
            return False
        except OSError:
            return True


class _Groups:
    """Streams by something that they share, so that no request has to look through a whole hall."""

    def __init__(self) -> None:
        self._members: dict[str | None, dict[Stream, None]] = {}

    def add(self, key: str | None, stream: Stream) -> None:
        self._members.setdefault(key, {})[stream] = None

    def remove(self, key: str | None, stream: Stream) -> None:
        del self._members[key][stream]
        if not self._members[key]:
            del self._members[key]

    def oldest_first(self, key: str | None) -> list[Stream]:
        return list(self._members.get(key, ()))

    def count(self, key: str | None) -> int:
        return len(self._members.get(key, ()))


class Streams:
    def __init__(self, time: TableTime, linger: float) -> None:
        """A browser counts as connected for `linger` seconds more, in which a page can reload."""
        self._time, self._linger = time, linger
        self._oldest_first: dict[Stream, None] = {}
        self._by_topic = _Groups()
        self._by_browser = _Groups()
        self._by_address = _Groups()
        self._connected = Counter[tuple[str, str | None]]()
        self.on_lost: Callable[[str, str | None], None] = lambda topic, browser: None
        """Is told of a browser whose page was visible when it went quiet."""

    def is_connected(self, topic: str, browsers: list[str]) -> bool:
        return any((topic, browser) in self._connected for browser in browsers)

    def is_looking(self, topic: str, browsers: list[str]) -> bool:
        return any(
            stream.topic == topic and stream.is_visible and not stream.has_hung_up()
            for browser in browsers
            for stream in self._by_browser.oldest_first(browser)
        )

    def open(self, stream: Stream) -> None:
        """Its revision must be fresh, so that no change falls between that and the next."""
        self._make_room(stream)
        self._oldest_first[stream] = None
        for groups, key in self._groups_of(stream):
            groups.add(key, stream)
        self._connected[stream.topic, stream.browser] += 1
        stream.heard_at = self._time.now()
        stream.send(stream.latest)

    def hear(self, topic: str, browser: str | None, page: str, is_visible: bool) -> None:
        for stream in self._by_browser.oldest_first(browser):
            if (stream.topic, stream.page) == (topic, page):
                stream.heard_at, stream.is_visible = self._time.now(), is_visible

    def publish(self, topic: str, revision: Revision) -> None:
        for stream in self._by_topic.oldest_first(topic):
            if stream.messages.qsize() >= _MAX_BACKLOG:
                # If the page is still there, it connects again and starts afresh.
                self.close(stream)
            # A stream that opened while this version was on its way to the disk has it already.
            elif stream.latest.version != revision.version:
                stream.send(revision)

    def close_the_dead(self) -> None:
        # No page can report to a table that is suspended, so that time does not count.
        cutoff = self._time.now() - _SECONDS_WITHOUT_A_REPORT
        for stream in list(self._oldest_first):
            if stream.has_hung_up():
                self.close(stream)
            elif stream.page and max(stream.heard_at, self._time.resumed_at) < cutoff:
                self.close(stream)
                if stream.is_visible:
                    self.on_lost(stream.topic, stream.browser)

    def close(self, stream: Stream, final_message: bytes | None = None) -> None:
        if stream not in self._oldest_first:
            return
        del self._oldest_first[stream]
        for groups, key in self._groups_of(stream):
            groups.remove(key, stream)
        gevent.spawn_later(self._linger, self._disconnect, (stream.topic, stream.browser))
        if final_message:
            stream.messages.put(final_message)
        stream.messages.put(None)

    def close_topic(self, topic: str) -> None:
        for stream in self._by_topic.oldest_first(topic):
            self.close(stream, GONE)

    def close_all(self) -> None:
        for stream in list(self._oldest_first):
            self.close(stream)

    def _make_room(self, new: Stream) -> None:
        own = self._by_browser.oldest_first(new.browser) if new.browser else []
        for old in own:
            if (new.page and old.page == new.page) or old.has_hung_up():
                self.close(old)
        own = [old for old in own if old in self._oldest_first]
        for old in own[: max(0, len(own) + 1 - MAX_PER_BROWSER)]:
            self.close(old, _PAUSED)
        neighbours = self._by_address.count(new.address)
        if neighbours >= MAX_PER_ADDRESS or len(self._oldest_first) >= MAX_STREAMS:
            raise Refusal(429, "Too many pages are open on this table. Try again later.")

    def _groups_of(self, stream: Stream) -> list[tuple[_Groups, str | None]]:
        return [
            (self._by_topic, stream.topic),
            (self._by_browser, stream.browser),
            (self._by_address, stream.address),
        ]

    def _disconnect(self, who: tuple[str, str | None]) -> None:
        self._connected[who] -= 1
        if not self._connected[who]:
            del self._connected[who]


def _data(value: Json) -> bytes:
    return b"data: " + orjson.dumps(value) + b"\n\n"
