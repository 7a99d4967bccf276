"""The built-in bots, in a process of their own, so that their thinking holds up no other game."""

import multiprocessing
import os
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Lock, Thread

from hornref.engine.state import Json
from hornref.referee import bots


class BotFailed(Exception):
    """The message names the kind of fault, and no card."""


class BotProcess:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        # One request at a time, since writing to a full pipe would stall every greenlet.
        self._lock = Lock()

    def ask(self, name: str, request: Json) -> Json:
        with self._lock:
            # Twice, since the process may have been killed after its last answer.
            for _ in range(2):
                try:
                    self._pool = self._pool or _new_pool()
                    return self._pool.submit(bots.answer, name, request).result()
                except BrokenExecutor:
                    self._pool = None
                except Exception as error:
                    raise BotFailed(type(error).__name__) from None
        raise BotFailed("its process ended")


def _new_pool() -> ProcessPoolExecutor:
    # Or the new process would take a random.py in the working folder for Python's own.
    os.environ["PYTHONSAFEPATH"] = "1"
    # A fork would keep the table's port and its lock on the database.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_the_table)


def _end_with_the_table() -> None:
    def watch() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(0)

    # Out of reach of Ctrl-C, which would print a traceback.
    os.setsid()
    Thread(target=watch, daemon=True).start()
