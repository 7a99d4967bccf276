"""Opens the SQLite file, and refuses one that this release must not write to."""

import fcntl
import os
import shutil
import socket
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from hornref.table.storage.migrations import APPLICATION_ID, FORMAT, migrate
from hornref.text.files import replacing

_SECONDS_TO_WAIT_FOR_THE_LOCK = 3
_BYTES_FOR_A_SAVE = 256 * 1024


class UnusableDatabase(Exception):
    """The message names the file, the cause and what to do."""


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Check and migrate the file, and keep other tables off it.

    A forked worker shares the lock, so it holds until both the master and the worker have ended.
    filelock would drop it in the worker.
    """
    try:
        _refuse_if_unknown(path)
        # A lock on the database itself would get in the way of SQLite's own on some systems.
        lock = os.open(f"{path.resolve()}-lock", os.O_CREAT | os.O_RDWR, 0o600)
    except (OSError, sqlite3.Error) as error:
        raise _cannot_use(path, error) from None
    try:
        _take(lock, path)
        _prepare(path)
        yield
    finally:
        os.close(lock)


def connect(path: Path) -> sqlite3.Connection:
    # Waiting for a lock stalls every table, so the wait is short.
    connection = sqlite3.connect(path, timeout=1)
    connection.execute("PRAGMA foreign_keys = ON")
    # A commit then outlives a killed process. disk.py makes it outlive a power cut too.
    connection.execute("PRAGMA synchronous = NORMAL")
    # On macOS, a plain sync stops at the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def is_disk_full(path: Path) -> bool:
    try:
        return shutil.disk_usage(path.resolve().parent).free < _BYTES_FOR_A_SAVE
    except OSError:
        return False


def back_up(path: Path, copy: Path) -> None:
    """Copy the database as it is at one moment, whether or not a table is using it."""
    if not path.exists():
        raise UnusableDatabase(f"There is no database at {path}. Name it with --db.")
    if copy.exists():
        raise UnusableDatabase(f"{copy} exists, and was left as it is. Name a new file.")
    try:
        _refuse_if_unknown(path)
        with (
            replacing(copy, 0o600) as draft,
            closing(sqlite3.connect(path)) as source,
            closing(connect(draft)) as target,
        ):
            source.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"Cannot copy {path} to {copy}: {_cause(error)}.") from None


def _refuse_if_unknown(path: Path) -> None:
    if not path.exists():
        return
    foreign = UnusableDatabase(
        f"{path} is not a database of hornref table, and was left as it is. "
        "Name another file with --db."
    )
    with closing(sqlite3.connect(path)) as connection:
        try:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise foreign from None
            raise
    # SQLite takes a file of one byte for an empty database.
    if (owner, found, tables) == (0, 0, 0) and path.stat().st_size != 1:
        return
    if owner != APPLICATION_ID:
        raise foreign
    if found > FORMAT:
        raise UnusableDatabase(
            f"{path} has format {found}, and this release reads format {FORMAT}. "
            "Upgrade hornref, or name another file with --db."
        )


def _take(lock: int, path: Path) -> None:
    # The worker of a table that was killed a moment ago may still be on its way out.
    give_up_at = time.monotonic() + _SECONDS_TO_WAIT_FOR_THE_LOCK
    while True:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            break
        except BlockingIOError:
            if time.monotonic() > give_up_at:
                raise UnusableDatabase(
                    f"{path} is in use by another hornref table. "
                    f"Stop {_holder(lock)}, or name another file with --db."
                ) from None
            time.sleep(0.1)
    # The holder's name is only for that message, so a full disk is no reason to stop.
    with suppress(OSError):
        os.ftruncate(lock, 0)
        os.pwrite(lock, f"{os.getpid()} {socket.gethostname()}".encode(), 0)


def _holder(lock: int) -> str:
    process, _, machine = os.pread(lock, 300, 0).decode(errors="replace").partition(" ")
    if not process.isdecimal():
        return "that one"
    if machine != socket.gethostname():
        return f"process {process} on {machine}"
    return f"process {process} (kill {process})"


def _prepare(path: Path) -> None:
    try:
        # The table that held the lock may have been of a later release.
        _refuse_if_unknown(path)
        # Only its owner may read the file, since it shows every hand.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            migrate(connection)
    except (OSError, sqlite3.Error) as error:
        raise _cannot_use(path, error) from None


def _cannot_use(path: Path, error: Exception) -> UnusableDatabase:
    # SQLite may call a full disk an I/O error, or a file that cannot be opened.
    if is_disk_full(path):
        return UnusableDatabase(
            f"Cannot use {path}: its disk is full. Make room, or name another file with --db."
        )
    return UnusableDatabase(
        f"Cannot use {path}: {_cause(error)}. "
        "The file and its folder must be writable; --db names another."
    )


def _cause(error: Exception) -> object:
    return error.strerror if isinstance(error, OSError) else error
