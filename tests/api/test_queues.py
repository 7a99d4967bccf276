"""A worker's queues on gevent's loop, with no server. tests/serving has them under gunicorn."""

import io
import socket
import sys
import time

import gevent
import pytest
from gevent.core import WRITE

from hornref.api import queues as module
from hornref.api.answers import encode
from hornref.serving.fairness import IS_NEW_CONNECTION


@pytest.fixture
def queues(monkeypatch):
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    return module.WorkerQueues(max_wait=10)


@pytest.fixture
def environ():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        yield {"gunicorn.socket": ours, "wsgi.errors": io.StringIO(), IS_NEW_CONNECTION: True}


def test_a_lasting_flood_is_refused_on_arrival_and_a_later_burst_waits_again(
    queues, environ, monkeypatch
):
    now, waits = 0, []
    monkeypatch.setattr(module, "monotonic", lambda: now)

    def ask():
        arrived = now
        is_let_in = queues.wait_for_a_place(dict(environ))
        waits.append((arrived, is_let_in, now - arrived))

    # Twice as many as there are places, in rounds of one second.
    asking = []
    while now < 60:
        asking += [gevent.spawn_later(0, ask) for _ in range(64)]
        gevent.sleep(1e-9)
        now += 1
    gevent.joinall(asking, raise_error=True)
    refused = [(at, seconds) for at, is_let_in, seconds in waits if not is_let_in]
    assert min(refused)[1] > 10, "the first is refused only when its time is up"
    assert {seconds for at, seconds in refused if at > 40} == {0}

    burst = [gevent.spawn(queues.wait_for_a_place, dict(environ)) for _ in range(1000)]
    assert all(each.get() for each in burst)


@pytest.mark.parametrize("is_busy", [False, True])
def test_costly_requests_leave_a_busy_loop_most_of_the_time(queues, environ, is_busy, monkeypatch):
    monkeypatch.setattr(module, "_REST_PER_SECOND_OF_WORK", 5 if is_busy else 1000)
    started = []

    def work():
        started.append(time.monotonic())
        time.sleep(0.05)
        return encode({})

    # The socket can always be written to, so a loop that watches it is never idle.
    never_idle = gevent.get_hub().loop.io(environ["gunicorn.socket"].fileno(), WRITE)
    with never_idle:
        if is_busy:
            never_idle.start(lambda: None)
        gevent.joinall(
            [gevent.spawn(queues.do_costly, dict(environ), work) for _ in range(2)],
            raise_error=True,
        )
        never_idle.stop()
    # With nothing else to do, the second does not wait out the rest, or it would be refused.
    assert started[1] - started[0] > (0.3 if is_busy else 0.05)
