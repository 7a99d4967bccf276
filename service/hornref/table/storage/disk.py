"""Waits until what has been committed is on the disk, without stalling the other games.

SQLite's `synchronous = FULL` syncs the write-ahead log after each commit, and the whole worker
would wait for it: on a disk that takes 10 ms, a hundred moves a second and no more. Here the same
sync runs in a thread, and all who committed in the meantime share the next one.
"""

import fcntl
import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool


class Disk:
    def __init__(self, database: Path) -> None:
        self._wal_path = f"{database.resolve()}-wal"
        self._thread = ThreadPool(1)
        self._lock = Semaphore()
        self._begun = self._finished = 0

    def sync(self) -> None:
        """Returns after a sync that began after this call."""
        needed = self._begun + 1
        with self._lock:
            if self._finished >= needed:
                return
            self._begun += 1
            if error := self._thread.apply(self._fsync):
                raise sqlite3.OperationalError(f"cannot sync {self._wal_path}: {error.strerror}")
            self._finished = self._begun

    def _fsync(self) -> OSError | None:
        try:
            # Closing a file drops the process's locks on it, but SQLite holds none on this one.
            log = os.open(self._wal_path, os.O_RDWR)
            try:
                _flush(log)
            finally:
                os.close(log)
        except OSError as error:
            return error
        return None


def _flush(descriptor: int) -> None:
    # On macOS, fsync stops at the drive's cache. Some file systems there can do no better.
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):
            fcntl.fcntl(descriptor, full_sync)
            return
    os.fsync(descriptor)
