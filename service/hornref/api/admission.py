"""Has a request wait for its turn, where the server keeps queues. Only `hornref serve` does."""

from collections.abc import Callable, Collection, Iterable
from typing import Protocol
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from hornref.api.answers import Encoded
from hornref.api.telemetry import REQUEST_ID_HEADER, UNMATCHED, log_of
from hornref.wire.problems import http_problem

QUEUES_KEY = "hornref.queues"
BUSY = "The referee is busy, and did nothing with this request. Send it again in a moment."
RETRY_AFTER_SECONDS = 1
EXPOSED_HEADERS = [REQUEST_ID_HEADER, "Retry-After"]

Work = Callable[[], Encoded]

_BUSY_BODY = orjson.dumps(http_problem(503, BUSY).body)
_BUSY_HEADERS = [
    ("Content-Type", "application/problem+json"),
    ("Content-Length", str(len(_BUSY_BODY))),
    ("Retry-After", str(RETRY_AFTER_SECONDS)),
]


class ServersQueues(Protocol):
    def wait_for_a_place(self, environ: WSGIEnvironment) -> bool:
        """False if the request is to be refused."""

    def do_costly(self, environ: WSGIEnvironment, work: Work) -> Encoded | None:
        """None if the request is to be refused."""


def when_its_turn_comes(environ: WSGIEnvironment, costly_work: Work) -> Encoded:
    queues: ServersQueues | None = environ.get(QUEUES_KEY)
    answer = costly_work() if queues is None else queues.do_costly(environ, costly_work)
    if answer is None:
        raise http_problem(503, BUSY)
    return answer


class Admission:
    """WSGI middleware for every POST. Through Flask, a refusal would cost nearly as much as a turn,
    and a flood would leave no time for anything else."""

    def __init__(
        self, app: WSGIApplication, paths: Collection[str], origins: Collection[str]
    ) -> None:
        self._app, self._paths, self._origins = app, paths, origins

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        queues: ServersQueues | None = environ.get(QUEUES_KEY)
        if not queues or environ["REQUEST_METHOD"] != "POST" or queues.wait_for_a_place(environ):
            return self._app(environ, start_response)
        path, origin = environ["PATH_INFO"], environ.get("HTTP_ORIGIN", "")
        log_of(environ).route = path if path in self._paths else UNMATCHED
        headers = list(_BUSY_HEADERS)
        if origin in self._origins:
            headers.append(("Access-Control-Allow-Origin", origin))
            headers.append(("Access-Control-Expose-Headers", ", ".join(EXPOSED_HEADERS)))
        start_response("503 Service Unavailable", headers)
        return [_BUSY_BODY]
