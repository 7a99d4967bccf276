"""The parts of the database, on one connection.

No query yields to another greenlet. One that did so inside a transaction would let a second
greenlet in on the same connection.
"""

import sqlite3
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import orjson

from hornref.table.storage import database
from hornref.table.storage.disk import Disk
from hornref.table.storage.games import StoredGames
from hornref.table.storage.receipts import StoredReceipts
from hornref.table.storage.subscriptions import StoredSubscriptions
from hornref.table.storage.tournaments import StoredTournaments


class StoredSettings:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def load(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return orjson.loads(row[0]) if row else None

    def save(self, name: str, value: object) -> None:
        with self._db:
            text = orjson.dumps(value).decode()
            self._db.execute("REPLACE INTO settings VALUES (?, ?)", [name, text])


class Store:
    def __init__(self, path: Path) -> None:
        connection = database.connect(path)
        self.games = StoredGames(connection)
        self.receipts = StoredReceipts(connection)
        self.settings = StoredSettings(connection)
        self.subscriptions = StoredSubscriptions(connection)
        self.tournaments = StoredTournaments(connection)
        self.disk, self._connection = Disk(path), connection

    def transaction(self) -> AbstractContextManager[object]:
        """All that is written within it is kept, or nothing."""
        return self._connection

    def close(self) -> None:
        self._connection.close()
