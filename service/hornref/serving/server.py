"""Runs a WSGI app under gunicorn."""

import errno
import resource
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

import click
from gunicorn.app.base import BaseApplication

from hornref.monitoring.metrics import SharedCounts
from hornref.serving.master import Master, heartbeat_folder
from hornref.serving.stderr import unblockable_stderr
from hornref.serving.timeouts import Timeouts

_CONNECTIONS = 2000
_SPARE_FILES = 64
"""For what a worker opens besides connections: a module that it imports late, or a page."""


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(
        self, make_app: Callable[[], WSGIApplication], settings: dict[str, Any], timeouts: Timeouts
    ) -> None:
        self._make_app, self._settings, self.timeouts = make_app, settings, timeouts
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._make_app()


def serve(
    make_app: Callable[[], WSGIApplication],
    host: str,
    port: int,
    workers: int,
    timeouts: Timeouts | None = None,
    **more: Any,
) -> None:
    """Serve until a signal says to stop. `more` are further gunicorn settings.

    Raises click.ClickException if it cannot start.
    """
    host = host.strip("[]")
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    _try_address(host, port, address)
    if heartbeat_folder() is None:
        raise click.ClickException("There is no writable folder. Set TMPDIR to one.")
    timeouts = timeouts or Timeouts()
    counts = SharedCounts(workers)
    settings = {
        "bind": f"tcp://{address}",
        "workers": workers,
        "worker_class": "hornref.serving.worker.Worker",
        "keepalive": timeouts.keep_alive,
        # Past the backlog, the system drops a connection, and a client tries again seconds later.
        "backlog": 2 * _CONNECTIONS,
        # By default, any client on loopback can move the app's root with a SCRIPT_NAME header.
        "forwarder_headers": "",
        # It would be written where a read-only root does not allow it.
        "control_socket_disable": True,
        "pre_fork": lambda master, worker: counts.reserve_for(worker),
        "post_fork": lambda master, worker: counts.count_as(worker),
        "child_exit": lambda master, worker: counts.release(worker),
        **more,
        "worker_connections": _raise_file_limit(more.get("worker_connections", _CONNECTIONS)),
    }
    with unblockable_stderr():
        Master(_Server(make_app, settings, timeouts)).run()


def _raise_file_limit(connections: int) -> int:
    """Returns how many of the connections fit, since the hard limit may be too low."""
    wanted = connections + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return connections
    if hard != resource.RLIM_INFINITY:
        wanted = min(hard, wanted)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    return max(soft - _SPARE_FILES, soft // 4)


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
