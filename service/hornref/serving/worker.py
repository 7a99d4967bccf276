"""gunicorn's gevent worker, with no wait that lasts for ever and no log line that quotes a client.

gevent, because a few stalled connections are enough to block the sync and thread workers.
"""

import gc
import signal
import socket
import sys
from contextlib import suppress
from itertools import count
from types import SimpleNamespace
from typing import Any

import orjson
from gunicorn.http import errors, wsgi
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from hornref.api.answers import yield_to_others
from hornref.api.telemetry import REQUEST_ID_HEADER, Entry
from hornref.serving.server import STOP_SIGNALS
from hornref.wire.limits import MAX_BODY_BYTES, MAX_CHUNKS
from hornref.wire.problems import TOO_LARGE, Problem, http_problem

_REFUSALS = {
    errors.LimitRequestLine: (414, "The request line is too long."),
    errors.LimitRequestHeaders: (431, "The headers are too many or too long."),
    errors.ExpectationFailed: (417, "The only expectation that can be met is 100-continue."),
}
_READ_BYTES = 64 * 1024
_MOST_READS_DISCARDED = 16 * MAX_BODY_BYTES // _READ_BYTES
_CHUNKS_PER_TURN = 1000
_OBJECTS_PER_COLLECTION = 20_000


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._idle: set[socket.socket] = set()
        self._is_last_call = self._is_quitting = False

    def init_signals(self) -> None:
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

    def run(self) -> None:
        # What is loaded by now stays for good, so the collector need not look at it again.
        gc.freeze()
        # A large request makes many objects and no cycles. At Python's usual pace, looking through
        # them again and again takes up to half of its time.
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        # gunicorn has no setting for the class of its responses.
        wsgi.Response, _Response.worker = _Response, self
        super().run()

    def notify(self) -> None:
        """Called once a second, during a graceful stop too."""
        super().notify()
        # gunicorn would wait for idle connections as if they were requests. They get one more
        # second, for a request that is on its way.
        if self._is_last_call:
            for client in self._idle:
                # Through a copy, so that the reader meets an ordinary end. On the socket itself
                # gevent would throw an error at it, which gunicorn logs with a traceback.
                with suppress(OSError), client.dup() as copy:
                    copy.shutdown(socket.SHUT_RD)
        self._is_last_call = not self.alive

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
        sock.settimeout(self.cfg.keepalive or None)
        if isinstance(reader := req.body.reader, ChunkedReader):
            _ration_chunks(reader)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except (TimeoutError, ConnectionAbortedError):
            req.body.failed = True
        finally:
            self._idle.add(sock)
            is_reusable = _discard_rest(req.body)
        if not is_reusable:
            raise StopIteration
        sock.settimeout(None)
        # gevent switches only at a wait. A client whose next request is always there already
        # would keep the worker to itself.
        yield_to_others()

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """gunicorn's own would log the offending line, which can be a key or part of a body."""
        if not isinstance(exc, Exception):
            return
        entry = Entry(sys.stderr)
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
            client.sendall(_last_words(http_problem(entry.status, detail), entry.id))


class _Response(wsgi.Response):  # type: ignore[misc]
    worker: Worker
    sock: Any

    def default_headers(self) -> Any:
        # Told to keep a connection that is about to close, a client would lose its next request.
        if self.req.body.failed or not self.worker.alive:
            self.force_close()
        return super().default_headers()

    def write(self, arg: bytes) -> None:
        """Sends the headers and the start of the body in one call, where gunicorn makes two.

        A proxy that has the headers can no longer turn to another replica if this one dies.
        """
        if self.headers_sent:
            super().write(arg)
            return
        pieces: list[bytes] = []
        client, self.sock = self.sock, SimpleNamespace(sendall=pieces.append)
        try:
            super().write(arg)
        finally:
            self.sock = client
        client.sendall(b"".join(pieces))


def _ration_chunks(reader: Any) -> None:
    """A body of the largest size in chunks of one byte would take many seconds to read."""
    read_size, counter = reader.parse_chunk_size, count(1)

    def counting(*args: Any, **kwargs: Any) -> tuple[int, bytes]:
        size, rest = read_size(*args, **kwargs)
        number = next(counter)
        if size and number > MAX_CHUNKS:
            detail = f"The body comes in more than {MAX_CHUNKS:,} chunks. Send larger ones."
            raise TOO_LARGE.at("limit_exceeded", (), detail)
        if number % _CHUNKS_PER_TURN == 0:
            yield_to_others()
        return size, rest

    reader.parse_chunk_size = counting


def _discard_rest(body: Any) -> bool:
    """Read what is left of a refused body, or the client may get a reset and miss the answer.

    Returns whether it came to the end.
    """
    if body.failed:
        return False
    try:
        for _ in range(_MOST_READS_DISCARDED):
            if not body.read(_READ_BYTES):
                return True
            yield_to_others()
    except (OSError, errors.ParseException, Problem):
        pass
    return False


def _last_words(problem: Problem, request_id: str) -> bytes:
    body = orjson.dumps(problem.body)
    head = (
        f"HTTP/1.1 {problem.body['status']} {problem.body['title']}\r\n"
        "Connection: close\r\n"
        "Content-Type: application/problem+json\r\n"
        f"Content-Length: {len(body)}\r\n"
        f"{REQUEST_ID_HEADER}: {request_id}\r\n\r\n"
    )
    return head.encode() + body
