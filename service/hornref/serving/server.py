"""Runs a WSGI app under gunicorn."""

import errno
import os
import resource
import shutil
import signal
import socket
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from wsgiref.types import WSGIApplication

import click
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

KEEPALIVE_SECONDS = 75
"""Longer than the 60 s for which nginx and most balancers keep an idle connection. The side that
sends must be the one to hang up, or a request can arrive as the connection closes, and be lost."""

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)

_MEMORY_FOLDER = "/dev/shm"


class _Master(Arbiter):  # type: ignore[misc]
    def spawn_worker(self) -> Any:
        """A worker is born with the master's handlers, which would swallow a signal to stop.

        So those signals are held back, until the worker has handlers of its own and lets them in.
        """
        signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, make_app: Callable[[], WSGIApplication], settings: dict[str, Any]) -> None:
        self._make_app, self._settings = make_app, settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._make_app()


def serve(
    make_app: Callable[[], WSGIApplication], host: str, port: int, workers: int, **more: Any
) -> None:
    """Serve until a signal says to stop. `more` are further gunicorn settings.

    Raises click.ClickException if it cannot start.
    """
    host = host.strip("[]")
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    _try_address(host, port, address)
    with _scratch_folder() as folder:
        # prometheus_client looks at this when it is first imported, which the worker class does.
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        settings = {
            "bind": f"tcp://{address}",
            "workers": workers,
            "worker_class": "hornref.serving.worker.Worker",
            "keepalive": KEEPALIVE_SECONDS,
            # Or any client on loopback could move the app's root with a SCRIPT_NAME header.
            "forwarder_headers": "",
            # Both would otherwise be written where a read-only root does not allow it.
            "control_socket_disable": True,
            "worker_tmp_dir": folder,
            **more,
        }
        server = _Server(make_app, settings)
        _allow_open_files(server.cfg.worker_connections)
        _Master(server).run()


def _allow_open_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = count if hard == resource.RLIM_INFINITY else min(hard, count)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _try_address(host: str, port: int, address: str) -> None:
    """gunicorn would try for five seconds, and fill the screen."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        flag = "--port" if number in (errno.EADDRINUSE, errno.EACCES) else "--host"
        cause = getattr(error, "strerror", None) or "That is no host name"
        message = f"Cannot listen on {address}. {cause}. Choose another with {flag}."
        raise click.ClickException(message) from None


@contextmanager
def _scratch_folder() -> Iterator[str]:
    """For the workers' heartbeats and metrics: in TMPDIR if that is set, or else in memory."""
    places = [os.environ.get("TMPDIR"), _MEMORY_FOLDER]
    parent = next((place for place in places if place and os.access(place, os.W_OK)), None)
    try:
        folder = tempfile.mkdtemp(prefix="hornref-", dir=parent)
    except OSError:
        raise click.ClickException("There is no writable folder. Set TMPDIR to one.") from None
    owner = os.getpid()
    try:
        yield folder
    finally:
        # A worker is a fork, so it leaves through here as well.
        if os.getpid() == owner:
            shutil.rmtree(folder, ignore_errors=True)
