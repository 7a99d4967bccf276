"""What came of each browser's latest requests, so that a repeat gets that answer and does nothing.

A receipt outlives its game. It is written in the transaction of the change that it is for.
"""

import sqlite3
import time
from typing import NamedTuple

import orjson

from hornref.engine.state import Json

_MOST_FOR_A_BROWSER = 200


class RequestId(NamedTuple):
    """The same for each repeat of a request."""

    browser: str
    key: str


class Receipt(NamedTuple):
    game: str
    counted: bool
    """False if the request changed nothing."""
    refusal: Json | None = None
    """The problem document, if it was refused."""


class StoredReceipts:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def load(self, request: RequestId) -> Receipt | None:
        query = "SELECT game, counted, refusal FROM receipts WHERE browser = ? AND key = ?"
        row = self._db.execute(query, request).fetchone()
        return Receipt(row[0], bool(row[1]), orjson.loads(row[2])) if row else None

    def add(self, request: RequestId, receipt: Receipt) -> None:
        """Within `Store.transaction`."""
        insert = "INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?)"
        refusal = orjson.dumps(receipt.refusal).decode()
        self._db.execute(insert, [*request, receipt.game, receipt.counted, refusal, time.time()])
        self._db.execute(
            "DELETE FROM receipts WHERE browser = :browser AND key IN (SELECT key FROM receipts "
            "WHERE browser = :browser ORDER BY made_at DESC LIMIT -1 OFFSET :most)",
            {"browser": request.browser, "most": _MOST_FOR_A_BROWSER},
        )

    def delete_older_than(self, moment: float) -> None:
        with self._db:
            self._db.execute("DELETE FROM receipts WHERE made_at < ?", [moment])
