"""Runs the table under gunicorn.

There is one worker: it owns the database, the clocks and every open stream, so a move needs no
broker to reach the other players.
"""

import gc
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any

from flask import Flask

from hornref.serving.server import serve
from hornref.table.live.log import log
from hornref.table.settings import TableSettings
from hornref.table.storage import database
from hornref.table.web import addresses

_CONNECTIONS = 10_000
_SECONDS_PER_DAY = 24 * 3600


def run(settings: TableSettings, say: Callable[[str], None]) -> None:
    """Serve until a signal says to stop. Raises UnusableDatabase."""

    def announce(arbiter: Any) -> None:
        port = arbiter.LISTENERS[0].getsockname()[1]
        for line in greeting(settings.host, port, settings.public_url):
            say(line)
        if database.is_disk_full(settings.db):
            log.warning("The disk of %s is full, so games cannot be saved.", settings.db)

    worker = _Worker(settings)
    with database.claimed(settings.db):
        serve(
            worker.make_app,
            settings.host,
            settings.port,
            workers=1,
            worker_connections=_CONNECTIONS,
            graceful_timeout=5,
            loglevel="warning",
            when_ready=announce,
            post_worker_init=worker.begin,
            worker_exit=worker.end,
        )


def greeting(host: str, port: int, public_url: str | None = None) -> list[str]:
    if public_url:
        here = addresses.url("localhost" if addresses.is_everywhere(host) else host, port)
        return [f"The table is open at {here}", f"Friends can open {public_url}"]
    if addresses.is_everywhere(host):
        lines = [f"The table is open at {addresses.url('localhost', port)}"]
        urls = [addresses.url(address, port) for address in addresses.on_the_network()]
        return lines + [f"Friends on your network can open {url}" for url in urls[:1]]
    lines = [f"The table is open at {addresses.url(host, port)}"]
    if addresses.is_loopback(host):
        lines.append("Only this computer can reach it. To let friends in, add --host 0.0.0.0")
    return lines


def _collect_garbage_seldom() -> None:
    """With a hall connected, a full collection stops every game for 0.1 s, and finds little."""
    gc.freeze()
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, 10 * old)


class _Worker:
    """What runs in gunicorn's worker. It imports late, after gevent's monkey patching."""

    def __init__(self, settings: TableSettings) -> None:
        self._settings, self._keep_seconds = settings, settings.keep_days * _SECONDS_PER_DAY
        self._to_close = ExitStack()

    def make_app(self) -> Flask:
        from hornref.table.app import build_app
        from hornref.table.live.referees import local_referee, remote_referee
        from hornref.table.live.service import GameService
        from hornref.table.push.notifier import Notifier
        from hornref.table.storage.store import Store
        from hornref.table.tournament.host import TournamentHost

        settings, url = self._settings, self._settings.referee
        referee = remote_referee(url, settings.api_key) if url else local_referee()
        store = self._to_close.enter_context(closing(Store(settings.db)))
        self._service = GameService(store, referee, settings.patience)
        notifier = Notifier(self._service, settings.push_services)
        self._to_close.callback(notifier.stop)
        self._tournaments = TournamentHost(self._service, notifier, self._keep_seconds)
        return build_app(settings, self._service, notifier, self._tournaments)

    def begin(self, worker: Any) -> None:
        import gevent

        from hornref.table.live.scheduler import Scheduler

        scheduler = Scheduler(self._service, self._keep_seconds)
        scheduler.start([self._tournaments.sweep], self._tournaments.jobs)
        _collect_garbage_seldom()
        # Or Python would free the log's handlers only after gevent, and print a traceback.
        self._to_close.callback(gc.unfreeze)

        def stop_with_the_worker() -> None:
            while worker.alive:
                gevent.sleep(0.2)
            scheduler.stop()
            # An open stream would use up the whole graceful shutdown, and pages keep coming back.
            while True:
                self._service.streams.close_all()
                gevent.sleep(0.2)

        for job in (stop_with_the_worker, self._check_referee):
            self._to_close.callback(gevent.spawn(job).kill)

    def end(self, arbiter: Any, worker: Any) -> None:
        """Closing the database folds its log into it, so that the one file is then complete."""
        self._to_close.close()

    def _check_referee(self) -> None:
        from hornref.table.live.referees import RefereeDown

        try:
            self._service.referee.games()
        except RefereeDown as error:
            log.warning("The referee does not answer. %s", error)
