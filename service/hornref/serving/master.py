"""gunicorn's master. Each override has a test in tests/serving that fails without it."""

import math
import os
import signal
import tempfile
from contextlib import suppress
from time import monotonic
from typing import Any

from gunicorn.arbiter import Arbiter

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)

_FOLDERS = ("/dev/shm", "/tmp", "/var/tmp")
_SECONDS_OF_A_HANGUP = 3
"""A SIGHUP this close to the loss of the terminal came from that, and asks for no reload."""


class Master(Arbiter):  # type: ignore[misc]
    def __init__(self, app: Any) -> None:
        super().__init__(app)
        self._had_terminal = _has_terminal()
        self._terminal_lost_at, self._hung_up_at = math.inf, -math.inf

    def spawn_worker(self) -> Any:
        """A worker is born with the master's handlers, which would swallow a signal to stop.

        So those signals are held back, until the worker has handlers of its own and lets them in.
        """
        # gunicorn would end the whole server if its folder had been deleted since the start.
        if (folder := heartbeat_folder()) is None:
            self.log.error("No worker can start: there is no writable folder for its heartbeat.")
            return None
        self.cfg.set("worker_tmp_dir", folder)
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)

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


def heartbeat_folder() -> str | None:
    """A worker shows that it is alive by touching an empty file, which needs such a folder."""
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
