"""Opens the SQLite file, and refuses one that this release must not write to."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"horn")
_SECONDS_TO_WAIT_FOR_THE_LOCK = 3

_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    status TEXT NOT NULL,
    changed_at REAL NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX games_by_age ON games (changed_at);
CREATE TABLE seats (
    browser TEXT NOT NULL,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (game, browser)
);
CREATE INDEX seats_by_browser ON seats (browser);
CREATE TABLE actions (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    player TEXT NOT NULL,
    type TEXT NOT NULL,
    action TEXT NOT NULL,
    UNIQUE (game, step, player, type)
);
CREATE TABLE bot_events (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    player TEXT NOT NULL,
    event TEXT NOT NULL
);
CREATE INDEX bot_events_by_player ON bot_events (game, player);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class UnusableDatabase(Exception):
    """The message names the file, the cause and what to do."""


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Make sure of the file, and keep other tables off it. Forked workers share the claim."""
    try:
        is_new = _is_new(path)
        # A lock on the database itself would get in the way of SQLite's own on some systems.
        lock = os.open(f"{path.resolve()}-lock", os.O_CREAT | os.O_RDWR, 0o600)
    except (OSError, sqlite3.Error) as error:
        raise _cannot_use(path, error) from None
    try:
        _take(lock, path)
        _prepare(path, is_new and _is_new(path))
        yield
    finally:
        os.close(lock)


def connect(path: Path) -> sqlite3.Connection:
    # Waiting for a lock stalls every table, so the wait is short.
    connection = sqlite3.connect(path, timeout=1)
    connection.execute("PRAGMA foreign_keys = ON")
    # A commit then outlives a killed process. disk.py makes it outlive a power cut too.
    connection.execute("PRAGMA synchronous = NORMAL")
    return connection


def _is_new(path: Path) -> bool:
    if not path.exists():
        return True
    foreign = UnusableDatabase(
        f"{path} is not a database of hornref table, and was left as it is. "
        "Name another file with --db."
    )
    with closing(sqlite3.connect(path)) as connection:
        try:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            (service,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise foreign from None
            raise
    # SQLite takes a file of one byte for an empty database.
    if (owner, found, service) == (0, 0, 0) and path.stat().st_size != 1:
        return True
    if owner != _APPLICATION_ID:
        raise foreign
    if found > FORMAT:
        raise UnusableDatabase(
            f"{path} has format {found}, and this release reads format {FORMAT}. "
            "Upgrade hornref, or name another file with --db."
        )
    return False


def _take(lock: int, path: Path) -> None:
    # The worker of a table that was killed a moment ago may still be on its way out.
    give_up_at = time.monotonic() + _SECONDS_TO_WAIT_FOR_THE_LOCK
    while True:
        try:
            return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() > give_up_at:
                raise UnusableDatabase(
                    f"{path} is in use by another hornref table. "
                    "Stop that one, or name another file with --db."
                ) from None
            time.sleep(0.1)


def _prepare(path: Path, is_new: bool) -> None:
    try:
        # The file shows every hand.
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        with closing(connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if is_new:
                connection.executescript(_SCHEMA)
    except (OSError, sqlite3.Error) as error:
        raise _cannot_use(path, error) from None


def _cannot_use(path: Path, error: Exception) -> UnusableDatabase:
    cause = error.strerror if isinstance(error, OSError) else error
    return UnusableDatabase(
        f"Cannot use {path}: {cause}. The file and its folder must be writable; --db names another."
    )
