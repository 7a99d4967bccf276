"""One job: a process that plays the games it is sent, one at a time, with bots of its own."""

import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Source
from hornref.runner.bots.protocol import Bot
from hornref.runner.bots.transports import connect
from hornref.runner.errors import RunError
from hornref.runner.play.game import Fixture, Rules, play

_BOTS_KEPT_RUNNING = 40
"""Those that played last. Each command holds memory and four file descriptors."""


class JobSettings(NamedTuple):
    rules: Rules
    sources: dict[str, Source]
    startup_ms: int
    restart_every_game: bool


class Played(NamedTuple):
    record: Json
    logs: dict[str, str]
    """What each bot printed."""


def _play(fixture: Fixture, settings: JobSettings, bots: dict[str, Bot]) -> Played:
    entrants = {player: player for player in fixture.players} | (fixture.stand_ins or {})
    seated = {player: bots[entrant] for player, entrant in entrants.items()}
    record = play(fixture, settings.rules, seated)
    # After a fault a process may be stuck or behind. It starts anew, so that no game depends on
    # which others the same job happened to play.
    at_fault = {fault["player"] for fault in record["meta"]["faults"]}
    _stop([bot for p, bot in seated.items() if settings.restart_every_game or p in at_fault])
    for entrant in entrants.values():
        bots[entrant] = bots.pop(entrant)
    _stop(list(bots.values())[:-_BOTS_KEPT_RUNNING])
    return Played(record, {player: bot.transcript.take() for player, bot in seated.items()})


def _stop(bots: list[Bot]) -> None:
    for bot in bots:
        bot.hang_up()
    for bot in bots:
        bot.stop()


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise SystemExit


def _watch_the_runner() -> None:
    """Nothing is ever sent to standard input. It ends when the runner is done, or dead."""
    os.read(sys.stdin.fileno(), 1)
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def main(runner: Connection) -> None:
    bots: dict[str, Bot] = {}
    try:
        with suppress(SystemExit):
            signal.signal(signal.SIGTERM, _leave)
            threading.Thread(target=_watch_the_runner, daemon=True).start()
            with suppress(EOFError, ConnectionError):
                settings: JobSettings = runner.recv()
                for name, source in settings.sources.items():
                    bots[name] = connect(source, settings.startup_ms)
                while True:
                    try:
                        runner.send(_play(runner.recv(), settings, bots))
                    except RunError as error:
                        runner.send(error)
            _leave()
    finally:
        _stop(list(bots.values()))
