"""The Dockerfile's commands, outside a container. test_image.py builds and runs the image."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.api.raw_http import client_of, problem_in, workers_of
from tests.deploy.nginx import REFEREE, nginx
from tests.packaging.installing import build_wheel
from tests.serving.servers import started
from tests.support.programs import DEADLINE, ROOT, Server, free_port, running

LINES = (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()


def arguments_of(instruction):
    return [line.split(maxsplit=1)[1] for line in LINES if line.startswith(f"{instruction} ")]


def health_check(port, variable="HORNREF_PORT", **more):
    [check] = arguments_of("HEALTHCHECK")
    _, *arguments = json.loads(check.partition(" CMD ")[2])
    env = {**os.environ, variable: str(port), **more}
    done = subprocess.run(
        [sys.executable, *arguments], env=env, capture_output=True, timeout=DEADLINE
    )
    return done.returncode


def wheel_contents(source, out):
    with ZipFile(build_wheel(source, out)) as wheel:
        return sorted(wheel.namelist())


@pytest.mark.slow
def test_the_files_that_the_image_copies_make_the_whole_wheel(tmp_path):
    let_in = [line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"]
    copies = [each.split()[:-1] for each in arguments_of("COPY") if "--from" not in each]
    context = tmp_path / "context"
    for name in {source for sources in copies for source in sources}:
        assert name.split("/")[0] in let_in
        (context / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, context / name, ignore=shutil.ignore_patterns("*.pyc*"))
        else:
            shutil.copy(ROOT / name, context / name)
    assert wheel_contents(context, tmp_path / "a") == wheel_contents(ROOT, tmp_path / "b")


@pytest.mark.slow
def test_the_health_check_passes_only_while_the_service_answers(referee):
    assert health_check(referee.port) == 0
    assert health_check(free_port()) == 1
    assert health_check(referee.port, "PORT") == 0
    assert health_check(free_port(), PORT=str(referee.port)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("has_our_own", [False, True])
def test_the_image_takes_the_platforms_variables_unless_it_has_our_own(has_our_own, tmp_path):
    port = free_port()
    env = dict(pair.split("=") for pair in arguments_of("ENV")[-1].split())
    env |= {"PATH": str(Path(sys.executable).parent), "HORNREF_HOST": "127.0.0.1"}
    env |= {"PORT": str(port), "WEB_CONCURRENCY": "3"}
    if has_our_own:
        env |= {"PORT": str(free_port()), "HORNREF_PORT": str(port), "HORNREF_WORKERS": "1"}
    command = [word for key in ("ENTRYPOINT", "CMD") for word in json.loads(*arguments_of(key))]
    with started(command, port, tmp_path, **env) as server:
        workers_of(server, 1 if has_our_own else 3)


@pytest.mark.slow
def test_the_table_too_listens_on_the_platforms_port(tmp_path):
    port = free_port()
    command = [*json.loads(*arguments_of("ENTRYPOINT")), "table", f"--db={tmp_path / 'table.db'}"]
    with started(command, port, tmp_path, PATH=str(Path(sys.executable).parent), PORT=str(port)):
        assert health_check(port, "PORT") == 0


@pytest.mark.slow
def test_under_a_prefix_the_health_check_passes_and_a_path_without_it_is_told_so(monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/referee")
    monkeypatch.setattr(Server, "is_up", lambda server: health_check(server.port) == 0)
    with running("serve", "--workers", 1) as server, client_of(server) as http:
        assert http.get("/referee", follow_redirects=True).url.path == "/referee/docs"
        assert "SCRIPT_NAME" in problem_in(http.get("/healthz"), 404)["detail"]


def test_the_entry_point_passes_arguments_on_as_they_are(tmp_path):
    (tmp_path / "hornref").write_text('#!/bin/sh\nprintf "<%s>" "$@"')
    (tmp_path / "hornref").chmod(0o755)
    command = [*json.loads(*arguments_of("ENTRYPOINT")), "a b", "$PORT", ""]
    assert (
        subprocess.check_output(command, env={"PATH": str(tmp_path)}, text=True) == "<a b><$PORT><>"
    )


def test_the_health_check_fails_on_an_answer_other_than_200():
    with nginx({}) as proxy:
        assert health_check(proxy.ports[REFEREE]) == 1


def test_the_image_runs_as_a_user_whom_kubernetes_can_tell_from_root():
    [user] = arguments_of("USER")
    assert all(int(number) > 0 for number in user.split(":"))
