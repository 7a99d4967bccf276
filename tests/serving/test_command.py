"""`hornref serve` on a real gunicorn: its settings, and how it starts."""

import os
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.serving import server as serving
from hornref.serving.timeouts import Timeouts
from tests.api.raw_http import (
    BODY,
    HEAD,
    client_of,
    exchange,
    log_lines,
    problem_in,
    sample,
    workers_of,
)
from tests.serving.servers import A_TURN, started
from tests.support.programs import (
    HORNREF,
    free_port,
    run_hornref,
    running,
    wait_until,
)
from tests.wire.samples import ROWS_AFTER, TURN


@pytest.mark.slow
def test_a_killed_worker_is_replaced():
    with running("serve", "--workers", 1) as server:
        (worker,) = workers_of(server, 1)
        worker.kill()
        wait_until(lambda: not worker.is_running(), "the worker to end")
        assert exchange(server, A_TURN).json()["state"]["rows"] == ROWS_AFTER


def test_the_default_address_is_loopback(referee):
    assert f"Listening at: http://127.0.0.1:{referee.port}" in referee.log


@pytest.mark.slow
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
        ("HORNREF_MAX_WAIT", "nan"),
        ("HORNREF_KEEP_ALIVE", "0"),
        ("HORNREF_API_KEY", ""),
        ("HORNREF_CORS_ORIGINS", "*"),
    ],
)
def test_a_bad_setting_is_named_and_nothing_starts(name, value):
    ended = run_hornref("serve", env={**os.environ, name: value}, text=True)
    assert ended.returncode == 2
    assert name in ended.stderr.splitlines()[-1]
    assert "gunicorn" not in ended.stderr


def test_the_variables_of_a_platform_may_be_another_apps_and_are_not_read(monkeypatch):
    calls = []
    monkeypatch.setattr(serving, "serve", lambda make_app, *settings: calls.append(settings))
    env = {"PORT": "3000", "WEB_CONCURRENCY": "9", "HORNREF_KEEP_ALIVE": "620"}
    CliRunner().invoke(main, ["serve"], env=env, catch_exceptions=False)
    assert calls == [("127.0.0.1", 8000, 2, Timeouts(keep_alive=620))]


def test_a_port_in_use_gives_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = run_hornref("serve", "--port", port, text=True)
    assert (ended.returncode, ended.stderr) == (
        1,
        f"Error: Cannot listen on 127.0.0.1:{port}. Address already in use. "
        "Choose another with --port.\n",
    )


@pytest.mark.slow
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
        head = HEAD + b"Authorization: Bearer k\r\nTransfer-Encoding: chunked\r\n\r\n"
        problem_in(exchange(server, head + b"2\r\n{}\r\n0\r\nno colon\r\n\r\n"), 400)


def test_the_app_needs_nothing_that_windows_lacks():
    script = """
import sys
sys.modules.update(dict.fromkeys(["gunicorn", "gevent", "fcntl", "resource"]))
import hornref
print(hornref.create_app().test_client().post("/resolve", data=sys.argv[1]).status_code)
"""
    ended = subprocess.run([sys.executable, "-c", script, BODY], capture_output=True, text=True)
    assert ended.stdout == "200\n", ended.stderr
