"""Accepts a worker's connections from the system's queue, which all workers share.

A flood must not wait in that queue: there no request can be refused, and no probe can pass others.
"""

import socket
from collections.abc import Callable
from functools import partial
from typing import Any

import gevent
from gevent.server import StreamServer

_SECONDS_BETWEEN_LOOKS = 0.01


class Listener(StreamServer):
    max_accept = 1
    """In one round of the event loop. One at a time spreads a client's pool over the workers."""

    def __init__(self, listening: socket.socket, handle: Callable[..., None], most: int) -> None:
        # A pool would start and end only about 25 handlers a round. Timers have no such limit.
        super().__init__(listening, handle, spawn=partial(gevent.spawn_later, 0))
        self._most = most
        self.open_connections = 0

    def full(self) -> bool:
        return self.open_connections >= self._most

    def do_read(self) -> Any:
        accepted = super().do_read()
        self.open_connections += bool(accepted)
        # gevent reads max_accept once a round, so it doubles for as long as more connections wait.
        self.max_accept = self.max_accept + 1 if accepted else max(self.max_accept // 2, 1)
        return accepted

    def do_close(self, sock: Any, *args: Any) -> None:
        super().do_close(sock, *args)
        self.open_connections -= 1
        if self.started:
            self.start_accepting()

    def drain_and_close(self, backlog: int) -> None:
        """Closing resets the connections that still wait, though their requests have been sent."""
        for _ in range(backlog + 1):
            while self.full():
                gevent.sleep(_SECONDS_BETWEEN_LOOKS)
            if not (accepted := self.do_read()):
                break
            self.do_handle(*accepted)
        self.close()
