"""The coach's own process, which gives way to the games, and the queue in front of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock, Semaphore
from typing import Any

from hornref.table.coach.jobs import Answer, Job, answer
from hornref.table.game.refusal import Refusal
from hornref.table.live.log import log
from hornref.table.live.side_process import ProcessFailed, SideProcess

MOST_HINTS, MOST_RECORDS = 32, 8
"""At work or waiting. Each kind has its own places, so that reviews cannot shut out a hint."""
_NICENESS = 10


class CoachProcess:
    def __init__(self) -> None:
        self._process = SideProcess(_give_way)
        self._hints, self._records = Semaphore(MOST_HINTS), Semaphore(MOST_RECORDS)
        self._next_record = Lock()

    def work_on_hint(self, job: Job, language: str, *arguments: Any) -> Answer:
        with _place_among(self._hints):
            return self._call(job, language, *arguments)

    def work_on_record(self, job: Job, language: str, *arguments: Any) -> Answer:
        # Only one of these joins the hints' queue at a time, so no hint waits for two.
        with _place_among(self._records), self._next_record:
            return self._call(job, language, *arguments)

    def _call(self, job: Job, language: str, *arguments: Any) -> Answer:
        try:
            return self._process.call(answer, job, language, *arguments)
        except ProcessFailed as failure:
            log.warning("The coach failed: %s", failure)
            # Not 503, since a page would repeat the call for ever.
            raise Refusal(422, "The coach could not work this out.") from None


@contextmanager
def _place_among(places: Semaphore) -> Iterator[None]:
    if not places.acquire(blocking=False):
        raise Refusal(503, "The coach is busy just now.")
    try:
        yield
    finally:
        places.release()


def _give_way() -> None:
    os.nice(_NICENESS)
    # Linux may share the cores between sessions first, and this process has its own.
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(_NICENESS))
