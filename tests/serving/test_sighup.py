"""SIGHUP reloads the workers, unless it means that the terminal has closed."""

import os
import pty
import shlex
import signal
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from tests.api.raw_http import answer_on, connect, workers_of
from tests.serving.servers import (
    A_TURN,
    ask,
    counted,
    started_with,
)
from tests.support.programs import (
    DEADLINE,
    HORNREF,
    free_port,
    kill_all,
    require_program,
    wait_until,
)

pytestmark = pytest.mark.slow


@contextmanager
def typed_into_a_terminal(line, folder):
    """Gives the server's master, and the terminal's window as a file to close."""
    port, (window, terminal) = free_port(), pty.openpty()
    command = [require_program("setsid"), "--ctty", require_program("bash"), "--norc", "-i"]
    env = {**os.environ, "HISTFILE": os.devnull}
    shell = psutil.Popen(
        command, stdin=terminal, stdout=terminal, stderr=terminal, cwd=folder, env=env
    )
    os.close(terminal)
    processes = []
    with open(window, "wb", 0) as keys:  # noqa: PTH123
        try:
            keys.write(line.format(hornref=shlex.join(HORNREF), port=port).encode() + b"\n")
            wait_until(lambda: is_up(port), "the server to start")
            processes = shell.children(recursive=True)
            yield shell.children()[0], keys, port
        finally:
            with suppress(psutil.Error):
                processes += processes[0].children(recursive=True) if processes else []
            kill_all([*processes, shell])
            shell.wait(DEADLINE)


def is_up(port):
    with suppress(httpx.TransportError):
        return httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).is_success
    return False


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def reload(master, port):
    (worker,) = master.children()
    master.send_signal(signal.SIGHUP)
    wait_until(lambda: has_ended(worker) and is_up(port), "a new worker")


@pytest.mark.parametrize("command", ["serve --workers 1", "table"])
def test_closing_the_terminal_stops_the_server(command, tmp_path):
    with typed_into_a_terminal(f"{{hornref}} {command} --port {{port}}", tmp_path) as (
        master,
        window,
        _,
    ):
        processes = [master, *master.children()]
        window.close()
        wait_until(lambda: all(map(has_ended, processes)), "the server to stop")


def test_a_terminal_that_goes_just_after_its_sighup_stops_the_server_too(tmp_path):
    with typed_into_a_terminal("{hornref} serve --workers 1 --port {port}", tmp_path) as (
        master,
        _,
        _,
    ):
        master.parent().send_signal(signal.SIGHUP)
        wait_until(lambda: has_ended(master), "the server to stop")


def test_sighup_reloads_while_the_terminal_is_open(tmp_path):
    with typed_into_a_terminal("{hornref} serve --workers 1 --port {port}", tmp_path) as (
        master,
        _,
        port,
    ):
        reload(master, port)


def test_under_nohup_the_server_outlives_its_terminal(tmp_path):
    line = "nohup {hornref} serve --workers 1 --port {port} &"
    with typed_into_a_terminal(line, tmp_path) as (master, window, port):
        (worker,) = master.children()
        window.close()
        wait_until(lambda: has_ended(worker) and is_up(port), "the reload")


def test_a_supervisors_sighup_reloads_and_finishes_the_request_in_flight(tmp_path):
    with started_with("", tmp_path) as server, connect(server, A_TURN[:-5]) as in_flight:
        ask(server, 1)
        (worker,) = workers_of(server, 1)
        os.killpg(server.process.pid, signal.SIGHUP)
        workers_of(server, 2)
        in_flight.sendall(A_TURN[-5:])
        assert answer_on(in_flight).status_code == 200
        wait_until(lambda: not worker.is_running(), "the old worker to end")
        assert counted(server, "hornref_requests_total", route="/resolve") == 1
