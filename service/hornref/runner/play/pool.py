"""Plays games side by side, and gives them back in the order of the schedule.

Each job is a process, so that a built-in bot's thinking never holds up another game's clock.
"""

import multiprocessing
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from functools import partial

from hornref.processes import ProcessPool
from hornref.runner.errors import RunError
from hornref.runner.play import worker
from hornref.runner.play.game import Fixture
from hornref.runner.play.worker import JobSettings, Played

_GAMES_AHEAD_PER_JOB = 50
"""How far the others may get ahead of a slow game. What they finish waits in memory."""


class Pool:
    def __init__(self, settings: JobSettings, jobs: int) -> None:
        self._most_ahead = jobs * _GAMES_AHEAD_PER_JOB
        self._workers_end, self._runners_end = multiprocessing.Pipe(duplex=False)
        self._executor = ProcessPool(jobs, partial(worker.start, settings, self._workers_end))
        self._submit = partial(self._executor.submit, worker.play_game)

    def play(self, games: Iterable[Fixture | Played]) -> Iterator[Played]:
        """Play each fixture. A game that was played before just keeps its place."""
        ahead: deque[Future[Played] | Played] = deque()
        try:
            for game in games:
                ahead.append(game if isinstance(game, Played) else self._submit(game))
                if len(ahead) >= self._most_ahead:
                    yield _result(ahead.popleft())
            while ahead:
                yield _result(ahead.popleft())
        except BrokenExecutor:
            message = "One of the jobs ended in mid-game. Run the same command again to resume."
            raise RunError(message) from None

    def close(self) -> None:
        """Breaks off any game. Returns when the workers, and so all their bots, have ended."""
        self._runners_end.close()
        self._executor.shutdown(cancel_futures=True)
        self._workers_end.close()


def _result(game: Future[Played] | Played) -> Played:
    return game if isinstance(game, Played) else game.result()
