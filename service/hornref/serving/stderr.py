"""Standard error for a server: a write never waits and never fails. What is lost is counted.

A pipe can be full, so a worker hands its lines to a thread that does the waiting. The thread's
tools are imported by name, before gevent replaces them with its own.
"""

import io
import os
import select
import stat
import sys
from _thread import start_new_thread
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from time import monotonic, sleep

from hornref.monitoring import metrics

_MOST_LINES_WAITING = 10_000
_SECONDS_TO_GATHER = 0.01
_SECONDS_TO_FINISH = 0.5


class _Log(io.TextIOBase):
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        # A file needs no reader. With O_NONBLOCK a pipe would need no thread either, but that
        # flag would be set for the shell and for every other program that shares it.
        self._is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        self._master = os.getpid()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._accepted = self._finished = 0

    def fileno(self) -> int:
        return self._descriptor

    def write(self, text: str) -> int:
        line = text.encode(errors="backslashreplace")
        if self._is_file:
            self._send(line)
        elif os.getpid() == self._master:
            self._send_if_there_is_room(line)
        elif self._accepted - self._finished >= _MOST_LINES_WAITING:
            metrics.DROPPED.add()
        else:
            self._accepted += 1
            self._lines.put(line)
            if self._accepted == 1:
                start_new_thread(self._pass_on, ())
        return len(text)

    def finish(self) -> None:
        deadline = monotonic() + _SECONDS_TO_FINISH
        while self._finished < self._accepted and monotonic() < deadline:
            sleep(_SECONDS_TO_GATHER)

    def _pass_on(self) -> None:
        while True:
            lines = [self._lines.get()]
            lines += [self._lines.get() for _ in range(self._lines.qsize())]
            for piece in _atomic_pieces(lines):
                self._send(piece)
            self._finished += len(lines)
            sleep(_SECONDS_TO_GATHER)

    def _send_if_there_is_room(self, data: bytes) -> None:
        """For the master, which must have no thread: forking is unsafe beside one."""
        while data and select.select([], [self._descriptor], [], 0)[1]:
            self._send(data[: select.PIPE_BUF])
            data = data[select.PIPE_BUF :]
        metrics.DROPPED.add(amount=data.count(b"\n"))

    def _send(self, data: bytes) -> None:
        try:
            while data:
                data = data[os.write(self._descriptor, data) :]
        except OSError:
            metrics.DROPPED.add(amount=data.count(b"\n"))


def _atomic_pieces(lines: list[bytes]) -> Iterator[bytes]:
    """Whole lines, in pieces that a pipe does not mix with those of another worker."""
    piece = b""
    for line in lines:
        if len(piece) + len(line) > select.PIPE_BUF:
            yield piece
            piece = b""
        piece += line
    yield piece


@contextmanager
def unblockable_stderr() -> Iterator[None]:
    """For a master and its workers, which all leave this block as they end."""
    original = sys.stderr
    log = sys.stderr = _Log(original.fileno() if original else os.open(os.devnull, os.O_WRONLY))
    try:
        yield
    finally:
        log.finish()
        sys.stderr = original
