"""Games, with their actions, their bots' memories and the times at which they are due."""

import sqlite3
import time

import msgspec
import orjson

from hornref.engine.state import Json
from hornref.referee.bots import clears_history
from hornref.table.game.changes import News
from hornref.table.game.model import Game

_decode = msgspec.json.Decoder(Game).decode


class StoredGames:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def check(self) -> None:
        self._db.execute("SELECT 1 FROM games LIMIT 1").fetchall()

    def exists(self, game_id: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM games WHERE id = ?", [game_id]).fetchone())

    def load(self, game_id: str) -> Game | None:
        row = self._db.execute("SELECT document FROM games WHERE id = ?", [game_id]).fetchone()
        return _decode(row[0]) if row else None

    def save(self, game: Game, news: News) -> None:
        """Within `Store.transaction`."""
        game.version += 1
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
        if game.series and game.version == 1:
            self._db.execute("REPLACE INTO rematches VALUES (?, ?)", [game.series, game.id])
        self._set_alarm(game.id, game.due_at)
        # Most saves are of a move, which leaves the seats as they are.
        if not news.actions or any(action["type"] == "resign" for action in news.actions):
            self._save_seats(game)
        self._save_history(game, news)

    def delete(self, game_id: str) -> None:
        """Within `Store.transaction`."""
        self._db.execute("DELETE FROM games WHERE id = ?", [game_id])

    def unfinished_rematch(self, series: str) -> Game | None:
        row = self._db.execute(
            "SELECT document FROM games JOIN rematches ON game = id "
            "WHERE series = ? AND status != 'over'",
            [series],
        ).fetchone()
        return _decode(row[0]) if row else None

    def actions(self, game_id: str) -> list[Json]:
        query = "SELECT action FROM actions WHERE game = ? ORDER BY number"
        return [orjson.loads(action) for (action,) in self._db.execute(query, [game_id])]

    def history(self, game_id: str, bot: str) -> list[Json]:
        """The events of this round, as that bot saw them."""
        query = "SELECT event FROM bot_events WHERE game = ? AND player = ? ORDER BY number"
        return [orjson.loads(event) for (event,) in self._db.execute(query, [game_id, bot])]

    def of_browser(self, browser: str, most: int) -> list[tuple[Game, float]]:
        """With the seconds since their last change, newest first."""
        rows = self._db.execute(
            "SELECT document, changed_at FROM games JOIN seats ON game = id "
            "WHERE browser = ? ORDER BY changed_at DESC LIMIT ?",
            [browser, most],
        )
        return [(_decode(document), time.time() - when) for document, when in rows]

    def ids_in_series(self, browser: str, series: str) -> list[str]:
        """Of that browser's games, the first of a series and its rematches."""
        rows = self._db.execute(
            "SELECT id FROM games JOIN seats ON game = id "
            "WHERE browser = ? AND ? IN (id, json_extract(document, '$.series'))",
            [browser, series],
        )
        return [game_id for (game_id,) in rows]

    def ids_due(self, now: float, most: int) -> list[str]:
        """The most recent first, so that a backlog does not delay the games that people watch."""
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

    def _set_alarm(self, game_id: str, moment: float | None) -> None:
        if moment is None:
            self._db.execute("DELETE FROM alarms WHERE game = ?", [game_id])
        else:
            self._db.execute("REPLACE INTO alarms VALUES (?, ?)", [game_id, moment])

    def _save_seats(self, game: Game) -> None:
        self._db.execute("DELETE FROM seats WHERE game = ?", [game.id])
        # A game stays in the list of a browser that has yet to read why it has no seat there.
        browsers = {browser for seat in game.seats for browser in seat.browsers}.union(
            game.farewells
        )
        self._db.executemany("INSERT INTO seats VALUES (?, ?)", [(b, game.id) for b in browsers])

    def _save_history(self, game: Game, news: News) -> None:
        for action in news.actions:
            # A change of card replaces the choice before it, so no tapping can swell the record.
            self._db.execute(
                "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?) "
                "ON CONFLICT (game, step, player, type) DO UPDATE SET action = excluded.action",
                [game.id, news.step, action["player"], action["type"], _text(action)],
            )
        for bot, events in news.bot_events.items():
            for event in events:
                if clears_history(event):
                    forget = "DELETE FROM bot_events WHERE game = ? AND player = ?"
                    self._db.execute(forget, [game.id, bot])
                remember = "INSERT INTO bot_events VALUES (NULL, ?, ?, ?)"
                self._db.execute(remember, [game.id, bot, _text(event)])


def _text(value: object) -> str:
    return orjson.dumps(value).decode()
