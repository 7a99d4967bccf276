"""Does what no player does: moves the bots, applies time-outs, and deletes idle games.

The database says which games are due, so one at rest costs no memory, and after a restart the
work simply goes on.
"""

import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

import gevent
from gevent.pool import Group

from hornref.engine.state import Json
from hornref.serving.fairness import yield_to_others
from hornref.table.game import clock, play
from hornref.table.game.changes import News
from hornref.table.game.model import Game, Seat
from hornref.table.live.bot_process import BotFailed
from hornref.table.live.log import log
from hornref.table.live.referees import RefereeDown
from hornref.table.live.service import GameService
from hornref.wire.problems import Problem

_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_BETWEEN_TRIES = 1
_SECONDS_BETWEEN_SWEEPS = 600
_MOST_STARTED_AT_ONCE = 10
_MOST_AT_WORK = 200
"""Both keep a backlog, as after days of downtime, from holding up the games that people watch."""

Job = Callable[[], None]


class Scheduler:
    def __init__(self, service: GameService, keep_seconds: float) -> None:
        self._service, self._games, self._keep_seconds = service, service.store.games, keep_seconds
        self._at_work: set[str] = set()
        self._held_up: set[str] = set()
        """The games whose last try failed."""
        self._greenlets = Group()

    def start(self, sweeps: Iterable[Job] = (), jobs: Iterable[tuple[Job, float]] = ()) -> None:
        """It also repeats what other parts give it. Each of `jobs` has the seconds between runs."""
        self._service.listeners.append(self._on_change)
        between_sweeps = min(_SECONDS_BETWEEN_SWEEPS, max(1, self._keep_seconds / 10))
        for job, seconds in [
            *jobs,
            *((sweep, between_sweeps) for sweep in (*sweeps, self._sweep)),
            (self._start_what_is_due, _SECONDS_BETWEEN_LOOKS),
            (self._service.streams.close_the_dead, 1),
            (self._keep_the_time, 1),
        ]:
            self._greenlets.spawn(_repeat, job, seconds)

    def stop(self) -> None:
        self._service.listeners.remove(self._on_change)
        self._greenlets.kill()

    def _sweep(self) -> None:
        cutoff = time.time() - self._keep_seconds
        for game_id in self._games.ids_idle_since(cutoff):
            with self._service.locks[game_id]:
                if self._games.is_idle_since(game_id, cutoff):
                    self._service.delete(game_id)
                    self._held_up.discard(game_id)
            yield_to_others()
        self._service.store.receipts.delete_older_than(cutoff)
        self._service.store.subscriptions.delete_the_seatless()

    def _keep_the_time(self) -> None:
        settings, anchor = self._service.store.settings, self._service.time.anchor
        if settings.load("time") != anchor:
            settings.save("time", anchor)

    def _start_what_is_due(self) -> None:
        now, busy = self._service.time.now(), len(self._at_work)
        due = self._games.ids_due(now, busy + _MOST_STARTED_AT_ONCE)
        waiting = [game_id for game_id in due if game_id not in self._at_work]
        if busy < _MOST_AT_WORK:
            for game_id in waiting[:_MOST_STARTED_AT_ONCE]:
                self._start(game_id)

    def _on_change(self, game: Game, news: News) -> None:
        if game.due_at == 0 and game.id not in self._at_work:
            self._start(game.id)

    def _start(self, game_id: str) -> None:
        self._at_work.add(game_id)
        self._greenlets.spawn(self._run_game, game_id)

    def _run_game(self, game_id: str) -> None:
        try:
            if game_id in self._held_up:
                self._allow_for_outage(game_id)
            while (game := self._games.load(game_id)) and self._do_what_is_due(game):
                yield_to_others()
            self._held_up.discard(game_id)
        except Exception as error:
            self._hold_up(game_id, error)
        finally:
            self._at_work.remove(game_id)

    def _hold_up(self, game_id: str, error: Exception) -> None:
        # What an unforeseen error says might name a card.
        is_foreseen = isinstance(error, RefereeDown | Problem | sqlite3.Error)
        reason = str(error) if is_foreseen else type(error).__name__
        if game_id not in self._held_up:
            log.warning("A game is held up, and will be tried again. %s", reason)
        self._held_up.add(game_id)
        with suppress(sqlite3.Error):
            self._games.postpone(game_id, self._service.time.now() + _SECONDS_BETWEEN_TRIES)
        if isinstance(error, sqlite3.Error):
            gevent.sleep(_SECONDS_BETWEEN_TRIES)

    def _allow_for_outage(self, game_id: str) -> None:
        with self._service.locks[game_id]:
            if self._service.load(game_id).deadline is not None:
                # This raises while the referee is still down, so that the grace is not used up.
                self._service.referee.games()
                self._service.change(game_id, clock.allow_for_outage)

    def _do_what_is_due(self, game: Game) -> bool:
        """Returns False when nothing is due, after setting the game's alarm for what comes next."""
        service, facts = self._service, self._service.facts(game)
        if game.is_deserted:
            service.change(game.id, play.resign_a_bot)
        elif seat := game.awaited_bot:
            # The game is not locked while the bot thinks. Its move names a step, as anyone's does.
            action = self._ask_bot(game, seat) or play.timeout(game, seat.name)
            service.change(game.id, partial(play.move_by_bot, action=action))
        elif (seconds := play.seconds_to_wait(game, facts)) is None or seconds > 0:
            self._games.postpone(game.id, None if seconds is None else facts.now + seconds)
            return False
        else:
            service.change(game.id, play.stop_waiting)
        return True

    def _ask_bot(self, game: Game, seat: Seat) -> Json | None:
        """None if it makes no legal move. A fault in a bot must not stop people's game."""
        bot, view = seat.played_by, game.views[seat.name]
        assert bot is not None
        history = self._games.history(game.id, seat.name)
        request = {"view": {**view, "events": []}, "history": history}
        try:
            action: Json = self._service.referee.ask_bot(bot, request)["action"]
        except (Problem, BotFailed) as error:
            # A refusal might quote the bot's hand.
            fault = error if isinstance(error, BotFailed) else "a refusal"
            log.error("The bot %s failed (%s), and gets the default move.", bot, fault)
            return None
        return action if action in view["legal_actions"] else None


def _repeat(job: Job, seconds: float) -> None:
    while True:
        try:
            job()
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
            gevent.sleep(_SECONDS_BETWEEN_TRIES)
        except Exception as error:
            # A fault with one game or tournament must not end the job for all others.
            log.error("%s failed: %s", job.__name__, type(error).__name__)
            gevent.sleep(_SECONDS_BETWEEN_TRIES)
        gevent.sleep(seconds)
