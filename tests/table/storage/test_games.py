"""Typed games hold all that the documents of the earlier formats held."""

import json
import sqlite3
from contextlib import closing

import pytest

from hornref.table.game.changes import News
from hornref.table.game.model import Game, Handover, Knock, Question, SeatLink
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


def test_a_game_of_format_2_keeps_its_requests_links_and_devices(db):
    restore(db, "format-2.sql")
    ((game_id, document),) = documents(db).items()
    document.update(knocks=[KNOCK])
    document["seats"][0].update(question={"by": "Zoë", "until": 5}, link={"hash": "a", "until": 6})
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("UPDATE games SET document = ?", [json.dumps(document)])

    with database.claimed(db), closing(Store(db)) as store, store.transaction():
        game = store.games.load(game_id)
        store.games.save(game, News())
    ann, (first, second) = game.seats[0], document["seats"][0]["browsers"]
    assert (game.knocks, ann.question) == ([Knock(**KNOCK)], Question("Zoë", 5))
    assert (ann.links, ann.handovers) == ([SeatLink("a", 6, first)], [Handover(1, second, "link")])
    saved, reshaped = documents(db)[game_id], {"version", "seats", "rematch", "handled"}
    assert all(saved[key] == document[key] for key in document.keys() - reshaped)
    assert saved["version"] == document["version"] + 1


def test_the_rematches_of_format_2_become_one_series(db):
    restore(db, "format-2.sql")
    ((last, document),) = documents(db).items()
    with closing(sqlite3.connect(db)) as connection, connection:
        for game_id, following in [("second", last), ("first", "second")]:
            text = json.dumps({**document, "id": game_id, "rematch": {"id": following}})
            connection.execute("INSERT INTO games VALUES (?, 1, 'over', 0, ?)", [game_id, text])
    with database.claimed(db), closing(Store(db)) as store:
        series = [store.games.load(game_id).series for game_id in ("first", "second", last)]
        assert series == [None, "first", "first"]
        assert store.games.unfinished_rematch("first").id == last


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
