"""The database's formats. Each step leads from one to the next, and a new file takes them all."""

import sqlite3
from itertools import chain, count, repeat

import orjson

from hornref.engine.state import Json

APPLICATION_ID = int.from_bytes(b"horn")

_FORMAT_1 = f"""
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
PRAGMA application_id = {APPLICATION_ID};
"""

_FORMAT_2 = """
CREATE TABLE alarms (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at REAL NOT NULL
);
CREATE INDEX alarms_by_time ON alarms (due_at);
CREATE TABLE subscriptions (
    browser TEXT PRIMARY KEY,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    site TEXT NOT NULL
);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
"""

_FORMAT_3 = """
CREATE TABLE receipts (
    browser TEXT NOT NULL,
    key TEXT NOT NULL,
    game TEXT NOT NULL,
    counted INTEGER NOT NULL,
    refusal TEXT NOT NULL,
    made_at REAL NOT NULL,
    PRIMARY KEY (browser, key)
) WITHOUT ROWID;
CREATE TABLE rematches (
    series TEXT PRIMARY KEY,
    game TEXT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE
);
ALTER TABLE subscriptions ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
"""

_FORMAT_4 = """
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    due_at REAL,
    document TEXT NOT NULL
);
CREATE INDEX tournaments_by_alarm ON tournaments (due_at) WHERE due_at NOTNULL;
CREATE TABLE tournament_log (
    number INTEGER PRIMARY KEY,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    made_at REAL NOT NULL,
    actor TEXT NOT NULL,
    events TEXT NOT NULL,
    action TEXT
);
CREATE INDEX tournament_log_by_tournament ON tournament_log (tournament);
CREATE TABLE tournament_browsers (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    browser TEXT NOT NULL,
    PRIMARY KEY (tournament, browser)
) WITHOUT ROWID;
CREATE INDEX tournaments_by_browser ON tournament_browsers (browser);
CREATE TABLE awaited_games (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    game TEXT NOT NULL,
    PRIMARY KEY (tournament, game)
) WITHOUT ROWID;
"""


def _to_format_1(connection: sqlite3.Connection) -> None:
    _execute(connection, _FORMAT_1)


def _to_format_2(connection: sqlite3.Connection) -> None:
    """A seat can have several browsers, a game has a pace, and what is due has an index."""
    _execute(connection, _FORMAT_2)
    for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
        query = "SELECT status, changed_at, document FROM games WHERE id = ?"
        status, changed_at, text = connection.execute(query, [game_id]).fetchone()
        game = orjson.loads(text)
        for seat in game["seats"]:
            browser = seat.pop("browser")
            seat["browsers"] = [browser] if browser else []
        # Without a clock, nothing says that a game was meant for one sitting.
        game["pace"] = "live" if game["clock"] and game["clock"] < 3600 else "days"
        game["waiting_since"] = changed_at
        update = "UPDATE games SET document = ? WHERE id = ?"
        connection.execute(update, [orjson.dumps(game).decode(), game_id])

        if status == "playing":
            awaited = game["spectator_view"]["awaiting"]
            is_bots_move = any(seat["bot"] and seat["name"] in awaited for seat in game["seats"])
            is_deserted = not any(seat["browsers"] for seat in game["seats"])
            due_at = 0 if is_bots_move or is_deserted else game["deadline"]
            if due_at is not None:
                connection.execute("INSERT INTO alarms VALUES (?, ?)", [game_id, due_at])


def _to_format_3(connection: sqlite3.Connection) -> None:
    """Requests have receipts, rematches form a series, and handovers have numbers."""
    _execute(connection, _FORMAT_3)
    query = (
        "SELECT json_extract(document, '$.rematch.id') AS next, id FROM games WHERE next NOTNULL"
    )
    game_before = dict(connection.execute(query).fetchall())
    for (game_id,) in connection.execute("SELECT id FROM games").fetchall():
        query = "SELECT status, document FROM games WHERE id = ?"
        status, text = connection.execute(query, [game_id]).fetchone()
        game = orjson.loads(text)
        game.pop("rematch", None)
        game.pop("handled", None)
        first = game_id
        while first in game_before:
            first = game["series"] = game_before[first]
        if first != game_id and status != "over":
            connection.execute("REPLACE INTO rematches VALUES (?, ?)", [first, game_id])
        _number_the_handovers(game)
        update = "UPDATE games SET document = ? WHERE id = ?"
        connection.execute(update, [orjson.dumps(game).decode(), game_id])


def _number_the_handovers(game: Json) -> None:
    numbers = count(1)
    for seat in game["seats"]:
        # A seat that was given up has kept its handovers, but not their browsers.
        browsers = chain(seat["browsers"], repeat(""))
        first, link = next(browsers), seat.pop("link", None)
        seat["links"] = [{**link, "made_by": first}] if link else []
        seat["handovers"] = [
            {
                "number": next(numbers),
                "browser": browser,
                "way": "knock" if by else "link",
                "by": by,
            }
            for by, browser in zip(seat.get("handovers", ()), browsers, strict=False)
        ]


def _to_format_4(connection: sqlite3.Connection) -> None:
    """Tournaments."""
    _execute(connection, _FORMAT_4)


_STEPS = (_to_format_1, _to_format_2, _to_format_3, _to_format_4)
FORMAT = len(_STEPS)


def migrate(connection: sqlite3.Connection) -> None:
    """All or nothing: a file whose migration is cut short keeps its old format."""
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if found == FORMAT:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in _STEPS[found:]:
            step(connection)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _execute(connection: sqlite3.Connection, statements: str) -> None:
    # executescript() would commit the transaction.
    for statement in statements.split(";"):
        connection.execute(statement)
