"""A worker's connections, and which of them gives way when there are too many."""

import socket
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from hornref.api import metrics
from hornref.api.answers import MOST_BYTES_HELD

LARGE_ANSWER_BYTES = 64 * 1024
_MOST_BYTES_UNREAD = 48 * 1024 * 1024


class Connections:
    def __init__(self, most: int, max_age: float) -> None:
        self._most, self._max_age = most, max_age
        self._retires_at: dict[socket.socket, float] = {}
        self._is_idle: OrderedDict[socket.socket, bool] = OrderedDict()
        """Those that are not being answered, with the one heard from longest ago first."""
        self._unread: dict[socket.socket, int] = {}

    def add(self, client: socket.socket) -> None:
        if len(self._retires_at) >= self._most and self._is_idle:
            oldest, _ = self._is_idle.popitem(last=False)
            del self._retires_at[oldest]
            _shut(oldest, socket.SHUT_RD)
            metrics.CUT.add("too_many")
        self._retires_at[client] = monotonic() + self._max_age
        self._is_idle[client] = True

    def remove(self, client: socket.socket) -> None:
        self._retires_at.pop(client, None)
        self._is_idle.pop(client, None)

    def heard_from(self, client: socket.socket, *, is_idle: bool) -> None:
        if client in self._retires_at:
            self._is_idle[client] = is_idle
            self._is_idle.move_to_end(client)

    def begin_answer(self, client: socket.socket) -> bool:
        """Returns whether the connection may be used again.

        In time it may not, so that a client with a pool of them comes to reach new replicas.
        """
        self._is_idle.pop(client, None)
        return monotonic() < self._retires_at.get(client, 0)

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
        for client, is_idle in self._is_idle.items():
            if is_idle:
                _shut(client, socket.SHUT_RD)


def _shut(client: socket.socket, how: int) -> None:
    """Through a copy, so that a reader meets an ordinary end, after whatever has arrived.

    On the socket itself gevent would throw an error at it, which gunicorn logs with a traceback.
    """
    with suppress(OSError), client.dup() as copy:
        copy.shutdown(how)
