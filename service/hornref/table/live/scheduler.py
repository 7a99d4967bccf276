"""Does what no player does: moves the bots, applies time-outs, and deletes idle games.

The database says which games are due, so one at rest costs no memory, and after a restart the
work simply goes on.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress

import gevent
from gevent.pool import Group

from hornref.engine.state import Json
from hornref.table.game import absence, clock, play
from hornref.table.game.model import PLAYING, Game, Seat
from hornref.table.game.news import News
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


class Scheduler:
    def __init__(self, service: GameService, keep_seconds: float) -> None:
        self._service, self._keep_seconds = service, keep_seconds
        self._at_work: set[str] = set()
        self._held_up: set[str] = set()
        """The games whose last try failed."""
        self._greenlets = Group()

    def start(self) -> None:
        self._service.listeners.append(self._on_change)
        between_sweeps = min(_SECONDS_BETWEEN_SWEEPS, max(1, self._keep_seconds / 10))
        for job, seconds in [
            (self.sweep, between_sweeps),
            (self._start_what_is_due, _SECONDS_BETWEEN_LOOKS),
            (self._service.streams.close_the_dead, 1),
            (self._keep_the_time, 1),
        ]:
            self._greenlets.spawn(_repeat, job, seconds)

    def stop(self) -> None:
        self._service.listeners.remove(self._on_change)
        self._greenlets.kill()

    def sweep(self) -> None:
        cutoff = time.time() - self._keep_seconds
        for game_id in self._service.store.ids_idle_since(cutoff):
            with self._service.lock(game_id):
                if self._service.store.is_idle_since(game_id, cutoff):
                    self._service.delete(game_id)
                    self._held_up.discard(game_id)
            _yield_to_others()
        self._service.store.unsubscribe_the_seatless()

    def _keep_the_time(self) -> None:
        store, anchor = self._service.store, self._service.time.anchor
        if store.setting("time") != anchor:
            store.keep_setting("time", anchor)

    def _start_what_is_due(self) -> None:
        now, busy = self._service.time.now(), len(self._at_work)
        due = self._service.store.ids_due(now, busy + _MOST_STARTED_AT_ONCE)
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
            while (game := self._service.store.load(game_id)) and self._do_what_is_due(game):
                _yield_to_others()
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
            self._service.store.postpone(game_id, self._service.time.now() + _SECONDS_BETWEEN_TRIES)
        if isinstance(error, sqlite3.Error):
            gevent.sleep(_SECONDS_BETWEEN_TRIES)

    def _allow_for_outage(self, game_id: str) -> None:
        with self._service.locked(game_id) as game:
            if game.deadline is not None:
                # Raises while the referee is still down, and the grace would be used up.
                self._service.referee.games()
            if clock.allow_for_outage(game, self._service.time.now()):
                self._service.commit(game)

    def _do_what_is_due(self, game: Game) -> bool:
        """False once nothing is, and the game's alarm is set for what comes next."""
        if game.status == PLAYING and not game.people:
            self._resign_a_bot(game.id)
        elif seat := game.awaited_bot:
            self._move_bot(game, seat)
        elif (seconds := self._seconds_to_wait(game)) is None or seconds > 0:
            due_at = None if seconds is None else self._service.time.now() + seconds
            self._service.store.postpone(game.id, due_at)
            return False
        else:
            self._stop_waiting(game.id)
        return True

    def _seconds_to_wait(self, game: Game) -> float | None:
        patience = self._service.patience
        waits = [patience.left_to_answer(game, seat) for seat in game.people if seat.question]
        on_the_clock = clock.seconds_left(game, self._service.time)
        return min(waits if on_the_clock is None else [*waits, on_the_clock], default=None)

    def _stop_waiting(self, game_id: str) -> None:
        service = self._service
        with service.locked(game_id) as game:
            for seat in game.people:
                if seat.question and service.patience.left_to_answer(game, seat) <= 0:
                    absence.go_on_without(service, game, seat, seat.question["by"])
                    return
            seconds_left = clock.seconds_left(game, service.time)
            if seconds_left is not None and seconds_left <= 0 and not game.awaited_bot:
                step, late = game.table["step"], game.table["awaiting"]
                timeouts = [_timeout(player, step) for player in late]
                play.apply(service, game, timeouts, made_by="clock")

    def _move_bot(self, game: Game, seat: Seat) -> None:
        # The game is not held while the bot thinks. Its move names a step, as anyone's does.
        action = self._ask(game, seat)
        with self._service.locked(game.id) as game:
            # A player who has come back meanwhile moves for themselves.
            if any(now.name == seat.name and now.played_by for now in game.seats):
                play.apply(self._service, game, [action], made_by="bot")

    def _ask(self, game: Game, seat: Seat) -> Json:
        bot = seat.played_by
        assert bot is not None
        view = game.views[seat.name]
        history = self._service.store.history(game.id, seat.name)
        try:
            answer = self._service.referee.ask_bot(
                bot, {"view": {**view, "events": []}, "history": history}
            )
        except (Problem, BotFailed) as error:
            # A fault in a bot must not stop people's game. A refusal might quote its hand.
            fault = error if isinstance(error, BotFailed) else "a refusal"
            log.error("The bot %s failed (%s), and gets the default move.", bot, fault)
            return _timeout(seat.name, view["step"])
        action: Json = answer["action"]
        return action if action in view["legal_actions"] else _timeout(seat.name, view["step"])

    def _resign_a_bot(self, game_id: str) -> None:
        """With nobody left to play for, the bots resign one by one, and the leader wins."""
        with self._service.locked(game_id) as game:
            table = game.table
            left = [player for player in table["players"] if player not in table["resigned"]]
            last = max(left, key=table["scores"].__getitem__)
            play.apply(self._service, game, [{"type": "resign", "player": last}])


def _repeat(job: Callable[[], None], seconds: float) -> None:
    while True:
        try:
            job()
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
            gevent.sleep(_SECONDS_BETWEEN_TRIES)
        gevent.sleep(seconds)


def _timeout(player: str, step: int) -> Json:
    return {"type": "timeout", "player": player, "step": step}


def _yield_to_others() -> None:
    # Sleeping for no time would not let gevent look at its sockets.
    gevent.sleep(0.001)
