"""What `serving` changes in gunicorn. Each change has a test here that fails without it."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import ExitStack

import psutil
import pytest

from tests.api.raw_http import (
    BODY,
    CHUNKED,
    HEAD,
    answer_on,
    client_of,
    connect,
    exchange,
    log_lines,
    paused,
    problem_in,
    workers_of,
)
from tests.serving.servers import A_TURN, HEALTH, started, started_with
from tests.support.programs import DEADLINE, HORNREF, free_port, running, wait_until
from tests.wire.samples import ROWS_AFTER

MIB = 1024 * 1024
_ROUTINE = re.compile(r"^\{|\[INFO\]")


@pytest.fixture(scope="module")
def server():
    with running("serve", "--workers", 1) as server:
        yield server


def is_refusing(server):
    try:
        connect(server).close()
    except ConnectionError:
        return True
    return False


def test_100_stalled_connections_delay_nobody(server):
    stalls = [b"", HEAD[:9], HEAD, A_TURN[:-5]] * 25
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(server, sent)) for sent in stalls]
        for _ in range(20):
            assert exchange(server, A_TURN).status_code == 200
        # None had to be dropped to make way: each can still finish.
        for connection, sent in zip(stalled, stalls, strict=True):
            connection.sendall(A_TURN[len(sent) :])
            assert answer_on(connection).status_code == 200


def test_a_client_that_never_pauses_does_not_keep_the_worker_to_itself(server):
    games = b"HEAD /games HTTP/1.1\r\nHost: here\r\n\r\n"
    with connect(server, HEALTH) as eager, connect(server, HEALTH) as other:
        answer_on(eager), answer_on(other)
        before = len(log_lines(server.log))
        # Whichever the worker takes first, the other must not wait for all 40.
        with paused(*workers_of(server, 1)):
            eager.sendall(HEALTH * 40)
            other.sendall(games * 40)
        wait_until(lambda: len(log_lines(server.log)) == before + 80, "all answers")
    assert {line["route"] for line in log_lines(server.log)[before:][:20]} == {"/healthz", "/games"}


def test_a_body_in_many_chunks_does_not_keep_the_worker_to_itself(server):
    body = b"1\r\n \r\n" * 8000 + b"%x\r\n%b\r\n0\r\n\r\n" % (len(BODY), BODY)
    head = b"POST /resolve HTTP/1.1\r\nHost: here\r\nExpect: 100-continue\r\n"
    with connect(server, HEALTH) as other, connect(server, head + CHUNKED[len(HEAD) :]) as slow:
        answer_on(other)
        assert b"100 Continue" in slow.recv(100)
        before = len(log_lines(server.log))
        with paused(*workers_of(server, 1)):
            slow.sendall(body)
            other.sendall(HEALTH * 5)
        assert answer_on(slow).status_code == 200
        wait_until(lambda: len(log_lines(server.log)) == before + 6, "all answers")
    assert log_lines(server.log)[-1]["route"] == "/resolve"


def test_a_client_that_reads_only_after_sending_still_gets_its_413(server):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError) as caught:
        opener.open(f"{server.url}/resolve", b" " * (20 * MIB))
    with caught.value as answer:
        assert json.load(answer)["status"] == 413


def test_a_body_may_come_in_100_000_chunks_and_no_more(server):
    def in_this_many(count):
        chunks = b"1\r\n \r\n" * (count - 1) + b"%x\r\n%b\r\n0\r\n\r\n" % (len(BODY), BODY)
        return exchange(server, CHUNKED + chunks)

    assert in_this_many(100_000).status_code == 200
    assert "100,000 chunks" in problem_in(in_this_many(100_001), 413)["detail"]


def test_broken_http_gets_a_problem_and_is_not_quoted_in_the_log(server):
    answer = exchange(server, HEAD + b"Authorization Bearer open-sesame\r\n\r\n")
    assert "not well-formed" in problem_in(answer, 400)["detail"]
    assert "sesame" not in server.log.lower()


def test_a_header_cannot_move_the_apps_root(server):
    request = HEALTH.replace(b"\r\n\r\n", b"\r\nSCRIPT_NAME: /healthz\r\n\r\n")
    assert exchange(server, request).json() == {"status": "ok"}


@pytest.mark.slow
def test_the_table_takes_a_bad_trailer_for_a_broken_body_and_may_open_many_files(tmp_path):
    port = free_port()
    command = [*HORNREF, "table", f"--port={port}", f"--db={tmp_path / 'table.db'}"]
    with started(["sh", "-c", 'ulimit -Sn 256; exec "$@"', "-", *command], port, tmp_path) as table:
        with client_of(table) as http:
            cookie = http.get("/api/hello").headers["Set-Cookie"].partition(";")[0]
        head = (
            f"POST /api/games HTTP/1.1\r\nHost: here\r\nCookie: {cookie}\r\n"
            "X-Hornref-Table: 1\r\nTransfer-Encoding: chunked\r\n\r\n"
        )
        answer = exchange(table, head.encode() + b"2\r\n{}\r\n0\r\nno colon\r\n\r\n")
        assert "chunks are malformed" in problem_in(answer, 400)["detail"]
        if hasattr(psutil.Process, "rlimit"):
            assert workers_of(table, 1)[0].rlimit(psutil.RLIMIT_NOFILE)[0] > 256


@pytest.mark.slow
def test_a_worker_that_dies_after_its_first_write_has_sent_the_whole_answer(tmp_path):
    code = """
