"""The Compose files pass Compose's own check, and fit nginx and the image. No container is run."""

import os
import re
import shutil
import subprocess

import pytest
import yaml

from tests.deploy.manifests import COMPOSE
from tests.deploy.nginx import DEPLOY, LISTEN, UPSTREAM
from tests.support.programs import DEADLINE, require_program

SERVICES = COMPOSE["services"]


def compose_command():
    if docker := shutil.which("docker"):
        plugin = [docker, "compose"]
        if subprocess.run([*plugin, "version"], capture_output=True).returncode == 0:
            return plugin
    return [require_program("docker-compose")]


@pytest.fixture
def config(tmp_path):
    """Runs `config` on copies, out of reach of a deploy/.env."""
    compose = compose_command()
    inherited = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}

    def run(*names, **env):
        files = [f"--file={shutil.copy(DEPLOY / name, tmp_path)}" for name in names]
        options = {"capture_output": True, "text": True, "timeout": DEADLINE, "cwd": tmp_path}
        return subprocess.run([*compose, *files, "config"], env=inherited | env, **options)

    return run


def services_of(done):
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def nginx_text(*names):
    return "".join((DEPLOY / "nginx" / name).read_text() for name in names)


def test_compose_accepts_the_file_and_sets_no_key_of_its_own(config):
    services = services_of(config("compose.yaml"))
    assert services.keys() == {"nginx", "referee-1", "referee-2", "table"}
    assert services["referee-1"]["environment"].get("HORNREF_API_KEY") is None


@pytest.mark.parametrize("files", [["compose.yaml"], ["compose.yaml", "compose.tls.yaml"]])
def test_the_replicas_and_the_table_get_the_same_key(config, files):
    services = services_of(config(*files, HORNREF_API_KEY="between-us"))
    for name in ("referee-1", "referee-2", "table"):
        assert services[name]["environment"]["HORNREF_API_KEY"] == "between-us"


def test_the_referee_is_not_made_public_without_a_key(config):
    done = config("compose.yaml", "compose.tls.yaml")
    assert done.returncode != 0
    assert "a public referee needs a key" in done.stderr


def test_only_nginx_is_published_and_plain_http_only_on_loopback():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["nginx"]
    assert all(":-127.0.0.1}:" in port for port in SERVICES["nginx"]["ports"])


@pytest.mark.parametrize(
    ("file", "configuration"),
    [("compose.yaml", "http.conf"), ("compose.tls.yaml", "nginx-tls.conf")],
)
def test_the_published_ports_are_those_on_which_nginx_listens(file, configuration):
    nginx = yaml.safe_load((DEPLOY / file).read_text())["services"]["nginx"]
    published = {port.rpartition(":")[2] for port in nginx["ports"]}
    assert published == set(LISTEN.findall(nginx_text(configuration)))
    assert (DEPLOY / nginx["command"][0].removeprefix("/etc/hornref/")).is_file()


def test_nginx_sends_to_every_service_at_its_port():
    ports = {
        name: service["environment"].get("HORNREF_PORT", "8000")
        for name, service in SERVICES.items()
        if name != "nginx"
    }
    assert set(UPSTREAM.findall(nginx_text("http.conf"))) == set(ports.items())
    assert f"--port={ports['table']}" in SERVICES["table"]["command"]


def test_certbots_folder_is_mounted_where_nginx_looks():
    nginx = yaml.safe_load((DEPLOY / "compose.tls.yaml").read_text())["services"]["nginx"]
    [root] = re.findall(r"root (\S+);", nginx_text("nginx-tls.conf"))
    assert f"./acme:{root}:ro" in nginx["volumes"]


def test_the_tables_database_is_on_a_volume_and_every_root_is_read_only():
    [mount] = SERVICES["table"]["volumes"]
    volume, folder = mount.split(":")
    assert volume in COMPOSE["volumes"]
    assert f"--db={folder}/table.db" in SERVICES["table"]["command"]
    assert all(service["read_only"] for service in SERVICES.values())
