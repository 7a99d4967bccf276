import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from hornref.table import server
from hornref.table.storage import database
from hornref.table.web import addresses
from tests.support.programs import DEADLINE, free_port, run_hornref, wait_until
from tests.table.people import Person, gather, open_table


def refusal(*flags):
    finished = run_hornref("table", "--port", free_port(), *flags, text=True)
    assert finished.returncode != 0
    assert "Traceback" not in finished.stderr
    return finished.stderr


def execute(db, statement):
    with closing(sqlite3.connect(db)) as connection:
        connection.execute(statement)


def test_a_database_of_a_newer_format_is_refused_and_left_alone(db):
    with database.claimed(db):
        execute(db, "PRAGMA user_version = 5")
    before = db.read_bytes()
    assert "has format 5, and this release reads format 4" in refusal("--db", db)
    assert db.read_bytes() == before


@pytest.mark.parametrize("content", [b"x", b"heat,table,player,score\n" * 50, None])
def test_a_foreign_file_is_refused_and_left_alone(db, content):
    if content is None:
        execute(db, "CREATE TABLE games (id)")
    else:
        db.write_bytes(content)
    before = db.read_bytes()
    with pytest.raises(database.UnusableDatabase, match="not a database of"), database.claimed(db):
        pass
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])


def test_an_empty_file_becomes_a_database_of_format_4(db):
    db.touch()
    with database.claimed(db), closing(sqlite3.connect(db)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (4,)


@pytest.mark.slow
def test_a_second_table_on_the_same_file_is_refused(db):
    alias = db.with_name("alias.db")
    alias.symlink_to(db)
    with open_table(db) as first:
        assert f"another hornref table. Stop process {first.process.pid} " in refusal("--db", alias)
        assert gather(first, "Ann", "Bob")[0].snapshot()["status"] == "playing"


@pytest.mark.slow
def test_a_worker_that_outlives_its_master_keeps_other_tables_off_the_file(db):
    with open_table(db) as first:
        (worker,) = psutil.Process(first.process.pid).children()
        worker.suspend()
        first.process.kill()
        first.process.wait()
        assert "in use by another hornref table" in refusal("--db", db)


def test_the_help_names_all_that_the_table_offers():
    text = " ".join(run_hornref("table", "--help", text=True).stdout.split())
    for offer in ("6 nimmt!", "Haudegen", "Hornochsen", "real cards", "Rhino Hero"):
        assert offer in text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--referee", "localhost:8000"], "whole address"),
        (["--keep-days", "nan"], "above 0"),
        (["--public-url", "192.168.1.20:8080"], "like http://"),
        (["--push-service", "*"], "Give a host"),
        (["--db", "{folder}/none.db", "--backup", "{folder}/copy.db"], "There is no database"),
        (["--db", "{folder}/missing/table.db"], "No such file or directory"),
    ],
)
def test_a_bad_flag_is_refused_with_the_cause(tmp_path, flags, cause):
    assert cause in refusal(*(flag.format(folder=tmp_path) for flag in flags))


@pytest.mark.slow
def test_open_streams_do_not_hold_up_a_stop(db):
    with open_table(db) as table:
        (ann,) = gather(table, "Ann", start=False)
        with ann.listening() as messages:
            next(messages)
            table.process.send_signal(signal.SIGTERM)
            # A stream that gunicorn had to cut off would raise here, for want of its last chunk.
            assert list(messages) == []
        assert table.process.wait(DEADLINE) == 0
        assert "Traceback" not in table.log
    assert not db.with_name(f"{db.name}-wal").exists()


def test_on_loopback_it_says_how_to_let_friends_in(table):
    wait_until(lambda: "add --host 0.0.0.0" in table.log, "the greeting")
    assert f"The table is open at {table.url}\n" in table.log
    assert Person(table, "Ann").http.get("/api/hello").json()["only_here"]


def test_on_every_interface_it_prints_an_address_that_friends_can_open(monkeypatch):
    monkeypatch.setattr(addresses, "on_the_network", lambda: ["192.168.1.20", "172.17.0.1"])
    assert server.greeting("0.0.0.0", 8080) == [
        "The table is open at http://localhost:8080",
        "Friends on your network can open http://192.168.1.20:8080",
    ]


@pytest.mark.slow
def test_a_backup_of_a_running_table_opens_with_its_games_and_its_push_key(db):
    copy = db.with_name("copy.db")
    with open_table(db) as first:
        ann, _ = gather(first, "Ann", "Bob")
        card, hello = ann.move()["card"], ann.http.get("/api/hello").json()
        assert run_hornref("table", "--db", db, "--backup", copy).returncode == 0
        assert "exists, and was left as it is" in refusal("--db", db, "--backup", copy)
    assert [path.name for path in db.parent.glob("copy*")] == ["copy.db"]
    assert copy.stat().st_mode & 0o077 == 0
    with open_table(copy, port=first.port):
        assert ann.view()["chosen_card"] == card
        assert ann.http.get("/api/hello").json()["push_key"] == hello["push_key"]


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/manifest.webmanifest", "application/manifest+json"), ("/service-worker.js", "javascript")],
)
def test_the_files_of_an_installed_app_are_served_at_the_root(table, path, kind):
    assert kind in Person(table, "Ann").http.get(path).raise_for_status().headers["Content-Type"]
