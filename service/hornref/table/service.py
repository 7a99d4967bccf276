"""The one way to change a game: hold it, save it, and only then tell anyone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from gevent.lock import RLock

from hornref.table.disk import Disk
from hornref.table.game import Game
from hornref.table.referees import Referee
from hornref.table.snapshots import NO_NEWS, News
from hornref.table.store import Outcome, Store
from hornref.table.streams import Streams
from hornref.wire.problems import Problem, http_problem


class GameService:
    def __init__(self, store: Store, disk: Disk, referee: Referee) -> None:
        self.store, self.referee, self.streams = store, referee, Streams()
        self._disk = disk
        self.on_change: Callable[[Game], None] = lambda game: None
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
            self.on_change(game)

    def delete(self, game_id: str) -> None:
        self.store.delete(game_id)
        self.streams.close_game(game_id)


def no_such_game() -> Problem:
    return http_problem(404, "There is no such game. The link may be cut short, or too old.")
