"""The one way to change a game: lock it, save it, and only then tell anyone."""

import secrets
from collections.abc import Callable
from functools import cache
from weakref import WeakValueDictionary

from gevent.lock import RLock

from hornref.engine.state import Json
from hornref.table.game import rulings, snapshots
from hornref.table.game.changes import Abandoned, Change, Changed, Facts, News
from hornref.table.game.model import Game, Status
from hornref.table.live.referees import Referee, RefereeDown
from hornref.table.live.streams import Revision, Streams
from hornref.table.live.timekeeping import TableTime
from hornref.table.storage.store import Store
from hornref.wire.problems import Problem, http_problem

_KEYS_KEPT = 40
_LONGEST_RELOAD = 3


class Locks:
    """A re-entrant lock for each topic, kept only while it is in use."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()

    def __getitem__(self, topic: str) -> RLock:
        return self._locks.setdefault(topic, RLock())


class GameService:
    """A game's id is its topic, among the locks and the streams."""

    def __init__(self, store: Store, referee: Referee, patience: float) -> None:
        self.store, self.referee, self._patience = store, referee, patience
        self.time = TableTime(store.settings.load("time"))
        self.locks = Locks()
        self.streams = Streams(self.time, linger=min(patience / 20, _LONGEST_RELOAD))
        self.listeners: list[Callable[[Game, News], None]] = []

    def change(
        self, game_id: str, change: Change, *, key: str | None = None, new: Game | None = None
    ) -> bool:
        """True if the game was saved. A request's `key` is saved with it, and a repeat skipped.

        A `new` game is changed in place of a stored one.
        """
        # Two calls to the referee from one state would fork the game, so changes take turns.
        with self.locks[game_id]:
            game = new or self.load(game_id)
            if key in game.handled:
                return False
            outcome = change(game, self.facts(game))
            if isinstance(outcome, Abandoned):
                self.delete(game_id)
            news = self._complete(game, outcome) if isinstance(outcome, Changed) else None
            if news is None:
                return False
            if key:
                game.handled = [*game.handled, key][-_KEYS_KEPT:]
            self.store.games.save(game, news)
            try:
                self.store.disk.sync()
            finally:
                # If the sync failed, the sender hears of it. But the game has changed all the same.
                self.streams.publish(game_id, self.revision(game, news))
                for listener in self.listeners:
                    listener(game, news)
            return True

    def delete(self, game_id: str) -> None:
        self.store.games.delete(game_id)
        self.streams.close_topic(game_id)

    def load(self, game_id: str) -> Game:
        game = self.store.games.load(game_id)
        if game is None:
            raise http_problem(404, "There is no such game. The link may be cut short, or too old.")
        return game

    def rematch_of(self, game: Game) -> Game | None:
        """Only one that can still be joined or watched."""
        rematch = self.store.games.load(game.rematch.id) if game.rematch else None
        return rematch if rematch and rematch.status != Status.OVER else None

    def facts(self, game: Game) -> Facts:
        connected = {s.name for s in game.seats if self.streams.is_connected(game.id, s.browsers)}
        now = self.time.now()
        return Facts(now, self.time.resumed_at, connected, self._patience, secrets.randbits(256))

    def revision(self, game: Game, news: News) -> Revision:
        def live_status() -> Json:
            return snapshots.live_status(game, self.facts(game), self.rematch_of(game))

        # Worked out once for all browsers, and late, so that a stream that opens counts itself.
        shared_live_status = cache(live_status)
        return Revision(
            game.version,
            message=lambda browser: snapshots.snapshot(game, news, shared_live_status(), browser),
            ping=live_status,
        )

    def _complete(self, game: Game, changed: Changed) -> News | None:
        """Have the referee rule on whatever the change has left to it."""
        if changed.setup:
            resolution = self.referee.new({**changed.setup, "views": True})
        elif changed.actions:
            request = {"state": game.state, "actions": changed.actions, "views": True}
            resolution = self._resolve(request)
        else:
            return News(changed.notices)
        return rulings.apply_resolution(game, changed, resolution, self.time.now())

    def _resolve(self, request: Json) -> Json:
        try:
            return self.referee.resolve(request)
        except Problem as problem:
            # A player may read why an action is refused. What is said of a state may name a card.
            pointers = [error["pointer"] for error in problem.body.get("errors", ())]
            if pointers and all(pointer.startswith("/actions/") for pointer in pointers):
                raise
            raise RefereeDown(f"The referee refused a stored state: {problem}") from None
