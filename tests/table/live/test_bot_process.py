import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support import programs
from tests.support.programs import DEADLINE, wait_until
from tests.table.people import gather, open_table, play_out

pytestmark = pytest.mark.slow


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def against_a_bot(server):
    (ann,) = gather(server, "Ann", bots=["greedy"], game="hornochsen")
    wait_until(lambda: ann.view()["awaiting"] == ["Ann"], "the bot's move")
    return ann


def worker_and_bots(server):
    (worker,) = psutil.Process(server.process.pid).children()
    (bots,) = (child for child in worker.children() if "spawn_main" in str(child.cmdline()))
    return worker, bots


def test_the_bots_process_comes_back_when_killed_and_ends_with_the_table(db):
    with open_table(db) as server:
        ann = against_a_bot(server)
        worker_and_bots(server)[1].kill()
        play_out([ann])
        assert "timeout" not in ann.get("/record").text

        worker, _ = worker_and_bots(server)
        children = worker.children()
        worker.kill()
        wait_until(lambda: all(map(has_ended, children)), "the worker's children to end")


def test_a_bot_that_hangs_holds_up_neither_people_nor_a_stop(db):
    with open_table(db) as server:
        against_a_bot(server)
        _, bots = worker_and_bots(server)
        bots.suspend()
        try:
            for _ in range(10):
                gather(server, "Ann", bots=["expert"] * 9)
            play_out(gather(server, "Ann", "Bob", game="hornochsen"))
            server.process.terminate()
            assert server.process.wait(DEADLINE) == 0
        finally:
            bots.resume()
        wait_until(lambda: has_ended(bots), "the bots' process to end")
    assert not db.with_name(f"{db.name}-wal").exists()


def test_the_bots_import_nothing_from_the_working_folder(db, monkeypatch):
    monkeypatch.setattr(programs, "HORNREF", [Path(sys.executable).with_name("hornref")])
    monkeypatch.chdir(db.parent)
    for module in ("random", "signal", "multiprocessing"):
        Path(f"{module}.py").write_text("raise SystemExit")
    with open_table(db) as server:
        against_a_bot(server)
        assert "failed" not in server.log