def die_after_writing(worker):
    import os, socket
    send = socket.socket.send
    def dying(self, data, *more, **options):
        sent = send(self, data, *more, **options)
        if b"X-Request-ID: last" in bytes(data):
            os._exit(1)
        return sent
    socket.socket.send = dying
"""
    with started_with("post_worker_init=die_after_writing", tmp_path, code) as server:
        (worker,) = workers_of(server, 1)
        answer = exchange(server, HEAD + b"X-Request-ID: last\r\n" + A_TURN[len(HEAD) :])
        assert answer.json()["state"]["rows"] == ROWS_AFTER
        wait_until(lambda: not worker.is_running(), "the worker to end")


@pytest.mark.slow
def test_a_stalled_connection_is_dropped_in_the_end(tmp_path):
    with (
        started_with("keepalive=1", tmp_path) as server,
        connect(server, HEAD) as in_the_head,
        connect(server, A_TURN[:-5]) as in_the_body,
    ):
        assert in_the_head.recv(1) == b""
        answer = answer_on(in_the_body)
        assert "stalled" in problem_in(answer, 400)["detail"]
        assert answer.headers["Connection"] == "close"
        assert in_the_body.recv(1) == b""
        assert "Traceback" not in server.log


@pytest.mark.slow
def test_sigterm_finishes_the_request_in_flight_and_waits_for_no_idle_connection(tmp_path):
    port = free_port()
    with (
        started(
            [*HORNREF, "serve", "--workers=1", f"--port={port}"],
            port,
            tmp_path,
            HOME=str(tmp_path),
            XDG_RUNTIME_DIR=str(tmp_path),
        ) as server,
        connect(server, A_TURN[:-5]) as in_flight,
        connect(server) as silent,
        connect(server, A_TURN) as idle,
    ):
        assert answer_on(idle).headers["Connection"] == "keep-alive"
        assert [path.name for path in tmp_path.iterdir()] == ["log"], "as on a read-only root"
        server.process.send_signal(signal.SIGTERM)
        assert idle.recv(1) == silent.recv(1) == b""
        assert is_refusing(server)
        in_flight.sendall(A_TURN[-5:])
        answer = answer_on(in_flight)
        assert answer.json()["state"]["rows"] == ROWS_AFTER
        assert answer.headers["Connection"] == "close"
        assert server.process.wait(DEADLINE) == 0
        assert [line for line in server.log.splitlines() if not _ROUTINE.search(line)] == []
    assert [path.name for path in tmp_path.iterdir()] == ["log"]


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda stop: stop.name)
def test_a_worker_that_is_still_starting_does_not_miss_the_signal_to_stop(stop):
    script = f"""
import os, time, hornref, hornref.serving.server as server

def start_slowly(arbiter, worker):
    os.kill(os.getppid(), {stop})
    time.sleep(1)

server.serve(hornref.create_app, "127.0.0.1", 0, 1, post_fork=start_slowly)
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=DEADLINE
    )
    assert ended.returncode == 0
    assert "Worker exiting" in ended.stderr, "it had to be killed"
    assert "Traceback" not in ended.stderr


@pytest.mark.slow
def test_ctrl_c_stops_the_server_quietly_and_lets_it_tidy_up(tmp_path):
    code = """
def tidy_up(arbiter, worker):
    import os, signal, time
    # Ctrl-C reaches a worker twice, and the master's copy can come as late as this.
    os.kill(os.getpid(), signal.SIGQUIT)
    time.sleep(0.5)
    worker.log.info("Tidied up")
"""
    with (
        started_with("worker_exit=tidy_up", tmp_path, code) as server,
        connect(server, A_TURN) as kept_alive,
    ):
        answer_on(kept_alive)
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(DEADLINE) == 0
        assert "Tidied up" in server.log
        assert "Traceback" not in server.log
