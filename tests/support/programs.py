"""Other programs that tests need, and real servers on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from signal import SIGKILL

import httpx
import psutil
import pytest

ROOT = Path(__file__).parents[2]
HORNREF = [sys.executable, "-m", "hornref"]
DEADLINE = 90
"""Seconds. Only there so that a hang fails; no test measures speed."""


def require_program(*names):
    """The path of the first of these programs. Skips without one, or with CI set, fails."""
    search_path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    for name in names:
        if path := shutil.which(name, path=search_path):
            return path
    return unavailable(f"needs {names[0]}, which is not installed")


def unavailable(reason):
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def run_hornref(*arguments, **options):
    command = [*HORNREF, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=DEADLINE, **options)


def free_port():
    """A port that the system gives to no other test while a server starts on it.

    A closed connection keeps it reserved for a minute (TIME_WAIT). A server can still bind it,
    because servers set SO_REUSEADDR.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname()):
            listener.accept()[0].close()
        return listener.getsockname()[1]


def kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def wait_until(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + DEADLINE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


@dataclass
class Server:
    port: int
    process: subprocess.Popen
    log_path: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_path.read_text()

    def is_up(self):
        assert self.process.poll() is None, f"the server ended:\n{self.log}"
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200
        return False

    def kill(self):
        """SIGKILL for gunicorn and its workers."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, SIGKILL)
        self.process.wait()


@contextmanager
def running(*arguments, port=None, env=None):
    """Run a `hornref` command that serves, such as `running("serve", "--workers", 1)`."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as log:
        process = subprocess.Popen(
            [*HORNREF, *map(str, arguments), "--port", str(port)],
            env={**os.environ, "TMPDIR": folder, **(env or {})},
            stdout=log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        server = Server(port, process, Path(log.name))
        try:
            wait_until(server.is_up, "the server to start")
            yield server
        finally:
            server.kill()
