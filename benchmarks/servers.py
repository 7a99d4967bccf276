"""A server with one worker on loopback, and what that worker has used. Needs Linux's /proc."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

REFEREE = ("hornref", "serve", "--workers", "1")
ECHO = ("benchmarks.echo", "--workers", "1")


@dataclass
class Served:
    url: str
    port: int
    worker: psutil.Process

    def cpu_seconds(self):
        times = self.worker.cpu_times()
        return times.user + times.system

    def megabytes(self, key="VmRSS"):
        """VmRSS is the memory in use, and VmHWM the most that it has been."""
        status = Path(f"/proc/{self.worker.pid}/status").read_text()
        return int(re.search(rf"{key}:\s*(\d+)", status)[1]) * 1024 / 1e6

    def post(self, path, body):
        """The status, and the length of the answer."""
        options = {"content": body, "timeout": 120, "trust_env": False}
        with httpx.stream("POST", self.url + path, **options) as answer:
            return answer.status_code, sum(map(len, answer.iter_raw()))


@contextmanager
def serving(command, log):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    arguments = [sys.executable, "-m", *command, "--port", str(port)]
    settings = {key: value for key, value in os.environ.items() if not key.startswith("HORNREF_")}
    with subprocess.Popen(arguments, env=settings, stdout=log, stderr=log) as process:
        try:
            url = f"http://127.0.0.1:{port}"
            _wait_for(url, process)
            yield Served(url, port, psutil.Process(process.pid).children()[0])
        finally:
            process.terminate()


def _wait_for(url, process):
    while process.poll() is None:
        with suppress(httpx.ConnectError):
            httpx.get(f"{url}/healthz", timeout=60, trust_env=False).raise_for_status()
            return
        time.sleep(0.05)
    raise SystemExit(f"{' '.join(process.args)} ended before it served.")
