"""A whole table in this process, with its routes and database, on a clock that a test sets."""

import sqlite3
from contextlib import contextmanager
from dataclasses import dataclass, replace
from unittest.mock import patch

import orjson

from hornref.referee import bots
from hornref.table.app import build_app
from hornref.table.game.model import digest
from hornref.table.live.referees import local_referee
from hornref.table.live.scheduler import Scheduler
from hornref.table.live.service import GameService
from hornref.table.push.notifier import Notifier
from hornref.table.settings import TableSettings
from hornref.table.storage import database
from hornref.table.storage.store import Store
from hornref.table.tournament.host import TournamentHost

BROWSERS = [letter * 43 for letter in "abcdef"]


@dataclass
class Request:
    browser: str
    path: str
    body: dict
    headers: dict
    number: int
    """In the order in which people made them."""
    answer: dict | None = None
    """Once the table has acknowledged or refused it."""


class World:
    def __init__(self, db):
        with database.claimed(db):
            self._db, self.now, self.connected = db, 1000.0, set()
        self._start()

    def _start(self):
        self.store = Store(self._db)
        # What a power cut would lose is for the tests of storage.
        self.store.disk.sync = lambda: None
        referee = replace(local_referee(), ask_bot=bots.answer)
        self.service = service = GameService(self.store, referee, patience=60)
        service.time.now, service.time.resumed_at = lambda: self.now, self.now
        service.streams.is_connected = self._is_connected
        notifier = Notifier(service, ())
        tournaments = TournamentHost(service, notifier, keep_seconds=3600)
        app = build_app(TableSettings(games_per_hour=10**6), service, notifier, tournaments)
        self._client = app.test_client(use_cookies=False)
        service.listeners.clear()

    def restart(self):
        self.store.close()
        self._start()

    def _is_connected(self, game, browsers):
        return any(digest(browser) in browsers for browser in self.connected)

    def send(self, request):
        headers = {"X-Hornref-Table": "1", "Cookie": f"hornref_seat={request.browser}"}
        response = self._client.post(
            request.path, json=request.body, headers=headers | request.headers
        )
        return response.status_code, response.json

    def get(self, browser, path):
        response = self._client.get(path, headers={"Cookie": f"hornref_seat={browser}"})
        return orjson.loads(response.data) if response.status_code == 200 else None

    def wait(self, seconds):
        """The scheduler does what the database says is due."""
        self.now += seconds
        scheduler = Scheduler(self.service, keep_seconds=10**9)
        for game in self.store.games.ids_due(self.now, 100):
            while scheduler._do_what_is_due(self.store.games.load(game)):
                pass

    @contextmanager
    def full_disk(self):
        """The last write of a change fails, so all before it must be undone."""
        full = sqlite3.OperationalError("database or disk is full")
        with patch.object(self.store.receipts, "add", side_effect=full):
            yield
