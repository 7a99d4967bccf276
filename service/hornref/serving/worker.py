"""gunicorn's gevent worker, with no wait that lasts for ever and no log line that quotes a client.

gevent, because a few stalled connections are enough to block the sync and thread workers.
Each override has a test in tests/serving that fails without it.
"""

import signal
import socket
import sys
from contextlib import closing, suppress
from typing import Any

from gunicorn.http import errors, wsgi
from gunicorn.http.body import Body, ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from hornref.api.answers import yield_to_others
from hornref.api.telemetry import RequestLog
from hornref.serving.messages import (
    LimitedChunkedReader,
    SingleWriteResponse,
    discard_rest,
    error_response,
)
from hornref.serving.server import STOP_SIGNALS
from hornref.wire.problems import http_problem

_REFUSALS = {
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.LimitRequestHeaders: (431, "The headers are too many or too long."),
    errors.ExpectationFailed: (417, "The only expectation that can be met is 100-continue."),
}


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._idle: set[socket.socket] = set()
        self._is_stopping = self._is_quitting = False

    def init_signals(self) -> None:
        """The master held these back from before the fork."""
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def notify(self) -> None:
        """Called once a second, during a graceful stop too."""
        super().notify()
        # gunicorn would wait for idle connections as if they were requests. They get one more
        # second, for a request that is on its way.
        if self._is_stopping:
            for client in self._idle:
                # Through a copy, so that the reader meets an ordinary end. On the socket itself
                # gevent would throw an error at it, which gunicorn logs with a traceback.
                with suppress(OSError), client.dup() as copy:
                    copy.shutdown(socket.SHUT_RD)
        self._is_stopping = not self.alive

    def handle_quit(self, sig: int, frame: Any) -> None:
        # Ctrl-C arrives from the terminal and again from the master. The second would interrupt
        # the exit, with a traceback.
        if not self._is_quitting:
            self._is_quitting = True
            super().handle_quit(sig, frame)

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self._idle.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._idle.discard(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        """Raises StopIteration to have the connection closed, as gunicorn's own does."""
        self._idle.discard(sock)
        # gunicorn times the headers only. A stalled body or reader gets the same patience.
        sock.settimeout(self.cfg.keepalive)
        if isinstance(req.body.reader, ChunkedReader):
            req.body = Body(LimitedChunkedReader(req, req.unreader))
        response, environ = wsgi.create(
            req, sock, addr, listener_name, self.cfg, response_class=SingleWriteResponse
        )
        try:
            with closing(self.wsgi(environ, response.start_response)) as pieces:
                # Told to keep a connection that is about to close, a client would lose a request.
                if req.body.failed or not self.alive:
                    response.force_close()
                for piece in pieces:
                    response.write(piece)
            response.close()
        except OSError:
            # The client stalled or left, or the app broke its answer off.
            raise StopIteration from None
        self._idle.add(sock)
        if not discard_rest(req.body) or response.should_close():
            raise StopIteration
        sock.settimeout(None)
        # gevent switches only at a wait. A client whose next request is always there already
        # would keep the worker to itself.
        yield_to_others()

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """gunicorn's own would log the offending line, which can be a key or part of a body."""
        if not isinstance(exc, Exception):
            return
        entry = RequestLog(sys.stderr)
        # A ValueError before there is a request comes from parsing its target.
        if isinstance(exc, errors.ParseException) or (req is None and isinstance(exc, ValueError)):
            entry.notes["code"] = cause = type(exc).__name__
            unreadable = (400, f"The request is not well-formed HTTP ({cause}).")
            entry.status, detail = _REFUSALS.get(type(exc), unreadable)
        else:
            entry.note_crash(exc)
            detail = f"This is a fault in the server. Its log has more under the id {entry.id}."
        entry.finish()
        with suppress(OSError):
            client.sendall(error_response(http_problem(entry.status, detail), entry.id))
