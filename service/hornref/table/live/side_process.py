"""A process beside the worker, for work that would hold up every game."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from io import BytesIO
from threading import Lock
from typing import Any, TypeVar

from hornref.processes import ProcessPool

T = TypeVar("T")

# A read or write that waits on the pool's pipes stalls every greenlet, for as long as the process
# is starting, stopped or short of a core. One message of this size passes them without waiting.
_PIECE_BYTES = 15_000


class ProcessFailed(Exception):
    """The message names the kind of fault, and no card."""


class SideProcess:
    """Started by the first call, and again if it has ended. It works on one call at a time."""

    def __init__(self, initializer: Callable[[], None] | None = None) -> None:
        self._initializer = initializer
        self._pool: ProcessPool | None = None
        self._lock = Lock()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        job = pickle.dumps((function, arguments))
        with self._lock:
            # Twice, since the process may have been killed after its last answer.
            for _ in range(2):
                try:
                    self._pool = self._pool or ProcessPool(1, self._initializer)
                    answer: T = pickle.loads(_exchange(self._pool, job))
                    return answer
                except BrokenExecutor:
                    self._pool = None
                except OSError as error:
                    raise ProcessFailed(str(error)) from None
        raise ProcessFailed("its process ended")


def _exchange(pool: ProcessPool, job: bytes) -> bytes:
    pieces = []
    for start in range(0, len(job), _PIECE_BYTES):
        piece = job[start : start + _PIECE_BYTES]
        pieces = [pool.submit(_receive, piece, start, len(job)).result()]
    while len(pieces[-1]) == _PIECE_BYTES:
        pieces.append(pool.submit(_next_piece).result())
    return b"".join(pieces)


# The rest runs in the side process.

_job, _answer = bytearray(), BytesIO()


def _receive(piece: bytes, start: int, length: int) -> bytes:
    """After the job's last piece, does it and gives the first piece of its answer."""
    global _answer
    _job[start:] = piece
    if len(_job) < length:
        return b""
    try:
        function, arguments = pickle.loads(_job)
        _answer = BytesIO(pickle.dumps(function(*arguments)))
    except Exception as error:
        raise ProcessFailed(type(error).__name__) from None
    return _next_piece()


def _next_piece() -> bytes:
    return _answer.read(_PIECE_BYTES)
