"""The one way to change a game: lock it, save it, and only then tell anyone."""

import secrets
import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from weakref import WeakValueDictionary

from gevent.lock import RLock

from hornref.engine.state import Json
from hornref.table.game import rulings, snapshots
from hornref.table.game.changes import Abandoned, Change, Changed, Facts, News
from hornref.table.game.model import Game, Status
from hornref.table.game.refusal import Refusal
from hornref.table.live import wording
from hornref.table.live.referees import Referee, RefereeDown
from hornref.table.live.streams import Revision, Streams
from hornref.table.live.timekeeping import TableTime
from hornref.table.storage.receipts import Receipt, RequestId
from hornref.table.storage.store import Store
from hornref.wire.problems import Problem
from hornref.words.language import Language

_LONGEST_RELOAD = 3


class Locks:
    """A re-entrant lock for each topic, kept only while it is in use."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, RLock] = WeakValueDictionary()

    def __getitem__(self, topic: Hashable) -> RLock:
        return self._locks.setdefault(topic, RLock())


class GameService:
    """A game's id is its topic, among the locks and the streams."""

    def __init__(self, store: Store, referee: Referee, patience: float) -> None:
        self.store, self.referee, self.patience = store, referee, patience
        self.time = TableTime(store.settings.load("time"))
        self.locks = Locks()
        self.streams = Streams(self.time, linger=min(patience / 20, _LONGEST_RELOAD))
        self.listeners: list[Callable[[Game, News], None]] = []

    def once(self, request: RequestId | None, work: Callable[[], Receipt]) -> Receipt:
        """Every request of a player goes through here. `work` passes it on to one `change`."""
        if request is None:
            return work()
        # A repeat may come while the first is still at work.
        with self.locks[request]:
            receipt = self.store.receipts.load(request)
            if receipt is None:
                return self._first_time(request, work)
            # The first may have been refused an answer because its sync failed.
            self.store.disk.sync()
            if receipt.refusal:
                raise Problem(receipt.refusal)
            return receipt

    def _first_time(self, request: RequestId, work: Callable[[], Receipt]) -> Receipt:
        try:
            return work()
        except Problem as problem:
            # A game that is not there never will be, and whoever is told to wait may try again.
            if problem.status not in (404, 429):
                with self.writing():
                    self.store.receipts.add(request, Receipt("", False, problem.body))
            raise

    def change(
        self,
        game_id: str,
        change: Change,
        request: RequestId | None = None,
        new: Game | None = None,
    ) -> Receipt:
        """A `new` game is changed in place of a stored one."""
        # Two calls to the referee from one state would fork the game, so changes take turns.
        with self.locks[game_id]:
            game = new or self.load(game_id)
            outcome = change(game, self.facts(game))
            news = self._complete(game, outcome) if isinstance(outcome, Changed) else None
            is_abandoned = isinstance(outcome, Abandoned)
            receipt = Receipt(game_id, counted=is_abandoned or news is not None)
            if not (receipt.counted or request):
                return receipt
            with self.writing():
                if news:
                    self.store.games.save(game, news)
                elif is_abandoned:
                    self.store.games.delete(game_id)
                if request:
                    self.store.receipts.add(request, receipt)
            try:
                self.store.disk.sync()
            finally:
                # If the sync failed, the sender hears of it. But the game has changed all the same.
                if news:
                    self._announce(game, news)
                elif is_abandoned:
                    self.streams.close_topic(game_id)
            return receipt

    def delete(self, game_id: str) -> None:
        with self.store.transaction():
            self.store.games.delete(game_id)
        self.streams.close_topic(game_id)

    def load(self, game_id: str) -> Game:
        game = self.store.games.load(game_id)
        if game is None:
            raise Refusal(404, "There is no such game. The link may be cut short, or too old.")
        return game

    def rematch_of(self, game: Game) -> Game | None:
        """The one that can be joined or watched now, however many were played in between."""
        is_over = game.status == Status.OVER
        return self.store.games.unfinished_rematch(game.series or game.id) if is_over else None

    def facts(self, game: Game) -> Facts:
        connected = {s.name for s in game.seats if self.streams.is_connected(game.id, s.browsers)}
        now = self.time.now()
        return Facts(now, self.time.resumed_at, connected, self.patience, secrets.randbits(256))

    def revision(self, game: Game, news: News) -> Revision:
        def live_status() -> Json:
            return snapshots.live_status(game, self.facts(game), self.rematch_of(game))

        # Worked out once for all browsers, and late, so that a stream that opens counts itself.
        shared_live_status = cache(live_status)

        def message(browser: str | None, language: Language) -> Json:
            tell = partial(wording.with_text, game.listing.id, language)
            return snapshots.snapshot(game, news, shared_live_status(), browser, tell)

        return Revision(game.version, message, ping=live_status)

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            with self.store.transaction():
                yield
        except sqlite3.OperationalError:
            # While nothing can be saved, as on a full disk, nobody can move. So the clocks wait.
            self.time.note_outage()
            raise

    def _announce(self, game: Game, news: News) -> None:
        self.streams.publish(game.id, self.revision(game, news))
        for listener in self.listeners:
            listener(game, news)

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
