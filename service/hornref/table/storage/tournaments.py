"""Tournaments, with their logs, their browsers and the online games that they wait for."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

import orjson

from hornref.engine.state import Json


class Row(NamedTuple):
    id: str
    version: int
    due_at: float | None
    """When a rehearsal's bots next do something."""
    document: bytes


class Entry(NamedTuple):
    """A line of the log. All but its time are JSON."""

    at: float
    by: str
    events: str
    action: str | None = None
    """As the record keeps it. None for what the referee had no part in."""

    @classmethod
    def of(cls, at: float, by: object, action: Json | None, events: list[Json]) -> "Entry":
        return cls(at, _text(by), _text(events), _text(action) if action else None)


class StoredTournaments:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def version(self, tournament_id: str) -> int | None:
        row = self._db.execute("SELECT version FROM tournaments WHERE id = ?", [tournament_id])
        return next((version for (version,) in row), None)

    def document(self, tournament_id: str) -> str | None:
        row = self._db.execute("SELECT document FROM tournaments WHERE id = ?", [tournament_id])
        return next((document for (document,) in row), None)

    def save(self, row: Row, entries: Sequence[Entry], awaited_games: Sequence[str]) -> None:
        """Within `Store.transaction`."""
        written = self._db.execute(
            "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "version = excluded.version, changed_at = excluded.changed_at, "
            "due_at = excluded.due_at, document = excluded.document "
            "WHERE version = excluded.version - 1",
            [row.id, row.version, time.time(), row.due_at, row.document.decode()],
        )
        if not written.rowcount:
            raise sqlite3.OperationalError("another process has changed this tournament")
        insert = "INSERT INTO tournament_log VALUES (NULL, ?, ?, ?, ?, ?)"
        self._db.executemany(insert, [(row.id, *entry) for entry in entries])
        self._db.execute("DELETE FROM awaited_games WHERE tournament = ?", [row.id])
        insert = "INSERT INTO awaited_games VALUES (?, ?)"
        self._db.executemany(insert, [(row.id, game) for game in awaited_games])

    def change_browsers(self, tournament_id: str, before: Set[str], after: Set[str]) -> None:
        """Within `Store.transaction`."""
        for statement, browsers in (
            (
                "DELETE FROM tournament_browsers WHERE tournament = ? AND browser = ?",
                before - after,
            ),
            ("INSERT INTO tournament_browsers VALUES (?, ?)", after - before),
        ):
            self._db.executemany(statement, [(tournament_id, browser) for browser in browsers])

    def delete(self, tournament_id: str) -> None:
        """Within `Store.transaction`."""
        self._db.execute("DELETE FROM tournaments WHERE id = ?", [tournament_id])

    def of_browser(self, browser: str, most: int) -> list[tuple[str, float]]:
        """Their ids, with the seconds since their last change, newest first."""
        rows = self._db.execute(
            "SELECT id, changed_at FROM tournaments JOIN tournament_browsers ON tournament = id "
            "WHERE browser = ? ORDER BY changed_at DESC LIMIT ?",
            [browser, most],
        )
        return [(tournament_id, time.time() - when) for tournament_id, when in rows]

    def log(self, tournament_id: str, before: int, most: int) -> list[tuple[int, Entry]]:
        """With their numbers and without their actions, newest first."""
        rows = self._db.execute(
            "SELECT number, made_at, actor, events FROM tournament_log "
            "WHERE tournament = ? AND number < ? ORDER BY number DESC LIMIT ?",
            [tournament_id, before, most],
        )
        return [(number, Entry(*entry)) for number, *entry in rows]

    def actions(self, tournament_id: str) -> list[Entry]:
        rows = self._db.execute(
            "SELECT made_at, actor, events, action FROM tournament_log "
            "WHERE tournament = ? AND action NOTNULL ORDER BY number",
            [tournament_id],
        )
        return [Entry(*row) for row in rows]

    def finished_games(self, most: int) -> dict[str, list[str]]:
        """By tournament, the awaited games that are over."""
        rows = self._db.execute(
            "SELECT tournament, game FROM awaited_games CROSS JOIN games ON game = id "
            "WHERE status = 'over' LIMIT ?",
            [most],
        )
        games = defaultdict(list)
        for tournament_id, game_id in rows:
            games[tournament_id].append(game_id)
        return games

    def stop_awaiting(self, game_ids: Sequence[str]) -> None:
        with self._db:
            self._db.executemany("DELETE FROM awaited_games WHERE game = ?", zip(game_ids))

    def ids_due(self, now: float) -> list[str]:
        rows = self._db.execute("SELECT id FROM tournaments WHERE due_at <= ?", [now])
        return [tournament_id for (tournament_id,) in rows]

    def clear_alarm(self, tournament_id: str) -> None:
        with self._db:
            self._db.execute("UPDATE tournaments SET due_at = NULL WHERE id = ?", [tournament_id])

    def ids_idle_since(self, moment: float) -> list[str]:
        rows = self._db.execute("SELECT id FROM tournaments WHERE changed_at < ?", [moment])
        return [tournament_id for (tournament_id,) in rows]


def _text(value: object) -> str:
    return orjson.dumps(value).decode()
