"""Gives each request an id, counts it, and writes its one line in the log.

A line is made of our own words: the route and not the path, a problem's code and not its detail,
an exception's place and not its message. So no hand, seed or key can reach the log.
"""

import os
import re
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from http import HTTPMethod
from time import perf_counter
from typing import Any
from wsgiref.types import ErrorStream, StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from hornref.monitoring import metrics

REQUEST_ID_HEADER = "X-Request-ID"
UNMATCHED = "unmatched"

_ENTRY_KEY = "hornref.log_entry"
_USABLE_ID = re.compile("[A-Za-z0-9_.:=+/-]{1,128}")
_METHODS = frozenset(method.value for method in HTTPMethod)
_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
_FRAMES_LOGGED = 12


class RequestLog:
    """What is known of one request so far."""

    def __init__(self, log: ErrorStream, method: str = "", offered_id: str = "") -> None:
        self._log, self._started = log, perf_counter()
        self._method = method if method in _METHODS else "other"
        self.id = offered_id if _USABLE_ID.fullmatch(offered_id) else os.urandom(16).hex()
        self.route = UNMATCHED
        self.status = 500
        self.notes: dict[str, Any] = {}

    def note_crash(self, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__, -_FRAMES_LOGGED)
        self.status = 500
        self.notes["exception"] = type(error).__name__
        self.notes["traceback"] = [f"{at.filename}:{at.lineno} in {at.name}" for at in frames]

    def finish(self) -> None:
        seconds = perf_counter() - self._started
        line = {
            "time": datetime.now(UTC),
            "request_id": self.id,
            "method": self._method,
            "route": self.route,
            "status": self.status,
            "ms": int(seconds * 1e6) / 1e3,
            **self.notes,
        }
        metrics.REQUESTS.add(self.route, self.status)
        metrics.DURATION.observe(self.route, seconds)
        try:
            self._log.write(orjson.dumps(line, option=_LINE).decode())
        except OSError:
            # A full disk, or a log reader that went away, is no reason to fail a game.
            metrics.DROPPED.add()


def log_of(environ: WSGIEnvironment) -> RequestLog:
    entry: RequestLog = environ.get(_ENTRY_KEY) or RequestLog(environ["wsgi.errors"])
    return entry


class RequestLogging:
    """WSGI middleware around Flask's own. It logs to the server's error stream."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        entry = environ[_ENTRY_KEY] = RequestLog(
            environ["wsgi.errors"], environ["REQUEST_METHOD"], environ.get("HTTP_X_REQUEST_ID", "")
        )

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            if (request := environ.get("werkzeug.request")) and (rule := request.url_rule):
                entry.route = rule.rule.replace("<", "{").replace(">", "}")
            entry.status = int(status[:3])
            return start_response(status, [*headers, (REQUEST_ID_HEADER, entry.id)], exc_info)

        body = self._app(environ, start)
        entry.finish()
        return body
