"""A pool of processes for bots, which Ctrl-C does not reach and which end with their owner."""

import errno
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

_UNWRITABLE = (errno.EROFS, errno.ENOSPC, errno.EACCES, errno.ENOENT, errno.ENOSYS)


class ProcessPool(ProcessPoolExecutor):
    def __init__(self, size: int, initializer: Callable[[], None] | None = None) -> None:
        # A forked process would keep its owner's port and file locks.
        spawn = multiprocessing.get_context("spawn")
        try:
            with _starting_processes():
                super().__init__(size, spawn, _start, (initializer,))
        except OSError as error:
            if error.errno in _UNWRITABLE:
                # The pool's semaphores are files there, but the error names no file.
                error.filename = "/dev/shm"
            raise

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with _starting_processes():
            return super().submit(function, *args, **kwargs)


@contextmanager
def _starting_processes() -> Iterator[None]:
    # Without this, a new Python would take a random.py in the working folder for its own.
    os.putenv("PYTHONSAFEPATH", "1")
    # A new process inherits the mask, so Ctrl-C cannot break its imports.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        os.unsetenv("PYTHONSAFEPATH")
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(initializer: Callable[[], None] | None) -> None:
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    Thread(target=_end_with_the_owner, daemon=True).start()
    if initializer:
        initializer()


def _end_with_the_owner() -> None:
    """By itself, a pool's process does not notice that its owner was killed."""
    multiprocessing.parent_process().join()  # type: ignore[union-attr]
    os._exit(1)
