"""A log that is slow or full holds up no request."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.api.raw_http import exchange, log_lines
from tests.serving.servers import (
    A_TURN,
    DROPPED,
    ask,
    counted,
    replace_worker,
    started_with,
)
from tests.support.programs import wait_until

pytestmark = pytest.mark.slow


@contextmanager
def logging_to_a_pipe(folder):
    code = "import hornref.serving.stderr as log; log._MOST_LINES_WAITING = 100"
    reading, writing = os.pipe()
    with (
        open(reading, "rb", 0) as pipe,  # noqa: PTH123
        open(writing, "wb") as stderr,  # noqa: PTH123
        started_with("", folder, code, stderr=stderr) as server,
    ):
        yield server, pipe


def test_with_a_log_that_nobody_reads_it_goes_on_counts_the_loss_and_stops_in_time(tmp_path):
    with logging_to_a_pipe(tmp_path) as (server, _):
        ask(server, 800)
        assert counted(server, DROPPED) > 0
        replace_worker(server)
        ask(server, 5)
        server.process.terminate()
        assert server.process.wait(5) == 0


def test_the_master_has_no_thread_because_it_forks(tmp_path):
    with logging_to_a_pipe(tmp_path) as (server, pipe):
        assert b"Starting gunicorn" in pipe.read(2**16)
        assert psutil.Process(server.process.pid).num_threads() == 1


def test_a_log_that_is_read_again_has_every_line_whole_or_counted(tmp_path):
    with logging_to_a_pipe(tmp_path) as (server, pipe):
        ask(server, 800)
        kept = counted(server, "hornref_requests_total", route="/healthz")
        kept -= counted(server, DROPPED) - 1  # the first of these two lost its own line
        text = b""
        while text.count(b'"/healthz"') < kept or not text.endswith(b"\n"):
            text += pipe.read(2**16)
        assert len(log_lines(text.decode())) == kept
        exchange(server, A_TURN)
        server.process.terminate()
        while b"Shutting down" not in text:
            text += pipe.read(2**16)
        assert b'"/resolve"' in text


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_log_on_a_full_disk_is_counted(tmp_path):
    with Path("/dev/full").open("wb") as full, started_with("", tmp_path, stderr=full) as server:
        wait_until(lambda: counted(server, DROPPED) > 5, "the loss to be counted")
        assert exchange(server, A_TURN).status_code == 200
