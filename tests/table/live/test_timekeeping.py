from types import SimpleNamespace

import pytest

from hornref.table.game.changes import Facts
from hornref.table.live import timekeeping
from hornref.table.live.timekeeping import TableTime


@pytest.fixture
def clocks(monkeypatch):
    clocks = SimpleNamespace(system=1_000_000.0, steady=50.0)
    fake = SimpleNamespace(time=lambda: clocks.system, monotonic=lambda: clocks.steady)
    monkeypatch.setattr(timekeeping, "time", fake)
    return clocks


def seconds_until(time, deadline):
    facts = Facts(time.now(), time.resumed_at, connected=(), patience=60, random_bits=0)
    return facts.seconds_until(deadline, grace=15)


def wait(clocks, seconds, running=None):
    for _ in range(seconds):
        clocks.system += 1
        clocks.steady += 1
        if running:
            running.now()


@pytest.mark.parametrize("step", [3600, -3600])
def test_a_step_of_the_systems_clock_moves_no_deadline_even_across_a_restart(clocks, step):
    time = TableTime()
    deadline = time.now() + 600
    clocks.system += step
    wait(clocks, 100, time)
    assert seconds_until(time, deadline) == 500

    wait(clocks, 200)
    clocks.steady = 0
    assert seconds_until(TableTime(time.anchor), deadline) == 300


def test_a_machine_that_boots_in_1970_does_not_put_deadlines_off_for_decades(clocks):
    time = TableTime()
    deadline = time.now() + 600
    clocks.system = 0
    assert seconds_until(TableTime(time.anchor), deadline) == 600


def test_a_table_that_stood_still_gives_grace_once(clocks):
    time = TableTime()
    wait(clocks, 60, time)
    deadline = time.now() + 10
    assert seconds_until(time, deadline) == 10
    wait(clocks, 22)
    assert seconds_until(time, deadline) == 15
    wait(clocks, 15, time)
    assert seconds_until(time, deadline) == 0
