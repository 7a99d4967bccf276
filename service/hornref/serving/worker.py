"""gunicorn's gevent worker, with no wait that lasts for ever and no log line that quotes a client.

gevent, because a few stalled connections are enough to block the sync and thread workers.
Each override has a test in tests/serving that fails without it.
"""

import signal
import socket
import sys
from contextlib import closing, nullcontext, suppress
from time import monotonic
from typing import Any

import gevent
from gunicorn.http import errors, wsgi
from gunicorn.http.body import Body, ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from hornref.monitoring.request_log import RequestLog
from hornref.serving.connections import LARGE_ANSWER_BYTES, Connections
from hornref.serving.fairness import IS_NEW_CONNECTION, yield_to_others
from hornref.serving.listener import Listener
from hornref.serving.master import STOP_SIGNALS
from hornref.serving.messages import (
    LimitedChunkedReader,
    SingleWriteResponse,
    discard_rest,
    error_response,
)
from hornref.wire.problems import http_problem

_SECONDS_PER_BEAT = 0.25
_SECONDS_FOR_A_LAST_REQUEST = 1
_LONGEST_STALL = 75
_REFUSALS = {
    errors.ConfigurationProblem: (404, "The path must begin with the prefix in SCRIPT_NAME."),
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.LimitRequestHeaders: (431, "The headers are too many or too long."),
    errors.ExpectationFailed: (417, "The only expectation that can be met is 100-continue."),
}


class Worker(GeventWorker):  # type: ignore[misc]
    _is_quitting = False

    def init_signals(self) -> None:
        super().init_signals()
        # A closing terminal sends this to every process. It is for the master to act on.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        # The master held these back from before the fork.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def run(self) -> None:
        """gunicorn's own stops accepting when it is full, and waits for idle connections to end."""
        # The last tenth is for new connections, while the old ones that make room for them close.
        self._connections = Connections(self.worker_connections * 9 // 10, self.app.timeouts)
        (listening_socket,) = self.sockets
        listener = Listener(listening_socket, self._serve_connection, self.worker_connections)
        listener.start()
        while self.alive:
            self._beat()
        draining = gevent.spawn(listener.drain_and_close, self.cfg.backlog)
        stopped_at = monotonic()
        deadline = stopped_at + self.cfg.graceful_timeout
        while (draining or listener.open_connections) and monotonic() < deadline:
            if monotonic() > stopped_at + _SECONDS_FOR_A_LAST_REQUEST:
                self._connections.close_idle()
            self._beat()

    def _beat(self) -> None:
        self._connections.make_room()
        self.notify()
        gevent.sleep(_SECONDS_PER_BEAT)

    def _serve_connection(self, client: socket.socket, addr: Any) -> None:
        self._connections.add(client)
        try:
            # gunicorn wants the listener for its address alone, and it may be closed by now.
            self.handle(client, client, addr)
        finally:
            self._connections.remove(client)

    def handle_quit(self, sig: int, frame: Any) -> None:
        # Ctrl-C arrives from the terminal and again from the master. The second would interrupt
        # the exit, with a traceback.
        if not self._is_quitting:
            self._is_quitting = True
            super().handle_quit(sig, frame)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        """Raises StopIteration to have the connection closed, as gunicorn's own does."""
        self._connections.mark_busy(sock)
        # gunicorn times the headers only. A body or a reader can stall as well.
        sock.settimeout(min(self.cfg.keepalive, _LONGEST_STALL))
        if isinstance(req.body.reader, ChunkedReader):
            req.body = Body(LimitedChunkedReader(req, req.unreader))
        response, environ = wsgi.create(
            req, sock, addr, listener_name, self.cfg, response_class=SingleWriteResponse
        )
        environ[IS_NEW_CONNECTION] = req.req_number == 1
        try:
            pieces = self.wsgi(environ, response.start_response)
            with closing(pieces) if hasattr(pieces, "close") else nullcontext():
                # Told to keep a connection that is about to close, a client would lose a request.
                if not self._connections.may_be_reused(sock) or req.body.failed or not self.alive:
                    response.force_close()
                length = response.response_length or 0
                is_large = length > LARGE_ANSWER_BYTES
                with self._connections.sending(sock, length) if is_large else nullcontext():
                    for piece in pieces:
                        response.write(piece)
            response.close()
        except OSError:
            # The client stalled or left, or the app broke its answer off.
            raise StopIteration from None
        self._connections.mark_idle(sock)
        if not discard_rest(req.body) or response.should_close():
            raise StopIteration
        # An idle connection may be kept for longer than a stalled one.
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
