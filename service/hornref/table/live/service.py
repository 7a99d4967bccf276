"""The one way to change a game: hold it, save it, and only then tell anyone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from gevent.lock import RLock

from hornref.engine.state import Json
from hornref.table.game import clock
from hornref.table.game.model import LOBBY, OVER, Game
from hornref.table.game.news import NO_NEWS, News
from hornref.table.game.patience import Patience
from hornref.table.live.referees import Referee
from hornref.table.live.streams import Streams
from hornref.table.live.timekeeping import TableTime
from hornref.table.settings import Settings
from hornref.table.storage.disk import Disk
from hornref.table.storage.store import Outcome, Store
from hornref.wire.problems import Problem, http_problem

_LONGEST_RELOAD = 3


class GameService:
    def __init__(
        self, store: Store, disk: Disk, referee: Referee, patience: float = Settings.patience
    ) -> None:
        self.store, self.referee, self._disk = store, referee, disk
        self.time = TableTime(store.setting("time"))
        self.streams = Streams(self.time, self.pulse, linger=min(patience / 20, _LONGEST_RELOAD))
        self.patience = Patience(patience, self.time, self.streams)
        self.listeners: list[Callable[[Game, News], None]] = []
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()

    def load(self, game_id: str) -> Game:
        game = self.store.load(game_id)
        if game is None:
            raise no_such_game()
        return game

    def lock(self, game_id: str) -> RLock:
        return self._locks.setdefault(game_id, RLock())

    @contextmanager
    def locked(self, game_id: str) -> Iterator[Game]:
        """Two calls to the referee from one state would fork the game, so changes take turns."""
        with self.lock(game_id):
            yield self.load(game_id)

    def commit(self, game: Game, news: News = NO_NEWS, outcome: Outcome | None = None) -> None:
        self.store.save(game, outcome)
        try:
            self._disk.sync()
        finally:
            # If the sync failed, the sender hears of it. But the game has moved on all the same.
            self.streams.push(game, news)
            for listener in self.listeners:
                listener(game, news)

    def delete(self, game_id: str) -> None:
        self.store.delete(game_id)
        self.streams.close_game(game_id)

    def pulse(self, game: Game) -> Json:
        """All that can change without a save. Each snapshot and each ping carries it."""
        seconds_left = clock.seconds_left(game, self.time)
        people = game.people
        return {
            "seconds_left": None if seconds_left is None else round(seconds_left, 2),
            "away": [seat.name for seat in people if not self.streams.is_connected(game, seat)],
            "overdue": [seat.name for seat in people if self.patience.is_overdue(game, seat)],
            "asked": [
                {"player": seat.name, "seconds": round(self.patience.left_to_answer(game, seat))}
                for seat in people
                if seat.question
            ],
            "rematch": self.rematch_of(game),
        }

    def rematch_of(self, game: Game) -> Json | None:
        """Only one that can still be joined or watched."""
        if game.rematch is None:
            return None
        game_id = game.rematch["id"]
        status = self.store.status_of(game_id)
        if status in (None, OVER):
            return None
        # Whoever asked for it may have left it since.
        host = self.load(game_id).owner if status == LOBBY else None
        return {**game.rematch, "status": status, **({"player": host.name} if host else {})}


def no_such_game() -> Problem:
    return http_problem(404, "There is no such game. The link may be cut short, or too old.")
