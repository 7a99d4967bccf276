import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from hornref.table import addresses, database, server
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
        execute(db, "PRAGMA user_version = 2")
    before = db.read_bytes()
    assert "has format 2, and this release reads format 1" in refusal("--db", db)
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


def test_an_empty_file_becomes_a_database_of_format_1(db):
    db.touch()
    with database.claimed(db), closing(sqlite3.connect(db)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)


@pytest.mark.slow
def test_a_second_table_on_the_same_file_is_refused(db):
    alias = db.with_name("alias.db")
    alias.symlink_to(db)
    with open_table(db) as first:
        assert "in use by another hornref table" in refusal("--db", alias)
        assert gather(first, "Ann", "Bob")[0].snapshot()["status"] == "playing"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--referee", "localhost:8000"], "whole address"),
        (["--keep-days", "nan"], "above 0"),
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


def test_the_machines_addresses_are_those_of_its_interfaces():
    firsts = [
        next((entry.address for entry in entries if entry.family.name == "AF_INET"), "127.")
        for entries in psutil.net_if_addrs().values()
    ]
    expected = {address for address in firsts if not address.startswith(("127.", "169.254."))}
    assert set(addresses.on_the_network()) == expected
