"""Where requests wait when a worker has more than it can do, and are refused if they wait too long.

gevent serves whatever is ready, for as long as that takes. So requests get a fixed number of
places in each round of its loop, and costly ones are worked on in a thread, one at a time. The loop
then always has time to accept, to refuse, and to answer a probe.
"""

import socket
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from time import monotonic
from wsgiref.types import WSGIEnvironment

from gevent import Timeout, get_hub, idle
from gevent.hub import Waiter
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from hornref.api import metrics
from hornref.api.admission import Work
from hornref.api.answers import Encoded
from hornref.api.telemetry import log_of

_PLACES_PER_ROUND = 32
_SECONDS_PER_SLICE = 0.04
_WAITED_KEY = "hornref.seconds_waited"

Outcome = tuple[Encoded | None, list[Exception]]


class Queues:
    def __init__(self, max_wait: float) -> None:
        self._max_wait = max_wait
        self._plain: deque[tuple[float, Waiter[bool]]] = deque()
        self._places = _PLACES_PER_ROUND
        self._round_end = get_hub().loop.timer(0)
        self._slot, self._thread = Semaphore(), ThreadPool(1)
        self._costly_since: float | None = None
        # A worker that is short of memory or of files must not find that out in mid-request.
        self._thread.apply(int)

    @property
    def is_flooded(self) -> bool:
        return bool(self._plain)

    @property
    def seconds_on_one_request(self) -> float:
        return 0 if self._costly_since is None else monotonic() - self._costly_since

    def wait_for_a_place(self, environ: WSGIEnvironment) -> bool:
        if self._places == _PLACES_PER_ROUND:
            self._round_end.start(self._next_round)
        if self._places:
            self._places -= 1
            return True
        waiter: Waiter[bool] = Waiter()
        self._plain.append((monotonic() + self._max_wait, waiter))
        with _waiting(environ, "plain"):
            is_in_time = waiter.get()
        return not _is_shed(environ, "plain", is_in_time)

    def _next_round(self) -> None:
        self._places, now = _PLACES_PER_ROUND, monotonic()
        while self._plain and self._places:
            deadline, waiter = self._plain.popleft()
            is_in_time = now <= deadline
            self._places -= is_in_time
            waiter.switch(is_in_time)
        if self._places < _PLACES_PER_ROUND:
            self._round_end.start(self._next_round)

    def do_costly(self, environ: WSGIEnvironment, work: Work) -> Encoded | None:
        must_wait = self._slot.locked()
        patience = max(self._max_wait - environ.get(_WAITED_KEY, 0), 0)
        with _waiting(environ, "costly"):
            is_in_time = self._slot.acquire(timeout=patience)
        try:
            # A client that only closed its sending side looks as if it had gone. So it is served
            # if it can be served at once.
            if (must_wait or not is_in_time) and _is_shed(environ, "costly", is_in_time):
                return None
            self._costly_since = monotonic()
            answer, errors = self._in_the_thread(work)
        finally:
            if is_in_time:
                self._costly_since = None
                self._slot.release()
        if answer is None:
            # Under no name, or its traceback would hold on to it, and to all that was parsed.
            raise errors.pop()
        return answer

    def _in_the_thread(self, work: Work) -> Outcome:
        """The loop does all that has come, then sleeps through a slice of the work.

        Woken for each request, it would leave the thread too little of the interpreter. This
        queue, imported before gevent replaces it, stops the whole loop.
        """
        outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self._thread.spawn(lambda: outcomes.put(_outcome_of(work)))
        while True:
            with suppress(Timeout), Timeout(_SECONDS_PER_SLICE):
                idle()
            with suppress(Empty):
                return outcomes.get(timeout=_SECONDS_PER_SLICE)


def _outcome_of(work: Work) -> Outcome:
    """gevent would log an exception's message, which may quote a hand."""
    try:
        return work(), []
    except Exception as error:
        return None, [error]


@contextmanager
def _waiting(environ: WSGIEnvironment, queue: str) -> Iterator[None]:
    started = monotonic()
    metrics.WAITING.add(queue)
    try:
        yield
    finally:
        metrics.WAITING.add(queue, amount=-1)
        environ[_WAITED_KEY] = seconds = monotonic() - started
        metrics.WAIT.observe(queue, seconds)


def _has_gone(environ: WSGIEnvironment) -> bool:
    client = environ["gunicorn.socket"]
    patience = client.gettimeout()
    client.settimeout(0)
    try:
        return not client.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        client.settimeout(patience)


def _is_shed(environ: WSGIEnvironment, queue: str, is_in_time: bool) -> bool:
    if is_in_time and not _has_gone(environ):
        return False
    reason = "client_gone" if is_in_time else "timeout"
    metrics.SHED.add(queue, reason)
    log_of(environ).notes["code"] = reason
    return True
