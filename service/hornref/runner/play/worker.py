"""One job: a process that plays the games it is sent, one at a time, with bots of its own."""

import atexit
import signal
import threading
from multiprocessing.connection import Connection
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Source
from hornref.runner.bots.protocol import Bot
from hornref.runner.bots.transports import connect
from hornref.runner.play.game import Fixture, GameSettings, play

_BOTS_KEPT_RUNNING = 40
"""Those that played last. Each command holds memory and four file descriptors."""


class JobSettings(NamedTuple):
    rules: GameSettings
    sources: dict[str, Source]
    startup_ms: int
    restart_every_game: bool


class Played(NamedTuple):
    record: Json
    logs: dict[str, str]
    """What each bot printed."""


_settings: JobSettings
_runner: Connection
"""Nothing is ever sent on it. The runner closes its end when it wants no more games."""
_bots: dict[str, Bot] = {}
"""By entrant. The one that played last comes last."""


def start(settings: JobSettings, runner: Connection) -> None:
    global _settings, _runner
    _settings, _runner = settings, runner
    threading.Thread(target=_watch_the_runner, daemon=True).start()
    for name, source in settings.sources.items():
        _bots[name] = connect(source, settings.startup_ms)
    atexit.register(_stop, list(_bots.values()))


def play_game(fixture: Fixture) -> Played:
    """Only a game can be interrupted: half a result in the pool's pipe would hang the runner."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        if _runner.poll():
            raise KeyboardInterrupt
        return _play(fixture)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _watch_the_runner() -> None:
    _runner.poll(None)
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def _play(fixture: Fixture) -> Played:
    entrants = {player: player for player in fixture.players} | (fixture.stand_ins or {})
    seated = {player: _bots[entrant] for player, entrant in entrants.items()}
    record = play(fixture, _settings.rules, seated)
    # After a fault a process may be stuck or behind. It starts anew, so that no game depends on
    # which others the same job happened to play.
    at_fault = {fault["player"] for fault in record["meta"]["faults"]}
    _stop([bot for p, bot in seated.items() if _settings.restart_every_game or p in at_fault])
    for entrant in entrants.values():
        _bots[entrant] = _bots.pop(entrant)
    _stop(list(_bots.values())[:-_BOTS_KEPT_RUNNING])
    return Played(record, {player: bot.transcript.take() for player, bot in seated.items()})


def _stop(bots: list[Bot]) -> None:
    for bot in bots:
        bot.hang_up()
    for bot in bots:
        bot.stop()
