"""A server whose log, scratch folder or terminal fails it."""

import os
import pty
import shlex
import shutil
import signal
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.api.raw_http import answer_on, connect, exchange, log_lines, workers_of
from tests.serving.servers import A_TURN, HEALTH, counted, started, started_with
from tests.support.programs import DEADLINE, HORNREF, free_port, require_program, wait_until

pytestmark = pytest.mark.slow

DROPPED = "hornref_log_lines_dropped_total"


def ask(server, times):
    with connect(server) as client:
        for _ in range(times):
            client.sendall(HEALTH)
            assert answer_on(client).status_code == 200


def replace_worker(server):
    (worker,) = workers_of(server, 1)
    worker.kill()
    wait_until(lambda: not worker.is_running(), "the worker to end")


@contextmanager
def logging_to_a_pipe(folder):
    code = "import hornref.serving.log as log; log._MOST_LINES_WAITING = 100"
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


def test_a_deleted_scratch_folder_costs_no_worker_and_no_count(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with started_with("", tmp_path, TMPDIR=str(scratch)) as server:
        exchange(server, A_TURN)
        shutil.rmtree(scratch)
        replace_worker(server)
        exchange(server, A_TURN)
        assert counted(server, "hornref_requests_total", route="/resolve") == 2


def test_with_no_writable_folder_at_all_the_master_waits_for_one(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    code = "import hornref.serving.master as master; master._FOLDERS = []"
    with started_with("", tmp_path, code, TMPDIR=str(scratch)) as server:
        scratch.rmdir()
        replace_worker(server)
        wait_until(lambda: "no writable folder" in server.log, "the master to say why")
        scratch.mkdir()
        assert exchange(server, A_TURN).status_code == 200


@pytest.mark.parametrize(
    "server",
    [
        "hornref serve --workers 2 --port $0",
        "gunicorn -w 2 --no-control-socket --worker-tmp-dir $TMPDIR -b 127.0.0.1:$0 "
        "'hornref:create_app()'",
    ],
    ids=["ours", "a plain gunicorn"],
)
def test_a_full_scratch_folder_fails_no_request(server, tmp_path):
    unshare = [require_program("unshare"), "--map-root-user", "--mount"]
    if psutil.Popen([*unshare, "true"]).wait():
        pytest.skip("needs a mount namespace, for a disk of its own")
    (scratch := tmp_path / "scratch").mkdir()
    script = f"""
    mount -t tmpfs -o size=64k none "$TMPDIR" && head -c 64k /dev/zero > "$TMPDIR/full" &&
    exec {shlex.quote(sys.executable)} -m {server}
    """
    port, env = free_port(), dict.fromkeys(["TMPDIR", "PROMETHEUS_MULTIPROC_DIR"], str(scratch))
    with started([*unshare, "sh", "-c", script, str(port)], port, tmp_path, **env) as running:
        assert exchange(running, A_TURN).status_code == 200
        assert counted(running, DROPPED) == 0
        assert "SIGBUS" not in running.log


def test_under_a_plain_gunicorn_the_workers_share_their_counts_through_the_folder(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket", f"-b127.0.0.1:{port}"]
    env = {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with started([*command, "hornref:create_app()"], port, tmp_path, **env) as server:
        exchange(server, A_TURN)
        replace_worker(server)
        exchange(server, A_TURN)
        assert counted(server, "hornref_requests_total", route="/resolve") == 2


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
            for process in [*processes, shell]:
                with suppress(psutil.Error):
                    process.kill()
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
