"""Plays games side by side, and gives them back in the order of the schedule.

Each job is a process, so that a built-in bot's thinking never holds up another game's clock.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from hornref.runner.errors import RunError
from hornref.runner.play import worker
from hornref.runner.play.game import Fixture
from hornref.runner.play.worker import JobSettings, Played

_GAMES_AHEAD_PER_JOB = 50
"""How far the others may get ahead of a slow game. What they finish waits in memory."""


class Pool:
    def __init__(self, settings: JobSettings, jobs: int) -> None:
        # Or a new Python would take a student's random.py in the working folder for its own.
        os.putenv("PYTHONSAFEPATH", "1")
        self._most_ahead = jobs * _GAMES_AHEAD_PER_JOB
        self._workers_end, self._runners_end = multiprocessing.Pipe(duplex=False)
        # A forked worker would share the locks on the tournament's folder.
        spawn = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(
            jobs, spawn, initializer=worker.start, initargs=(settings, self._workers_end)
        )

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
        os.unsetenv("PYTHONSAFEPATH")

    def _submit(self, fixture: Fixture) -> Future[Played]:
        # This may start a worker, which inherits the mask. So Ctrl-C cannot break its imports.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return self._executor.submit(worker.play_game, fixture)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _result(game: Future[Played] | Played) -> Played:
    return game if isinstance(game, Played) else game.result()
