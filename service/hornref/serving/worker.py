"""gunicorn's gevent worker, with no wait that lasts for ever and no log line that quotes a client.

gevent, because a few stalled connections are enough to block the sync and thread workers.
Each override has a test in tests/serving that fails without it.
"""

import signal
import socket
import sys
from contextlib import closing, nullcontext, suppress
from functools import partial
from time import monotonic
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import errors, wsgi
from gunicorn.http.body import Body, ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from hornref.api.admission import QUEUES_KEY
from hornref.api.answers import yield_to_others
from hornref.api.telemetry import RequestLog
from hornref.serving.connections import LARGE_ANSWER_BYTES, Connections
from hornref.serving.master import STOP_SIGNALS
from hornref.serving.messages import (
    LimitedChunkedReader,
    SingleWriteResponse,
    discard_rest,
    error_response,
)
from hornref.serving.queues import Queues
from hornref.wire.problems import http_problem

_SECONDS_PER_BEAT = 0.25
_SECONDS_FOR_A_LAST_REQUEST = 1
_LONGEST_STALL = 75
_SWITCH_INTERVAL = 0.0005
_REFUSALS = {
    errors.ConfigurationProblem: (404, "The path must begin with the prefix in SCRIPT_NAME."),
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.LimitRequestHeaders: (431, "The headers are too many or too long."),
    errors.ExpectationFailed: (417, "The only expectation that can be met is 100-continue."),
}


class _SharedListener(StreamServer):
    """One at a time spreads connections over the workers, but is too few for a flood's rounds."""

    def __init__(self, listener: Any, handle: Any, pool: Pool, queues: Queues) -> None:
        self._queues = queues
        super().__init__(listener, handle, spawn=pool)

    @property
    def max_accept(self) -> int:  # type: ignore[override]
        return StreamServer.max_accept if self._queues.is_flooded else 1


class Worker(GeventWorker):  # type: ignore[misc]
    _is_quitting = False

    def init_process(self) -> None:
        """Or all workers would count in the master's block, and lose each other's counts."""
        self.app.start_counting()
        super().init_process()

    def init_signals(self) -> None:
        super().init_signals()
        # A closing terminal sends this to every process. It is for the master to act on.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        # The master held these back from before the fork.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def run(self) -> None:
        """gunicorn's own stops accepting when it is full, and waits for idle connections to end."""
        # After each system call the loop waits this long for the thread of costly requests.
        sys.setswitchinterval(_SWITCH_INTERVAL)
        patience, pool = self.app.patience, Pool(self.worker_connections)
        self._queues = Queues(patience.max_wait)
        # The last tenth is for newcomers, while those that give way to them close.
        self._connections = Connections(self.worker_connections * 9 // 10, patience)
        servers: list[StreamServer] = []
        for listener in self.sockets:
            listener.setblocking(True)
            handle = partial(self.handle, listener)
            if self.cfg.workers > 1:
                servers.append(_SharedListener(listener, handle, pool, self._queues))
            else:
                servers.append(StreamServer(listener, handle, spawn=pool))
            servers[-1].start()
        while self.alive:
            self._connections.make_room()
            self._beat()
        for server in servers:
            server.close()
        stopped_at = monotonic()
        while len(pool) and monotonic() < stopped_at + self.cfg.graceful_timeout:
            if monotonic() > stopped_at + _SECONDS_FOR_A_LAST_REQUEST:
                self._connections.close_idle()
            self._beat()

    def _beat(self) -> None:
        # The loop lives on beside a costly request that hangs. The master must still replace us.
        if self._queues.seconds_on_one_request < 1:
            self.notify()
        gevent.sleep(_SECONDS_PER_BEAT)

    def handle_quit(self, sig: int, frame: Any) -> None:
        # Ctrl-C arrives from the terminal and again from the master. The second would interrupt
        # the exit, with a traceback.
        if not self._is_quitting:
            self._is_quitting = True
            super().handle_quit(sig, frame)

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        self._connections.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._connections.remove(client)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        """Raises StopIteration to have the connection closed, as gunicorn's own does."""
        self._connections.now_asking(sock)
        # gunicorn times the headers only. A body or a reader can stall as well.
        sock.settimeout(min(self.cfg.keepalive, _LONGEST_STALL))
        if isinstance(req.body.reader, ChunkedReader):
            req.body = Body(LimitedChunkedReader(req, req.unreader))
        response, environ = wsgi.create(
            req, sock, addr, listener_name, self.cfg, response_class=SingleWriteResponse
        )
        environ[QUEUES_KEY] = self._queues
        try:
            pieces = self.wsgi(environ, response.start_response)
            with closing(pieces) if hasattr(pieces, "close") else nullcontext():
                # Told to keep a connection that is about to close, a client would lose a request.
                if not self._connections.now_answered(sock) or req.body.failed or not self.alive:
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
        self._connections.now_idle(sock)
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
