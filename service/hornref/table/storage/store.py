"""Games in SQLite.

Nothing here yields to another greenlet. One that did so inside a transaction would let a second
greenlet in on the same connection.
"""

import sqlite3
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from hornref.engine.state import Json
from hornref.table.game.model import Game


class Outcome(NamedTuple):
    """What is saved with a game when the referee has moved it on."""

    actions: Sequence[Json] = ()
    step: int = 0
    """The step at which the actions were taken."""
    bot_events: Mapping[str, Sequence[Json]] = {}


class Subscription(NamedTuple):
    """Where a browser takes its pushes, and the keys to encrypt them with."""

    endpoint: str
    p256dh: str
    auth: str
    site: str
    """The table's host name, as that browser knows it."""


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def check(self) -> None:
        self._db.execute("SELECT 1 FROM games LIMIT 1").fetchall()

    def load(self, game_id: str) -> Game | None:
        row = self._db.execute("SELECT document FROM games WHERE id = ?", [game_id]).fetchone()
        return Game.from_json(orjson.loads(row[0])) if row else None

    def status_of(self, game_id: str) -> str | None:
        row = self._db.execute("SELECT status FROM games WHERE id = ?", [game_id]).fetchone()
        return row[0] if row else None

    def save(self, game: Game, outcome: Outcome | None = None) -> None:
        """All or nothing."""
        game.version += 1
        with self._db:
            written = self._db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                "version = excluded.version, status = excluded.status, "
                "changed_at = excluded.changed_at, document = excluded.document "
                "WHERE version = excluded.version - 1",
                [game.id, game.version, game.status, time.time(), _text(game)],
            )
            if not written.rowcount:
                # While gunicorn replaces its worker, the old one and the new one both run.
                raise sqlite3.OperationalError("another process has changed this game")
            self._set_alarm(game.id, game.due_at)
            if outcome is None:
                self._save_seats(game)
            else:
                self._save_outcome(game, outcome)

    def delete(self, game_id: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM games WHERE id = ?", [game_id])

    def actions(self, game_id: str) -> list[Json]:
        query = "SELECT action FROM actions WHERE game = ? ORDER BY number"
        return [orjson.loads(action) for (action,) in self._db.execute(query, [game_id])]

    def has_action(self, game_id: str, action: Json) -> bool:
        row = self._db.execute(
            "SELECT action FROM actions WHERE game = ? AND step = ? AND player = ? AND type = ?",
            [game_id, action["step"], action["player"], action["type"]],
        ).fetchone()
        return row is not None and bool(orjson.loads(row[0]) == action)

    def history(self, game_id: str, bot: str) -> list[Json]:
        """The events of this round, as that bot saw them."""
        query = "SELECT event FROM bot_events WHERE game = ? AND player = ? ORDER BY number"
        return [orjson.loads(event) for (event,) in self._db.execute(query, [game_id, bot])]

    def games_of(self, browser: str, most: int) -> list[tuple[Game, float]]:
        """With the time of their last change, newest first."""
        rows = self._db.execute(
            "SELECT document, changed_at FROM games JOIN seats ON game = id "
            "WHERE browser = ? ORDER BY changed_at DESC LIMIT ?",
            [browser, most],
        )
        return [(Game.from_json(orjson.loads(document)), when) for document, when in rows]

    def ids_due(self, now: float, most: int) -> list[str]:
        """The latest first: people are waiting for those, and not for a backlog."""
        query = "SELECT game FROM alarms WHERE due_at <= ? ORDER BY due_at DESC LIMIT ?"
        return [game_id for (game_id,) in self._db.execute(query, [now, most])]

    def postpone(self, game_id: str, moment: float | None) -> None:
        with self._db:
            self._set_alarm(game_id, moment)

    def ids_idle_since(self, moment: float) -> list[str]:
        rows = self._db.execute("SELECT id FROM games WHERE changed_at < ?", [moment])
        return [game_id for (game_id,) in rows]

    def is_idle_since(self, game_id: str, moment: float) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND changed_at < ?"
        return self._db.execute(query, [game_id, moment]).fetchone() is not None

    def subscription(self, browser: str) -> Subscription | None:
        query = "SELECT endpoint, p256dh, auth, site FROM subscriptions WHERE browser = ?"
        row = self._db.execute(query, [browser]).fetchone()
        return Subscription(*row) if row else None

    def subscribe(self, browser: str, subscription: Subscription) -> None:
        with self._db:
            insert = "REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?)"
            self._db.execute(insert, [browser, *subscription])

    def unsubscribe(self, browser: str, endpoint: str) -> None:
        with self._db:
            delete = "DELETE FROM subscriptions WHERE browser = ? AND endpoint = ?"
            self._db.execute(delete, [browser, endpoint])

    def unsubscribe_the_seatless(self) -> None:
        with self._db:
            self._db.execute(
                "DELETE FROM subscriptions WHERE browser NOT IN (SELECT browser FROM seats)"
            )

    def setting(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return orjson.loads(row[0]) if row else None

    def keep_setting(self, name: str, value: object) -> None:
        with self._db:
            self._db.execute("REPLACE INTO settings VALUES (?, ?)", [name, _text(value)])

    def _set_alarm(self, game_id: str, moment: float | None) -> None:
        if moment is None:
            self._db.execute("DELETE FROM alarms WHERE game = ?", [game_id])
        else:
            self._db.execute("REPLACE INTO alarms VALUES (?, ?)", [game_id, moment])

    def _save_seats(self, game: Game) -> None:
        self._db.execute("DELETE FROM seats WHERE game = ?", [game.id])
        seats = [(browser, game.id) for seat in game.seats for browser in seat.browsers]
        self._db.executemany("INSERT INTO seats VALUES (?, ?)", seats)

    def _save_outcome(self, game: Game, outcome: Outcome) -> None:
        for action in outcome.actions:
            if action["type"] == "resign":
                self._save_seats(game)
            # A change of card replaces the choice before it, so no tapping can swell the record.
            self._db.execute(
                "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?) "
                "ON CONFLICT (game, step, player, type) DO UPDATE SET action = excluded.action",
                [game.id, outcome.step, action["player"], action["type"], _text(action)],
            )
        for bot, events in outcome.bot_events.items():
            for event in events:
                if event["type"] in ("round_started", "game_ended"):
                    forget = "DELETE FROM bot_events WHERE game = ? AND player = ?"
                    self._db.execute(forget, [game.id, bot])
                remember = "INSERT INTO bot_events VALUES (NULL, ?, ?, ?)"
                self._db.execute(remember, [game.id, bot, _text(event)])


def _text(value: object) -> str:
    return orjson.dumps(value).decode()
