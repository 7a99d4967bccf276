"""What can be checked of the image without building it."""

import json
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.deploy.nginx import REFEREE, nginx
from tests.packaging.installing import build_wheel
from tests.support.programs import DEADLINE, ROOT, free_port

LINES = (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()


def arguments_of(instruction):
    return [line.split(maxsplit=1)[1] for line in LINES if line.startswith(f"{instruction} ")]


def health_check(port):
    [check] = arguments_of("HEALTHCHECK")
    _, *arguments = json.loads(check.partition(" CMD ")[2])
    env = {**os.environ, "HORNREF_PORT": str(port)}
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


def test_the_health_check_fails_on_an_answer_other_than_200():
    with nginx({}) as proxy:
        assert health_check(proxy.ports[REFEREE]) == 1


def test_the_image_runs_as_a_user_whom_kubernetes_can_tell_from_root():
    [user] = arguments_of("USER")
    assert all(int(number) > 0 for number in user.split(":"))
