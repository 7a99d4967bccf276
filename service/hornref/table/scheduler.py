"""Does what no player does: moves the bots, applies time-outs, and deletes idle games.

All that is due follows from the stored game, so after a restart the work simply goes on.
"""

import sqlite3
import time

import gevent
from gevent.event import Event
from gevent.pool import Group

from hornref.engine.state import Json
from hornref.table import clock, play
from hornref.table.bot_process import BotFailed
from hornref.table.game import PLAYING, Game, Seat
from hornref.table.log import log
from hornref.table.referees import RefereeDown
from hornref.table.service import GameService
from hornref.wire.problems import Problem

_SECONDS_BETWEEN_TRIES = 1
_SECONDS_BETWEEN_SWEEPS = 600


class Scheduler:
    def __init__(self, service: GameService, keep_seconds: float) -> None:
        self._service, self._keep_seconds = service, keep_seconds
        self._changes: dict[str, Event] = {}
        self._greenlets = Group()

    def start(self) -> None:
        self._service.on_change = self._on_change
        self._greenlets.spawn(self._keep_sweeping)
        for game_id in self._service.store.ids_in_play():
            game = self._service.load(game_id)
            if _has_work(game):
                self._watch(game_id, after_outage=True)

    def stop(self) -> None:
        self._service.on_change = lambda game: None
        self._greenlets.kill()

    def sweep(self) -> None:
        cutoff = time.time() - self._keep_seconds
        for game_id in self._service.store.ids_idle_since(cutoff):
            with self._service.lock(game_id):
                if self._service.store.is_idle_since(game_id, cutoff):
                    self._service.delete(game_id)
            _yield_to_others()

    def _keep_sweeping(self) -> None:
        while True:
            try:
                self.sweep()
            except sqlite3.Error as error:
                log.error("Idle games could not be deleted: %s", error)
            gevent.sleep(min(_SECONDS_BETWEEN_SWEEPS, max(1, self._keep_seconds / 10)))

    def _on_change(self, game: Game) -> None:
        if game.id in self._changes:
            self._changes[game.id].set()
        elif _has_work(game):
            self._watch(game.id, after_outage=False)

    def _watch(self, game_id: str, after_outage: bool) -> None:
        self._changes[game_id] = Event()
        self._greenlets.spawn(self._run_game, game_id, after_outage)

    def _run_game(self, game_id: str, after_outage: bool) -> None:
        changed, last_error = self._changes[game_id], None
        try:
            while True:
                changed.clear()
                try:
                    game = self._service.store.load(game_id)
                    if game is None or not _has_work(game):
                        return
                    if after_outage:
                        self._allow_for_outage(game)
                        after_outage = False
                    else:
                        self._do_what_is_due(game, changed)
                        last_error = None
                except (RefereeDown, Problem, sqlite3.Error) as error:
                    if last_error != str(error):
                        last_error = str(error)
                        log.warning("A game is held up, and will be tried again. %s", last_error)
                    after_outage = True
                    gevent.sleep(_SECONDS_BETWEEN_TRIES)
                _yield_to_others()
        finally:
            del self._changes[game_id]

    def _allow_for_outage(self, game: Game) -> None:
        with self._service.locked(game.id) as game:
            if game.deadline is not None:
                # Raises while the referee is still down, and the grace would be used up.
                self._service.referee.games()
            if clock.allow_for_outage(game):
                self._service.commit(game)

    def _do_what_is_due(self, game: Game, changed: Event) -> None:
        if not game.people:
            self._resign_a_bot(game.id)
        elif bot := _awaited_bot(game):
            self._move_bot(game, bot)
        elif game.deadline is not None and (seconds_left := game.deadline - time.time()) > 0:
            changed.wait(seconds_left)
        else:
            self._time_out(game.id)

    def _move_bot(self, game: Game, seat: Seat) -> None:
        # The game is not held while the bot thinks. Its move names a step, as anyone's does.
        action = self._ask(game, seat)
        with self._service.locked(game.id) as game:
            play.apply(self._service, game, [action])

    def _ask(self, game: Game, seat: Seat) -> Json:
        assert seat.bot is not None
        view = game.views[seat.name]
        history = self._service.store.history(game.id, seat.name)
        try:
            answer = self._service.referee.ask_bot(
                seat.bot, {"view": {**view, "events": []}, "history": history}
            )
        except (Problem, BotFailed) as error:
            # A fault in a bot must not stop people's game. A refusal might quote its hand.
            fault = error if isinstance(error, BotFailed) else "a refusal"
            log.error("The bot %s failed (%s), and gets the default move.", seat.bot, fault)
            return _timeout(seat.name, view["step"])
        action: Json = answer["action"]
        return action if action in view["legal_actions"] else _timeout(seat.name, view["step"])

    def _time_out(self, game_id: str) -> None:
        with self._service.locked(game_id) as game:
            if game.deadline is not None and game.deadline <= time.time():
                step, late = game.table["step"], game.table["awaiting"]
                play.apply(self._service, game, [_timeout(player, step) for player in late])

    def _resign_a_bot(self, game_id: str) -> None:
        """With nobody left to play for, the bots resign one by one, and the leader wins."""
        with self._service.locked(game_id) as game:
            table = game.table
            left = [player for player in table["players"] if player not in table["resigned"]]
            last = max(left, key=table["scores"].__getitem__)
            play.apply(self._service, game, [{"type": "resign", "player": last}])


def _has_work(game: Game) -> bool:
    return game.status == PLAYING and bool(not game.people or game.deadline or _awaited_bot(game))


def _awaited_bot(game: Game) -> Seat | None:
    awaited = game.table["awaiting"]
    return next((seat for seat in game.seats if seat.bot and seat.name in awaited), None)


def _timeout(player: str, step: int) -> Json:
    return {"type": "timeout", "player": player, "step": step}


def _yield_to_others() -> None:
    # Sleeping for no time would not let gevent look at its sockets.
    gevent.sleep(0.001)
