"""A worker's connections, and which of them gives way when there are too many."""

import socket
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from hornref.api import metrics
from hornref.api.answers import MOST_BYTES_HELD
from hornref.serving.patience import Patience

LARGE_ANSWER_BYTES = 64 * 1024
_MOST_BYTES_UNREAD = 48 * 1024 * 1024
_SECONDS_TO_SPEAK = 0.25


class Connections:
    def __init__(self, most: int, patience: Patience) -> None:
        self._most, self._patience = most, patience
        self._retires_at: dict[socket.socket, float] = {}
        # Those that are not being answered, in the order of the time from which they give way.
        self._idle: OrderedDict[socket.socket, float] = OrderedDict()
        self._asking: OrderedDict[socket.socket, float] = OrderedDict()
        self._unread: dict[socket.socket, int] = {}

    def add(self, client: socket.socket) -> None:
        self._retires_at[client] = monotonic() + self._patience.connection_age
        self.now_idle(client)
        self.make_room()

    def remove(self, client: socket.socket) -> None:
        for clients in (self._retires_at, self._idle, self._asking):
            clients.pop(client, None)

    def now_idle(self, client: socket.socket) -> None:
        self._idle[client] = monotonic() + _SECONDS_TO_SPEAK

    def now_asking(self, client: socket.socket) -> None:
        """One that is still asking after longer than any queue allows has stalled in its body."""
        self._idle.pop(client, None)
        self._asking[client] = monotonic() + 2 * self._patience.max_wait

    def now_answered(self, client: socket.socket) -> bool:
        """Returns whether the connection may be used again.

        In time it may not, so that a client with a pool of them comes to reach new replicas.
        """
        self._asking.pop(client, None)
        return len(self._retires_at) <= self._most and monotonic() < self._retires_at.get(client, 0)

    def make_room(self) -> None:
        for clients in (self._idle, self._asking):
            while len(self._retires_at) > self._most and clients:
                oldest, gives_way_at = next(iter(clients.items()))
                if monotonic() < gives_way_at:
                    break
                self.remove(oldest)
                _shut(oldest, socket.SHUT_RD)
                metrics.CUT.add("too_many")

    @contextmanager
    def sending(self, client: socket.socket, length: int) -> Iterator[None]:
        """Large answers that nobody reads must not fill the memory. The oldest is broken off."""
        self._unread[client] = min(length, MOST_BYTES_HELD)
        while sum(self._unread.values()) > _MOST_BYTES_UNREAD:
            oldest = next(iter(self._unread))
            del self._unread[oldest]
            _shut(oldest, socket.SHUT_RDWR)
            metrics.CUT.add("slow_reader")
        try:
            yield
        finally:
            self._unread.pop(client, None)

    def close_idle(self) -> None:
        for client in self._idle:
            _shut(client, socket.SHUT_RD)


def _shut(client: socket.socket, how: int) -> None:
    """Through a copy, so that a reader meets an ordinary end, after whatever has arrived.

    On the socket itself gevent would throw an error at it, which gunicorn logs with a traceback.
    """
    with suppress(OSError), client.dup() as copy:
        copy.shutdown(how)
