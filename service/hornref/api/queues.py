"""Where requests wait when a gevent worker has more than it can do.

gevent serves whatever is ready, for as long as that takes. So requests get a fixed number of
places in each round of its event loop, and costly ones are worked on in a thread, one at a time.
The loop then always has time to accept connections, to refuse requests and to answer a probe.
"""

import socket
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty
from time import monotonic
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

import gevent
from gevent.hub import Waiter
from gevent.lock import Semaphore
from gevent.monkey import get_original
from gevent.threadpool import ThreadPool

from hornref.api.admission import BUSY, Queues, Work
from hornref.api.answers import Encoded
from hornref.monitoring import metrics
from hornref.monitoring.request_log import log_of
from hornref.serving.fairness import IS_NEW_CONNECTION
from hornref.wire.problems import http_problem

_PLACES_PER_ROUND = 32
_MOST_WAITING = 1500
"""Fewer than a worker's connections, so that it can always accept one more to refuse it."""
_SECONDS_PER_SLICE = 0.04
_SWITCH_INTERVAL = 0.0005
_REST_PER_SECOND_OF_WORK = 5
"""At most. So costly requests keep a sixth of a worker that plain ones could fill."""
_LONGEST_WORK = 30
_WAITED_KEY = "hornref.seconds_waited"
_PROXY_IS_FULL = "HTTP_X_HORNREF_REFUSE"
"""The shipped nginx sends a sample of what it sheds with this header, for the metrics."""

_AnswerOrError = tuple[Encoded | None, list[Exception]]


class _Waiting(NamedTuple):
    waiter: "Waiter[bool]"
    deadline: float
    let_in_before: int
    """How many had been let in from the queue when this request joined it."""


class WorkerQueues(Queues):
    def __init__(self, max_wait: float) -> None:
        self._max_wait = max_wait
        self._plain: deque[_Waiting] = deque()
        self._room, self._let_in = _MOST_WAITING, 0
        self._places = _PLACES_PER_ROUND
        self._round_end = gevent.get_hub().loop.timer(0)
        self._slot, self._thread = Semaphore(), ThreadPool(1)
        # Starts the thread now, while there is surely memory and a file to spare for it.
        self._thread.apply(int)
        # After each system call, the loop waits this long for the thread to let go of the GIL.
        sys.setswitchinterval(_SWITCH_INTERVAL)

    def wait_for_a_place(self, environ: WSGIEnvironment) -> bool:
        if _PROXY_IS_FULL in environ:
            _count_as_shed(environ, "plain", "proxy_full")
            return False
        if self._places == _PLACES_PER_ROUND:
            self._round_end.start(self._next_round)
        if self._places:
            self._places -= 1
            return True
        # Refusing at once costs less than waiting first. But on a connection that is kept, a client
        # may ask again without a pause, and only the wait slows it down.
        if len(self._plain) >= self._room and environ[IS_NEW_CONNECTION]:
            _count_as_shed(environ, "plain", "queue_full")
            return False
        waiter: Waiter[bool] = Waiter()
        self._plain.append(_Waiting(waiter, monotonic() + self._max_wait, self._let_in))
        with _waiting(environ, "plain"):
            is_in_time = waiter.get()
        return _is_still_wanted(environ, "plain", is_in_time)

    def _next_round(self) -> None:
        self._places, now = _PLACES_PER_ROUND, monotonic()
        while self._plain and self._places:
            waiter, deadline, let_in_before = self._plain.popleft()
            if is_in_time := now <= deadline:
                self._places -= 1
                self._let_in += 1
            else:
                # It timed out, so cap the queue at half the number let in during its wait.
                self._room = min((self._let_in - let_in_before) // 2, _MOST_WAITING)
            waiter.switch(is_in_time)
        if not self._plain:
            self._room = _MOST_WAITING
        if self._places < _PLACES_PER_ROUND:
            self._round_end.start(self._next_round)

    def do_costly(self, environ: WSGIEnvironment, work: Work) -> Encoded:
        must_wait = self._slot.locked()
        seconds_left = max(self._max_wait - environ.get(_WAITED_KEY, 0), 0)
        with _waiting(environ, "costly"):
            has_slot = self._slot.acquire(timeout=seconds_left)
        started = monotonic()
        try:
            # A client that only closed its sending side looks as if it had gone. So it is served
            # if it can be served at once.
            if must_wait and not _is_still_wanted(environ, "costly", has_slot):
                raise http_problem(503, BUSY)
            answer, errors = self._in_the_thread(work)
        finally:
            if has_slot:
                gevent.spawn(self._release_slot, monotonic() - started)
        if answer is None:
            # Held in a variable, the error would keep its own traceback alive, with the whole body.
            raise errors.pop()
        return answer

    def _release_slot(self, seconds_worked: float) -> None:
        """The loop is slow beside the thread, so the next costly request waits for its backlog."""
        _let_the_loop_catch_up(seconds_worked * _REST_PER_SECOND_OF_WORK)
        self._slot.release()

    def _in_the_thread(self, work: Work) -> _AnswerOrError:
        """The loop catches up, then stands still while the thread does a slice of the work.

        If the loop woke for each new request, the thread would get too little of the GIL.
        """
        # gevent's own queue would let the loop run on.
        outcomes = get_original("queue", "SimpleQueue")()
        self._thread.spawn(lambda: outcomes.put(_outcome_of(work)))
        # A thread cannot be stopped, so the whole worker ends, and gunicorn starts another.
        watchdog = gevent.spawn_later(_LONGEST_WORK, sys.exit, "A costly request hangs.")
        while True:
            _let_the_loop_catch_up(_SECONDS_PER_SLICE)
            with suppress(Empty):
                outcome: _AnswerOrError = outcomes.get(timeout=_SECONDS_PER_SLICE)
                watchdog.kill(block=False)
                return outcome


def _let_the_loop_catch_up(most_seconds: float) -> None:
    with suppress(gevent.Timeout), gevent.Timeout(most_seconds):
        gevent.idle()


def _outcome_of(work: Work) -> _AnswerOrError:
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


def _is_still_wanted(environ: WSGIEnvironment, queue: str, is_in_time: bool) -> bool:
    if is_in_time and not _has_gone(environ["gunicorn.socket"]):
        return True
    _count_as_shed(environ, queue, "client_gone" if is_in_time else "timeout")
    return False


def _has_gone(client: socket.socket) -> bool:
    timeout = client.gettimeout()
    client.settimeout(0)
    try:
        return not client.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        client.settimeout(timeout)


def _count_as_shed(environ: WSGIEnvironment, queue: str, reason: str) -> None:
    metrics.SHED.add(queue, reason)
    log_of(environ).notes["code"] = reason
