"""Whatever becomes of the coach's process, the games go on."""

from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager

import psutil
import pytest

from hornref.table.coach.process import MOST_RECORDS
from tests.support.programs import DEADLINE, running
from tests.table.coach.recorded import A_BAD_START, careless_game, send
from tests.table.people import Person, gather, open_table, play_out

pytestmark = pytest.mark.slow

# Many times what a pipe holds.
LARGE = {**A_BAD_START, "meta": "x" * 1_000_000}


def side_processes(server):
    (worker,) = psutil.Process(server.process.pid).children()
    return [child for child in worker.children() if "spawn_main" in str(child.cmdline())]


def started_coach(server):
    assert side_processes(server) == []
    send(Person(server, None), "frames", A_BAD_START).raise_for_status()
    (coach,) = side_processes(server)
    return coach


@contextmanager
def stopped(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def overfill(pool, server, record):
    """The calls that wait, once one too many has been refused."""
    readers = [Person(server, None) for _ in range(MOST_RECORDS + 1)]
    calls = [pool.submit(send, reader, "seats/0/rounds/1", record) for reader in readers]
    (refused,), waiting = wait(calls, DEADLINE, FIRST_COMPLETED)
    assert refused.result().status_code == 503
    assert refused.result().json()["text"] == "The coach is busy just now."
    return waiting


def test_people_and_bots_play_on_while_the_coach_is_stopped_with_a_full_queue(db):
    with open_table(db) as server, ThreadPoolExecutor(MOST_RECORDS + 1) as pool:
        with stopped(started_coach(server)):
            waiting = overfill(pool, server, LARGE)
            play_out(gather(server, "Ann", "Bob", bots=["expert"], game="hornochsen"))
            assert not any(call.done() for call in waiting)
        assert {call.result().status_code for call in waiting} == {200}


def test_a_move_and_a_hint_go_ahead_of_the_reviews_that_wait(db):
    record = careless_game(map(str, range(10)), rounds=1)
    with open_table(db) as server, ThreadPoolExecutor(MOST_RECORDS + 2) as pool:
        coach = started_coach(server)
        (ann,) = gather(server, "Ann", bots=["random"])
        with stopped(coach):
            waiting = overfill(pool, server, record)
        assert ann.get("/hint").status_code == 200
        ann.move()
        assert sum(call.done() for call in waiting) <= MOST_RECORDS // 2


def test_a_killed_coach_is_replaced_even_in_the_middle_of_a_call(db):
    with open_table(db) as server, ThreadPoolExecutor(MOST_RECORDS + 1) as pool:
        coach = started_coach(server)
        coach.suspend()
        try:
            waiting = overfill(pool, server, LARGE)
        finally:
            coach.kill()
        assert {call.result().status_code for call in waiting} == {200}


def test_the_coach_is_the_tables_own_and_gives_way_also_with_a_remote_referee(db):
    with running("serve") as referee, open_table(db, "--referee", referee.url) as server:
        coach = started_coach(server)
        assert coach.nice() > coach.parent().nice()
        (ann,) = gather(server, "Ann", bots=["random"])
        referee.process.terminate()
        referee.process.wait(DEADLINE)
        assert ann.get("/hint").status_code == 200
