import sqlite3
from contextlib import closing

import pytest

from tests.support.programs import wait_until
from tests.table.people import gather, open_table


@pytest.mark.slow
def test_an_idle_game_is_deleted_with_all_that_belongs_to_it(db):
    with open_table(db) as server:
        (old,) = gather(server, "Ann", bots=["random"])
        old.move()
        (recent,) = gather(server, "Bob", start=False)
    with closing(sqlite3.connect(db)) as connection:
        with connection:
            for person, days in [(old, 7.1), (recent, 6.9)]:
                age = "UPDATE games SET changed_at = changed_at - ? WHERE id = ?"
                connection.execute(age, [days * 86400, person.game])
            # Or the bot's next move would make the game a recent one.
            connection.execute("UPDATE games SET status = 'over' WHERE id = ?", [old.game])
        with open_table(db, "--keep-days", 7, port=server.port):
            wait_until(lambda: old.get().status_code == 404, "the old game to go")
            assert recent.get().status_code == 200
            assert recent.http.get("/api/hello").json()["keep_days"] == 7
        for part, games in [("seats", [(recent.game,)]), ("actions", []), ("bot_events", [])]:
            assert connection.execute(f"SELECT game FROM {part}").fetchall() == games
