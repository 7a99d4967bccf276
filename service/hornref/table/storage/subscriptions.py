"""Browsers' subscriptions to Web Push."""

import sqlite3
from typing import NamedTuple

_SEATED = "SELECT browser FROM seats UNION ALL SELECT browser FROM tournament_browsers"


class Subscription(NamedTuple):
    """Where a browser takes its pushes, and the keys to encrypt them with."""

    endpoint: str
    p256dh: str
    auth: str
    site: str
    """The table's host name, as that browser knows it."""
    language: str


class StoredSubscriptions:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def load(self, browser: str) -> Subscription | None:
        query = "SELECT endpoint, p256dh, auth, site, language FROM subscriptions WHERE browser = ?"
        row = self._db.execute(query, [browser]).fetchone()
        return Subscription(*row) if row else None

    def save(self, browser: str, subscription: Subscription) -> None:
        with self._db:
            insert = "REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?, ?)"
            self._db.execute(insert, [browser, *subscription])

    def set_language(self, browser: str, language: str) -> None:
        with self._db:
            update = "UPDATE subscriptions SET language = ? WHERE browser = ?"
            self._db.execute(update, [language, browser])

    def delete(self, browser: str, endpoint: str) -> None:
        with self._db:
            delete = "DELETE FROM subscriptions WHERE browser = ? AND endpoint = ?"
            self._db.execute(delete, [browser, endpoint])

    def has_a_seat(self, browser: str) -> bool:
        """In a game, or in a tournament."""
        query = f"SELECT 1 FROM ({_SEATED}) WHERE browser = ?"
        return bool(self._db.execute(query, [browser]).fetchone())

    def delete_the_seatless(self) -> None:
        with self._db:
            self._db.execute(f"DELETE FROM subscriptions WHERE browser NOT IN ({_SEATED})")
