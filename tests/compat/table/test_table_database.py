"""A database that release 1.0.0 wrote keeps its seats, its games under way and its records."""

import sqlite3
from contextlib import closing
from pathlib import Path

from hornref.referee.records import verify
from tests.table.people import Person, open_table, play_out

DUMP = Path(__file__).with_name("format-1.sql")
UNDER_WAY, REMATCH, FINISHED = "64eqw639q79p", "gntgybaq2neg", "d7dn8s6fjner"


def test_a_format_1_database_opens_and_its_games_go_on(tmp_path):
    db = tmp_path / "table.db"
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
    with open_table(db, "--keep-days", 100_000) as server:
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
