"""How connections are accepted, how long they are kept, and which gives way."""

import socket
import time
from contextlib import ExitStack
from http.client import HTTPResponse, IncompleteRead
from pathlib import Path

import pytest

from benchmarks import worst
from hornref.api.routes.bots import A_HINT
from tests.api.raw_http import (
    answer_on,
    client_of,
    connect,
    exchange,
    log_lines,
    paused,
    workers_of,
)
from tests.serving.servers import A_TURN, HEALTH, counted, post, started, started_with
from tests.support.programs import HORNREF, free_port, running, wait_until

pytestmark = pytest.mark.slow


def under_ulimit(limit, folder):
    port = free_port()
    command = [*HORNREF, "serve", "--workers=1", f"--port={port}"]
    return started(["sh", "-c", f'ulimit {limit}; exec "$@"', "-", *command], port, folder)


@pytest.mark.parametrize("sent", [b"", A_TURN[:-5]], ids=["idle", "stalled in the body"])
def test_a_full_worker_makes_room_and_can_still_open_files(sent, tmp_path):
    with under_ulimit("-n 200", tmp_path) as server, ExitStack() as stack:
        oldest, *_ = [stack.enter_context(connect(server, sent)) for _ in range(210)]
        assert exchange(server, HEALTH).status_code == 200
        assert exchange(server, post("/bots/expert", A_HINT)).status_code == 200
        with client_of(server) as http:
            assert http.get("/docs").status_code == 200
        assert oldest.recv(12) == (b"HTTP/1.1 400" if sent else b"")
        assert counted(server, "hornref_connections_cut_total", reason="too_many") > 0
        assert "Traceback" not in server.log


def test_a_low_soft_limit_on_files_is_raised(tmp_path):
    with under_ulimit("-Sn 100", tmp_path) as server, ExitStack() as stack:
        for _ in range(200):
            assert answer_on(stack.enter_context(connect(server, HEALTH))).status_code == 200
        assert counted(server, "hornref_connections_cut_total") == 0


def test_a_connection_in_use_retires_with_a_whole_answer():
    with (
        running("serve", "--workers", 1, "--connection-age", 2) as server,
        connect(server) as client,
    ):

        def is_last():
            client.sendall(A_TURN)
            return answer_on(client).headers["Connection"] == "close"

        opened = time.monotonic()
        wait_until(is_last, "the connection to retire")
        assert time.monotonic() - opened > 1
        assert client.recv(1) == b""


def test_an_idle_connection_is_kept_for_keep_alive_and_a_stalled_one_for_less(tmp_path):
    code = "import hornref.serving.worker as worker; worker._LONGEST_STALL = 0.5"
    with (
        started_with("Timeouts(keep_alive=620)", tmp_path, code) as server,
        connect(server, A_TURN) as idle,
    ):
        answer_on(idle)
        for _ in range(2):
            assert exchange(server, A_TURN[:-5]).status_code == 400
        idle.sendall(A_TURN)
        assert answer_on(idle).status_code == 200


def reading_nothing(server, request):
    client = connect(server, request)
    assert client.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 200"
    return client


def test_slow_readers_of_long_answers_hold_little_memory_and_no_turn():
    request = post("/resolve/batch", {"requests": [worst.ten_seats(1900)] * 2})
    with running("serve", "--workers", 1) as server, ExitStack() as stack:
        (worker,) = workers_of(server, 1)
        length = len(exchange(server, request).content)
        before = worker.memory_info().rss
        oldest, *_, newest = [
            stack.enter_context(reading_nothing(server, request)) for _ in range(13)
        ]
        assert worker.memory_info().rss - before < 13 * length / 4
        assert counted(server, "hornref_connections_cut_total", reason="slow_reader") == 1
        assert len(answer_on(newest).content) == length
        with pytest.raises(IncompleteRead):
            answer_on(oldest)


def test_a_reader_that_is_slow_but_steady_gets_the_whole_answer(tmp_path):
    # A small buffer, as on a slow line. On loopback the system would take the answer at once.
    code = """
def narrow(worker):
    import socket
    worker.sockets[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**16)
"""
    with (
        started_with("keepalive=2, post_worker_init=narrow", tmp_path, code) as server,
        connect(server) as client,
        HTTPResponse(client) as answer,
    ):
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
        client.sendall(post("/resolve", worst.ten_seats(800)))
        answer.begin()
        length, received = answer.length, 0
        assert 2**21 < length < 2**22, "it must be long, but sent in one piece"
        while piece := answer.read(length // 30):
            received += len(piece)
            time.sleep(0.1)
        assert received == length


def test_a_worker_accepts_one_connection_a_round_and_more_only_while_more_wait(tmp_path):
    """A client that never pauses is answered once a round, so its log lines mark the rounds."""
    with started_with("", tmp_path) as server, connect(server, HEALTH) as steady:
        answer_on(steady)
        before = len(log_lines(server.log))
        with ExitStack() as stack:
            with paused(*workers_of(server, 1)):
                steady.sendall(post("/resolve", {}) * 30)
                for _ in range(300):
                    stack.enter_context(connect(server, HEALTH))
            wait_until(lambda: len(log_lines(server.log)) == before + 330, "all answers")
    routes = "".join(line["route"][1] for line in log_lines(server.log)[before:])
    accepted = [len(run) for run in routes.split("r") if run]
    assert accepted[0] <= 3
    assert max(accepted) > 64
    assert routes.endswith("r")


def test_3000_connections_at_once_can_wait_to_be_accepted(tmp_path):
    allowed = Path("/proc/sys/net/core/somaxconn")
    if not allowed.exists() or int(allowed.read_text()) < 3000:
        pytest.skip("the system allows no such backlog")
    with started_with("", tmp_path) as server:
        with paused(*workers_of(server, 1)):
            for _ in range(2999):
                connect(server).close()
            last = connect(server, HEALTH)
        with last:
            assert answer_on(last).status_code == 200
