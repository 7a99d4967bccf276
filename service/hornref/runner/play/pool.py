"""Plays games side by side, and gives them back in the order of the schedule.

Each job is a process, so that a built-in bot's thinking never holds up another game's clock.
The standard pools are of no use here: their workers live on when the parent is killed.
"""

import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait

from hornref.runner.errors import RunError
from hornref.runner.play import worker
from hornref.runner.play.game import Fixture
from hornref.runner.play.worker import JobSettings, Played

_GAMES_AHEAD_PER_JOB = 50
"""How far the others may get ahead of a slow game. What they finish waits in memory."""
_SECONDS_TO_LEAVE = 10
_WORKER = (
    "import sys; from multiprocessing.connection import Connection; "
    f"from {worker.__name__} import main; main(Connection(int(sys.argv[1])))"
)


class Pool:
    def __init__(self, settings: JobSettings, jobs: int) -> None:
        self._settings, self._jobs = settings, jobs
        self._workers: dict[Connection, subprocess.Popen[bytes]] = {}
        self._idle: list[Connection] = []

    def play(self, games: Iterable[Fixture | Played]) -> Iterator[Played]:
        """Play each fixture. A game that was played before just keeps its place."""
        upcoming = iter(games)
        busy: dict[Connection, int] = {}
        finished: dict[int, Played] = {}
        taken = given = 0
        while True:
            while len(busy) < self._jobs and taken - given < self._jobs * _GAMES_AHEAD_PER_JOB:
                game = next(upcoming, None)
                if game is None:
                    break
                if isinstance(game, Played):
                    finished[taken] = game
                else:
                    busy[self._hand_out(game)] = taken
                taken += 1
            if given == taken:
                return
            if given not in finished:
                for connection in wait(list(busy)):
                    assert isinstance(connection, Connection)
                    finished[busy.pop(connection)] = self._collect(connection)
            else:
                yield finished.pop(given)
                given += 1

    def close(self) -> None:
        """Returns when the workers, and so all their bots, have ended."""
        for process in self._workers.values():
            assert process.stdin
            process.stdin.close()
        for connection, process in self._workers.items():
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_TO_LEAVE)
            process.kill()
            process.wait()
            connection.close()

    def _hand_out(self, fixture: Fixture) -> Connection:
        connection = self._idle.pop() if self._idle else self._start_worker()
        # A worker that has died is noticed when its game is collected.
        with suppress(ConnectionError):
            connection.send(fixture)
        return connection

    def _collect(self, connection: Connection) -> Played:
        try:
            played: Played | RunError = connection.recv()
        except (EOFError, OSError):
            status = self._workers[connection].wait()
            raise RunError(
                f"One of the jobs ended in mid-game, with status {status}. "
                "Run the same command again to resume."
            ) from None
        if isinstance(played, RunError):
            raise played
        self._idle.append(connection)
        return played

    def _start_worker(self) -> Connection:
        connection, workers_end = Pipe()
        with workers_end:
            self._workers[connection] = subprocess.Popen(
                # With -P, a student's random.py in the working folder is not taken for Python's.
                [sys.executable, "-P", "-c", _WORKER, str(workers_end.fileno())],
                stdin=subprocess.PIPE,
                pass_fds=[workers_end.fileno()],
                # numpy's idle threads would spin on the cores that the bots are timed on.
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                # Ctrl-C reaches the runner alone, which then ends things in order.
                start_new_session=True,
            )
        with suppress(ConnectionError):
            connection.send(self._settings)
        return connection
