"""gunicorn's master. Each override has a test in tests/serving that fails without it."""

import math
import mmap
import os
import signal
import tempfile
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

from gunicorn.arbiter import Arbiter

from hornref.api import metrics
from hornref.api.counts import BLOCK_BYTES, Counts

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)

_FOLDERS = ("/dev/shm", "/tmp", "/var/tmp")
_SPARE_BLOCKS = 16
_SECONDS_OF_A_HANGUP = 3


class Master(Arbiter):  # type: ignore[misc]
    def __init__(self, app: Any) -> None:
        super().__init__(app)
        # For the metrics. A reload has two sets of workers at once, and SIGTTIN adds more.
        size = (2 * self.num_workers + _SPARE_BLOCKS) * BLOCK_BYTES
        memory = memoryview(mmap.mmap(-1, size))
        self._blocks = [Counts(memory[at : at + BLOCK_BYTES]) for at in range(0, size, BLOCK_BYTES)]
        self._block_of: dict[int, Counts] = {}
        metrics.share(self._blocks[0], self._blocks)
        self._had_terminal = _has_terminal()
        self._terminal_lost_at, self._hung_up_at = math.inf, -math.inf

    def spawn_worker(self) -> Any:
        """A worker is born with the master's handlers, which would swallow a signal to stop.

        So those signals are held back, until the worker has handlers of its own and lets them in.
        """
        # gunicorn would end the server for want of the folder that it had at the start.
        if (folder := heartbeat_folder()) is None:
            self.log.error("No worker can start: there is no writable folder for its heartbeat.")
            return None
        self.cfg.set("worker_tmp_dir", folder)
        block = self._free_block()
        self.app.start_counting = partial(metrics.share, block, self._blocks)
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            pid = super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        self._block_of[pid] = block
        return pid

    def handle_hup(self) -> None:
        """gunicorn would reload for a closed terminal too, and run on where nobody sees it."""
        self._hung_up_at = monotonic()
        self._stop_with_the_terminal()
        super().handle_hup()

    def manage_workers(self) -> None:
        """Called once a second. A shell can send its SIGHUP just before the terminal goes."""
        self._stop_with_the_terminal()
        super().manage_workers()

    def _stop_with_the_terminal(self) -> None:
        if self._had_terminal and not _has_terminal():
            self._had_terminal, self._terminal_lost_at = False, monotonic()
        if abs(self._hung_up_at - self._terminal_lost_at) < _SECONDS_OF_A_HANGUP:
            raise StopIteration

    def _free_block(self) -> Counts:
        """A new worker goes on from the counts of one that has ended."""
        for pid in self._block_of.keys() - self.WORKERS.keys():
            metrics.clear_gauges(self._block_of.pop(pid))
        free = (block for block in self._blocks[1:] if block not in self._block_of.values())
        return next(free, None) or Counts(memoryview(bytearray(BLOCK_BYTES)))


def heartbeat_folder() -> str | None:
    """A worker's heartbeat is the date of an empty file, which has no name once it is open."""
    for folder in filter(None, [os.environ.get("TMPDIR"), *_FOLDERS]):
        with suppress(OSError), tempfile.NamedTemporaryFile(dir=folder):
            return folder
    return None


def _has_terminal() -> bool:
    """Under nohup, a terminal does not count."""
    if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        return False
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY | os.O_NONBLOCK))
    except OSError:
        return False
    return True
