"""A worker's connections, and which of them to close when there are too many."""

import socket
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from hornref.monitoring import metrics
from hornref.serving.fairness import MOST_BYTES_HELD
from hornref.serving.timeouts import Timeouts

LARGE_ANSWER_BYTES = 64 * 1024
_MOST_BYTES_UNREAD = 48 * 1024 * 1024
_SECONDS_TO_SEND_A_REQUEST = 0.25


class Connections:
    def __init__(self, most: int, timeouts: Timeouts) -> None:
        self._most, self._timeouts = most, timeouts
        self._retires_at: dict[socket.socket, float] = {}
        # Each with the time from which it may be closed to make room, earliest first.
        self._idle: OrderedDict[socket.socket, float] = OrderedDict()
        self._busy: OrderedDict[socket.socket, float] = OrderedDict()
        self._unread: dict[socket.socket, int] = {}

    def add(self, client: socket.socket) -> None:
        self._retires_at[client] = monotonic() + self._timeouts.connection_age
        self.mark_idle(client)
        self.make_room()

    def remove(self, client: socket.socket) -> None:
        for clients in (self._retires_at, self._idle, self._busy):
            clients.pop(client, None)

    def mark_idle(self, client: socket.socket) -> None:
        self._idle[client] = monotonic() + _SECONDS_TO_SEND_A_REQUEST

    def mark_busy(self, client: socket.socket) -> None:
        """A request that has no answer long after any queue would refuse it has stalled."""
        self._idle.pop(client, None)
        self._busy[client] = monotonic() + 2 * self._timeouts.max_wait

    def may_be_reused(self, client: socket.socket) -> bool:
        """Call this once the answer is ready.

        Old connections retire, so that a client with a pool of them comes to reach new replicas.
        """
        self._busy.pop(client, None)
        return len(self._retires_at) <= self._most and monotonic() < self._retires_at.get(client, 0)

    def make_room(self) -> None:
        for clients in (self._idle, self._busy):
            while len(self._retires_at) > self._most and clients:
                oldest, may_close_at = next(iter(clients.items()))
                if monotonic() < may_close_at:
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
    """Shuts a copy of the socket, so that its handler reads what has arrived, and then the end.

    On the socket itself, gevent would raise in the handler, and gunicorn would log a traceback.
    """
    with suppress(OSError), client.dup() as copy:
        copy.shutdown(how)
