"""deploy/nginx on a real nginx, with nothing changed but its addresses and its scratch folder."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from signal import SIGKILL

import httpx

from tests.support.programs import DEADLINE, ROOT, free_port, require_program, wait_until
from tests.support.spec import assert_matches

DEPLOY = ROOT / "deploy"
REFEREE, TABLE, REFEREE_TLS, TABLE_TLS, TO_HTTPS = 8000, 8080, 8443, 8444, 8081

LISTEN = re.compile(r"(?<=listen )\d+")
UPSTREAM = re.compile(r"(?<=server )([a-z][\w-]*):(\d+) resolve")
RESOLVER = re.compile(r"(?<=resolver )[\d.]+")


@dataclass
class Proxy:
    ports: dict[int, int]
    """Where each port of the configuration listens here."""
    folder: Path

    def url(self, port):
        scheme = "https" if port in (REFEREE_TLS, TABLE_TLS) else "http"
        return f"{scheme}://127.0.0.1:{self.ports[port]}"

    def client(self, port=REFEREE, **options):
        """A client that never retries."""
        return httpx.Client(base_url=self.url(port), timeout=DEADLINE, trust_env=False, **options)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def certificate(self):
        return self.folder / "tls/fullchain.pem"


@contextmanager
def nginx(upstreams, *, tls=False, changes=None, name_server=None):
    """`upstreams` has a port for each Compose service that runs; the others cannot be reached.

    `changes` replaces further text, to bring a limit within a test's reach. With the port of a
    `name_server` the services keep their names; without, an older nginx will do too.
    """
    program = require_program("nginx")
    with tempfile.TemporaryDirectory() as name, Path(name, "log").open("ab") as log:
        ports = (REFEREE, TABLE, REFEREE_TLS, TABLE_TLS, TO_HTTPS)
        proxy = Proxy({port: free_port() for port in ports}, Path(name))
        # Started by root, nginx works as nobody, who has to reach the scratch folders.
        proxy.folder.chmod(0o755)
        _copy_configuration(proxy, upstreams, changes or {}, name_server)
        if tls:
            _sign_certificate(proxy)
        main = proxy.folder / "nginx" / ("nginx-tls.conf" if tls else "nginx.conf")
        process = subprocess.Popen(
            [program, "-e", "stderr", "-c", main], stdout=log, stderr=log, start_new_session=True
        )

        def has_started():
            assert process.poll() is None, f"nginx ended:\n{proxy.log}"
            return (proxy.folder / "nginx.pid").exists()

        try:
            wait_until(has_started, "nginx to start")
            yield proxy
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, SIGKILL)
            process.wait()


def _copy_configuration(proxy, upstreams, changes, name_server):
    addresses = {service: f"127.0.0.1:{port}" for service, port in upstreams.items()}
    if name_server:
        addresses = {service: f"{service}:{port} resolve" for service, port in upstreams.items()}
    nowhere = f"unix:{proxy.folder}/absent"
    unused = set(changes)
    for file in shutil.copytree(DEPLOY / "nginx", proxy.folder / "nginx").iterdir():
        text = file.read_text().replace("/tmp/", f"{proxy.folder}/")
        text = text.replace("/etc/hornref/", f"{proxy.folder}/")
        text = RESOLVER.sub(f"127.0.0.1:{name_server or proxy.ports[REFEREE]}", text)
        text = LISTEN.sub(lambda port: f"127.0.0.1:{proxy.ports[int(port[0])]}", text)
        text = UPSTREAM.sub(lambda service: addresses.get(service[1], nowhere), text)
        for old, new in changes.items():
            if old in text:
                unused.discard(old)
                text = text.replace(old, new)
        file.write_text(text)
    assert not unused, "the configuration no longer has this text"


def _sign_certificate(proxy):
    proxy.certificate.parent.mkdir()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=hornref -addext"
    files = ["-keyout", proxy.certificate.with_name("privkey.pem"), "-out", proxy.certificate]
    command = [require_program("openssl"), *request.split(), "subjectAltName=IP:127.0.0.1", *files]
    subprocess.run(command, check=True, capture_output=True)


def problem_of(response, status):
    assert response.status_code == status
    assert response.headers["Content-Type"] == "application/problem+json"
    problem = response.json()
    assert_matches("Problem", problem)
    assert problem["status"] == status
    return problem
