"""`hornref serve` on a real gunicorn: its settings, and how it bears trouble."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.api.raw_http import (
    BODY,
    HEAD,
    answer_on,
    client_of,
    connect,
    exchange,
    log_lines,
    paused,
    problem_in,
    sample,
    sized,
    workers_of,
)
from tests.support.programs import (
    DEADLINE,
    HORNREF,
    Server,
    free_port,
    run_hornref,
    running,
    wait_until,
)
from tests.wire.samples import ROWS_AFTER, TURN

A_TURN = sized(len(BODY)) + BODY
_ROUTINE = re.compile(r"^\{|\[INFO\]")


@contextmanager
def started(command, port, folder, **settings):
    """Like `running`, for a command line that is given whole."""
    with (folder / "log").open("wb") as log:
        env = {**os.environ, "TMPDIR": str(folder), **settings}
        process = subprocess.Popen(command, env=env, stderr=log, start_new_session=True)
    server = Server(port, process, folder / "log")
    try:
        wait_until(server.is_up, "the server to start")
        yield server
    finally:
        server.kill()


def is_refusing(server):
    try:
        connect(server).close()
    except ConnectionError:
        return True
    return False


def test_100_stalled_connections_delay_nobody():
    stalls = [b"", HEAD[:9], HEAD, A_TURN[:-5]] * 25
    with running("serve", "--workers", 1) as server, ExitStack() as stack:
        stalled = [stack.enter_context(connect(server, sent)) for sent in stalls]
        for _ in range(20):
            assert exchange(server, A_TURN).status_code == 200
        # None had to be dropped to make way: each can still finish.
        for connection, sent in zip(stalled, stalls, strict=True):
            connection.sendall(A_TURN[len(sent) :])
            assert answer_on(connection).status_code == 200


def test_a_client_that_never_pauses_does_not_keep_the_worker_to_itself():
    games = b"HEAD /games HTTP/1.1\r\nHost: here\r\n\r\n"
    health = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"
    with running("serve", "--workers", 1) as server, connect(server, health) as eager:
        with connect(server, health) as other:
            answer_on(eager), answer_on(other)
            (worker,) = workers_of(server, 1)
            # Whichever the worker takes first, the other must not wait for all 40.
            with paused(worker):
                eager.sendall(health * 40)
                other.sendall(games * 40)
            wait_until(lambda: server.log.count("/games") == 40, "all answers")
        routes = [line["route"] for line in log_lines(server.log)]
    assert "/healthz" in routes[routes.index("/games") :]
    assert routes.index("/games") < 20


def test_a_stalled_connection_is_dropped_in_the_end(tmp_path):
    port = free_port()
    script = (
        "import hornref, hornref.serving.server as server;"
        f"server.serve(hornref.create_app, '127.0.0.1', {port}, 1, keepalive=1)"
    )
    with (
        started([sys.executable, "-c", script], port, tmp_path) as server,
        connect(server, HEAD) as in_the_head,
        connect(server, A_TURN[:-5]) as in_the_body,
    ):
        assert in_the_head.recv(1) == b""
        answer = answer_on(in_the_body)
        assert "stalled" in problem_in(answer, 400)["detail"]
        assert answer.headers["Connection"] == "close"
        assert in_the_body.recv(1) == b""
        assert "Traceback" not in server.log


def test_a_killed_worker_is_replaced():
    with running("serve", "--workers", 1) as server:
        (worker,) = workers_of(server, 1)
        worker.kill()
        wait_until(lambda: not worker.is_running(), "the worker to end")
        assert exchange(server, A_TURN).json()["state"]["rows"] == ROWS_AFTER


def test_sigterm_finishes_the_request_in_flight_and_waits_for_no_idle_connection(tmp_path):
    port = free_port()
    with (
        started([*HORNREF, "serve", "--workers=1", f"--port={port}"], port, tmp_path) as server,
        connect(server, A_TURN[:-5]) as in_flight,
        connect(server, A_TURN) as idle,
    ):
        assert answer_on(idle).headers["Connection"] == "keep-alive"
        server.process.send_signal(signal.SIGTERM)
        assert idle.recv(1) == b""
        assert is_refusing(server)
        in_flight.sendall(A_TURN[-5:])
        answer = answer_on(in_flight)
        assert answer.json()["state"]["rows"] == ROWS_AFTER
        assert answer.headers["Connection"] == "close"
        assert server.process.wait(DEADLINE) == 0
        assert [line for line in server.log.splitlines() if not _ROUTINE.search(line)] == []
    assert [path.name for path in tmp_path.iterdir()] == ["log"]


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


def test_ctrl_c_stops_the_server_quietly():
    with running("serve", "--workers", 1) as server, connect(server, A_TURN) as kept_alive:
        answer_on(kept_alive)
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(DEADLINE) == 0
        assert "Traceback" not in server.log


def test_the_default_address_is_loopback(referee):
    assert f"Listening at: http://127.0.0.1:{referee.port}" in referee.log


def test_settings_come_from_the_environment_and_a_flag_beats_them(tmp_path):
    port = free_port()
    command = [*HORNREF, "serve", "--api-key", "flag", "--cors-origins", "https://a.example"]
    settings = {"HORNREF_PORT": str(port), "HORNREF_WORKERS": "3", "HORNREF_API_KEY": "variable"}
    with (
        started(command, port, tmp_path, **settings, HORNREF_CORS_ORIGIN="x") as server,
        client_of(server, headers={"Origin": "https://a.example"}) as http,
    ):
        workers_of(server, 3)
        problem_in(http.get("/games", headers={"Authorization": "Bearer variable"}), 401)
        answer = http.get("/games", headers={"Authorization": "Bearer flag"})
        assert answer.status_code == 200
        assert answer.headers["Access-Control-Allow-Origin"] == "https://a.example"
        assert (
            "HORNREF_CORS_ORIGIN is not a setting. Did you mean HORNREF_CORS_ORIGINS?" in server.log
        )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HORNREF_PORT", "http"),
        ("HORNREF_PORT", "65536"),
        ("HORNREF_WORKERS", "0"),
        ("HORNREF_API_KEY", ""),
        ("HORNREF_CORS_ORIGINS", "*"),
    ],
)
def test_a_bad_setting_is_named_and_nothing_starts(name, value):
    ended = run_hornref("serve", env={**os.environ, name: value}, text=True)
    assert ended.returncode == 2
    assert name in ended.stderr.splitlines()[-1]
    assert "gunicorn" not in ended.stderr


def test_a_port_in_use_gives_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = run_hornref("serve", "--port", port, text=True)
    assert (ended.returncode, ended.stderr) == (
        1,
        f"Error: Cannot listen on 127.0.0.1:{port}. Address already in use. "
        "Choose another with --port.\n",
    )


def test_the_app_runs_under_a_plain_gunicorn(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket", "hornref:create_app()"]
    with (
        started(
            [*command, f"--bind=127.0.0.1:{port}"], port, tmp_path, HORNREF_API_KEY="k"
        ) as server,
        client_of(server, headers={"Authorization": "Bearer k"}) as http,
    ):
        assert http.post("/resolve", content=iter([BODY])).json()["state"]["rows"] == ROWS_AFTER
        problem_in(http.post("/resolve", json=TURN, headers={"Authorization": ""}), 401)
        assert sample(http.get("/metrics").text, "hornref_requests_total", route="/resolve") == 2
        assert [line["status"] for line in log_lines(server.log)[-3:]] == [200, 401, 200]
