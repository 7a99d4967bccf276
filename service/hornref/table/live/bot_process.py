"""The built-in bots, in a process of their own, so that their thinking holds up no push.

The table writes a line of JSON, `[name, request]`, and reads one: the answer, or what went wrong.
"""

import os
import signal
import sys
from contextlib import suppress
from typing import Any

import orjson
from gevent import subprocess
from gevent.lock import Semaphore

from hornref.engine.state import Json
from hornref.referee import bots


class BotFailed(Exception):
    """The message names the kind of fault, and no card."""


class BotProcess:
    def __init__(self) -> None:
        self._lock = Semaphore()
        self._process: Any = None

    def ask(self, name: str, request: Json) -> Json:
        question = orjson.dumps([name, request]) + b"\n"
        with self._lock:
            # The process may have been killed since it was last asked.
            line = self._exchange(question) or self._exchange(question)
        answer: Json = orjson.loads(line) if line else {"fault": "its process ended"}
        if "fault" in answer:
            raise BotFailed(answer["fault"])
        return answer

    def _exchange(self, question: bytes) -> bytes:
        line = b""
        try:
            with suppress(OSError):
                self._process = self._process or _start()
                self._process.stdin.write(question)
                self._process.stdin.flush()
                line = self._process.stdout.readline()
        finally:
            # Also when interrupted, or this answer would be taken for the next one.
            if not line.endswith(b"\n"):
                line = b""
                self._stop()
        return line

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def _start() -> Any:
    # It finds the modules that this process found, and none in the working folder.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        # Out of reach of Ctrl-C, which would print a traceback.
        start_new_session=True,
    )


def _answer_requests() -> None:
    """Ends with its input, and so with the table, however that ends."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for line in sys.stdin.buffer:
        try:
            answer = bots.answer(*orjson.loads(line))
        except Exception as error:
            answer = {"fault": type(error).__name__}
        sys.stdout.buffer.write(orjson.dumps(answer) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _answer_requests()
