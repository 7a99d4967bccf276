"""The Dockerfile, built by buildah and started as a container engine would start it.

No registry is needed: the base is the Debian release that the default base is made from.
"""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.api.raw_http import client_of
from tests.serving.servers import started
from tests.support.programs import ROOT, free_port, kill_all, require_program, unavailable
from tests.support.readme import assert_the_readmes_curl_gets_the_answer_shown

pytestmark = pytest.mark.slow

DEBIAN = "trixie"
BASE, IMAGE = "localhost/debian-python", "localhost/hornref"
ISOLATION = ["--isolation", "chroot"]
# A package index may be reachable only with this machine's certificates and settings.
LENT_TO_THE_BUILD = ["/etc/ssl/certs", "/etc/pip.conf"]


class Buildah:
    def __init__(self, folder):
        self.folder = folder
        storage = [f"--root={folder}/images", f"--runroot={folder}/run", "--storage-driver=vfs"]
        self.command = [require_program("buildah"), *storage]

    def __call__(self, *arguments):
        return subprocess.check_output([*self.command, *arguments], text=True).strip()


def add_base(buildah):
    packages = "--include=python3,python3-venv,ca-certificates"
    container = buildah("from", "scratch")
    root = buildah("mount", container)
    debootstrap = [require_program("debootstrap"), "--variant=minbase", packages, DEBIAN, root]
    subprocess.run(debootstrap, check=True)
    buildah("config", "--env", "PATH=/usr/local/bin:/usr/bin:/bin", container)
    buildah("commit", "--format=docker", "--rm", container, BASE)


@contextmanager
def container_of(buildah, arguments=None):
    """Gives the server, and a function that runs a further command in its container."""
    config = json.loads(buildah("inspect", "--type=image", IMAGE))["Docker"]["config"]
    port, container = free_port(), buildah("from", "--pull-never", IMAGE)
    run = ["run", *ISOLATION, f"--env=PORT={port}", container, "--"]
    command = [*buildah.command, *run, *config["Entrypoint"], *(arguments or config["Cmd"])]
    with started(command, port, buildah.folder) as server:
        processes = psutil.Process(server.process.pid).children(recursive=True)
        try:
            serving = [each for each in processes if "/opt/hornref/bin/hornref" in each.cmdline()]
            assert {each.uids().effective for each in serving} == {10001}
            buildah(*run, *config["Healthcheck"]["Test"][1:])
            yield server, lambda *command: buildah(*run, *command)
        finally:
            # buildah starts the command in a session of its own.
            kill_all(processes)


def test_the_image_builds_and_serves_the_referee_and_the_table_as_its_own_user(tmp_path):
    """One test, so that the image is built once however the tests are shared out."""
    if os.geteuid():
        unavailable("needs root, to make a base image")
    buildah = Buildah(tmp_path)
    try:
        add_base(buildah)
        lent = [f"--volume={path}:{path}:ro" for path in LENT_TO_THE_BUILD if Path(path).exists()]
        options = ["--format=docker", "--pull-never", f"--build-arg=BASE={BASE}", f"--tag={IMAGE}"]
        buildah("build", *ISOLATION, *options, *lent, ROOT)

        with container_of(buildah) as (referee, run):
            assert_the_readmes_curl_gets_the_answer_shown(referee.url)
            with client_of(referee) as http:
                new = {"game": "haudegen", "players": ["ann", "bob"], "language": "fr"}
                assert "têtes de bœuf" in http.post("/new", json=new).json()["rules"]
            assert "pip" not in run("ls", "/opt/hornref/bin").split()

        table_command = ["table", "--host=127.0.0.1", "--db=/data/table.db"]
        with container_of(buildah, table_command) as (table, run), client_of(table) as http:
            page = http.get("/").raise_for_status().text
            files = re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css))"', page)
            assert {http.get(file).status_code for file in files} == {200}
            assert http.get("/api/listings").json()["listings"]
            assert "table.db" in run("ls", "/data").split()
    finally:
        buildah("rm", "--all")
        buildah("rmi", "--all")
