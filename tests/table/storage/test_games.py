"""Typed games are stored as the same documents that format 2 has always held."""

import json
import sqlite3
from contextlib import closing

import pytest

from hornref.table.game.changes import News
from hornref.table.game.model import Game, Knock, Question, Rematch, SeatLink
from hornref.table.storage import database
from hornref.table.storage.store import Store
from tests.support.programs import ROOT

KNOCK = {"name": "Ann", "browser": "phone", "code": "1234"}


def restore(db, dump):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript((ROOT / "tests/compat/table" / dump).read_text(encoding="utf-8"))


def documents(db):
    with closing(sqlite3.connect(db)) as connection:
        rows = connection.execute("SELECT id, document FROM games")
        return {game_id: json.loads(document) for game_id, document in rows}


def test_loading_and_saving_changes_nothing_but_the_version(db):
    restore(db, "format-2.sql")
    ((game_id, document),) = documents(db).items()
    document.update(knocks=[KNOCK], rematch={"id": "next", "player": "Ann"})
    document["seats"][0].update(question={"by": "Zoë", "until": 5}, link={"hash": "a", "until": 6})
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE games SET document = ?", [json.dumps(document)])

    with database.claimed(db), closing(Store(db)) as store:
        game = store.games.load(game_id)
        store.games.save(game, News())
    assert (game.knocks, game.rematch) == ([Knock(**KNOCK)], Rematch("next", "Ann"))
    assert (game.seats[0].question, game.seats[0].link) == (Question("Zoë", 5), SeatLink("a", 6))
    assert documents(db) == {game_id: {**document, "version": document["version"] + 1}}


@pytest.mark.parametrize("dump", ["format-1.sql", "format-2.sql"])
def test_the_model_has_a_field_for_every_stored_key(db, dump):
    restore(db, dump)
    with database.claimed(db), closing(Store(db)) as store:
        for game_id, document in documents(db).items():
            game = store.games.load(game_id)
            assert isinstance(game, Game)
            assert document.keys() <= vars(game).keys()
            assert document["listing"] == vars(game.listing)
            assert document["seats"][0].keys() <= vars(game.seats[0]).keys()
