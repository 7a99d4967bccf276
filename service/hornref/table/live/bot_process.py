"""The built-in bots, in a process of their own, so that their thinking holds up no other game."""

from concurrent.futures import BrokenExecutor
from threading import Lock

from hornref.engine.state import Json
from hornref.processes import ProcessPool
from hornref.referee import bots


class BotFailed(Exception):
    """The message names the kind of fault, and no card."""


class BotProcess:
    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        # One request at a time, since writing to a full pipe would stall every greenlet.
        self._lock = Lock()

    def ask(self, name: str, request: Json) -> Json:
        with self._lock:
            # Twice, since the process may have been killed after its last answer.
            for _ in range(2):
                try:
                    self._pool = self._pool or ProcessPool(1)
                    return self._pool.submit(bots.answer, name, request).result()
                except BrokenExecutor:
                    self._pool = None
                except OSError as error:
                    raise BotFailed(str(error)) from None
                except Exception as error:
                    raise BotFailed(type(error).__name__) from None
        raise BotFailed("its process ended")
