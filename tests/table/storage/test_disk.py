import fcntl
import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import gevent
import pytest

from hornref.table.game.changes import Changed, News
from hornref.table.game.model import Game, Seat, TableListing
from hornref.table.live.service import GameService
from hornref.table.storage import database
from hornref.table.storage.store import Store


@pytest.fixture
def service(db):
    with database.claimed(db), closing(Store(db)) as store:
        yield GameService(store, referee=None, patience=60)


def open_lobby(service, name):
    listing = TableListing("haudegen", "Haudegen", 2, 10, options={}, heads={})
    game = Game(name, listing, options={}, clock=None, seats=[Seat("Ann", ["browser"])])
    service.change(name, lambda game, facts: Changed(), new=game)


def test_a_commit_returns_only_after_a_sync_that_covers_it_and_a_crowd_shares_one(
    service, db, monkeypatch
):
    log, synced = db.with_name(f"{db.name}-wal"), []

    def fsync(descriptor):
        assert os.path.samestat(os.fstat(descriptor), log.stat())
        synced.append(log.read_bytes())

    def commit(name):
        open_lobby(service, name)
        return name.encode() in synced[-1]

    monkeypatch.setattr(os, "fsync", fsync)
    crowd = [gevent.spawn(commit, f"game-{number:02}") for number in range(20)]
    assert [member.get() for member in crowd] == [True] * 20
    assert len(synced) <= 2


def test_a_sync_that_fails_is_a_failure_of_the_commit(service, monkeypatch):
    def fsync(descriptor):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(sqlite3.Error, match="Input/output error"):
        open_lobby(service, "game")


def test_a_game_that_another_process_has_changed_is_not_overwritten(service):
    open_lobby(service, "game")
    ours, theirs = service.load("game"), service.load("game")
    theirs.clock = 30
    with service.store.transaction():
        service.store.games.save(theirs, News())
    with pytest.raises(sqlite3.Error, match="another process"):
        service.store.games.save(ours, News())
    assert service.load("game").clock == 30


def test_where_the_system_has_a_full_sync_that_is_used(service, monkeypatch):
    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, command: asked.append(command))
    open_lobby(service, "game")
    assert asked == [51]


def test_a_database_that_cannot_be_opened_on_a_full_disk_says_so(db, monkeypatch):
    def connect(*arguments, **options):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(sqlite3, "connect", connect)
    with pytest.raises(database.UnusableDatabase, match="I/O error"), database.claimed(db):
        pass
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    with pytest.raises(database.UnusableDatabase, match="disk is full"), database.claimed(db):
        pass
