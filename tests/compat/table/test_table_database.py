"""A database that an earlier release wrote keeps its seats, its games under way and its records."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hornref.referee.records import verify
from hornref.table.storage import database
from tests.table.people import Person, open_table, play_out
from tests.table.tournament.hall import Organiser

UNDER_WAY, REMATCH, FINISHED = "64eqw639q79p", "gntgybaq2neg", "d7dn8s6fjner"


def restored(folder, dump):
    db = folder / "table.db"
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(Path(__file__).with_name(dump).read_text(encoding="utf-8"))
    return db


def test_a_format_1_database_opens_and_its_games_go_on(tmp_path):
    with open_table(restored(tmp_path, "format-1.sql"), "--keep-days", 100_000) as server:
        ann, zoe = Person(server, "Ann", cookie="a" * 43), Person(server, "Zoë", cookie="z" * 43)
        assert [game["id"] for game in ann.my_games()] == [UNDER_WAY, FINISHED, REMATCH]

        ann.game = zoe.game = UNDER_WAY
        view = ann.view()
        assert (view["chosen_card"], view["awaiting"], view["rows"][1]) == (15, ["Zoë"], [5, 28])
        play_out([ann, zoe])
        assert verify(ann.get("/record").json())["valid"]

        zoe.game = FINISHED
        assert verify(zoe.get("/record").json())["result"]["winners"] == ["Ann"]
        assert zoe.do("rematch") == {"id": REMATCH}
        ann.game = REMATCH
        ann.do("start")
        assert (ann.names(), ann.snapshot()["clock"]) == (["Ann", "Bruno", "Zoë"], 3600)


def test_the_migration_keeps_what_is_due_and_one_that_fails_keeps_the_old_format(tmp_path):
    db = restored(tmp_path, "format-1.sql")
    with closing(sqlite3.connect(db)) as connection:
        with connection:
            bots_move = "json_set(document, '$.spectator_view.awaiting', json('[\"Bruno\"]'))"
            connection.execute(f"UPDATE games SET document = {bots_move} WHERE id = ?", [UNDER_WAY])
        connection.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        before = list(connection.iterdump())
        with pytest.raises(database.UnusableDatabase, match="full"), database.claimed(db):
            pass
        assert list(connection.iterdump()) == before
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)

        connection.execute("DROP TRIGGER full")
        with database.claimed(db):
            assert connection.execute("SELECT * FROM alarms").fetchall() == [(UNDER_WAY, 0)]


@pytest.mark.parametrize(("clock", "pace"), [(None, "days"), (300, "live"), (3600, "days")])
def test_only_a_short_clock_makes_a_format_1_game_one_for_one_sitting(tmp_path, clock, pace):
    db = restored(tmp_path, "format-1.sql")
    with closing(sqlite3.connect(db)) as connection:
        with connection:
            update = "UPDATE games SET document = json_set(document, '$.clock', ?)"
            connection.execute(update, [clock])
        with database.claimed(db):
            query = "SELECT DISTINCT json_extract(document, '$.pace') FROM games"
            assert connection.execute(query).fetchall() == [(pace,)]


def test_a_format_2_database_opens_with_its_stand_in_its_devices_and_its_key(tmp_path):
    with open_table(restored(tmp_path, "format-2.sql"), "--keep-days", 100_000) as server:
        ann, zoe, phone = (Person(server, None, cookie=letter * 43) for letter in "azp")
        ann.name, ann.game = "Ann", ann.my_games()[0]["id"]
        zoe.game = phone.game = ann.game
        assert ann.http.get("/api/hello").json()["push_key"].startswith("BEWOr_toWU71mB1A")
        assert (phone.snapshot()["you"], len(zoe.snapshot()["handovers"])) == ("Ann", 1)
        assert (zoe.snapshot()["stand_ins"], zoe.snapshot()["missed"]["moves"]) == (["Zoë"], 2)
        play_out([ann])
        record = zoe.get("/record").json()
        assert verify(record)["valid"]
        assert len(record["meta"]["stand_ins"]["Zoë"]["steps"]) == 10


@pytest.mark.slow
@pytest.mark.parametrize("dump", ["format-1.sql", "format-2.sql"])
def test_a_migrated_database_keeps_its_games_beside_a_tournament(tmp_path, dump):
    with open_table(restored(tmp_path, dump), "--keep-days", 100_000) as server:
        desk = Organiser(server, ["Ann", "Bob"], cookie="a" * 43)
        games = desk.my_games()
        desk.begin_heat()
        desk.settle()
        assert desk.sees()["standings"][0]["points"] == 1
        desk.tell("delete")
        assert [game["id"] for game in desk.my_games()] == [game["id"] for game in games] != []
