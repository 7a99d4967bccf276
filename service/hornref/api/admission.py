"""Has a request wait for its turn, and answers 503 if it does not get one."""

from collections.abc import Callable, Collection, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from hornref.api.answers import Encoded
from hornref.monitoring.request_log import REQUEST_ID_HEADER, UNMATCHED, log_of
from hornref.wire.problems import http_problem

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


class Queues:
    """These let every request in at once. `hornref serve` has those of queues.py instead."""

    def wait_for_a_place(self, environ: WSGIEnvironment) -> bool:
        """False if the request is to be refused."""
        return True

    def do_costly(self, environ: WSGIEnvironment, work: Work) -> Encoded:
        """Raises the 503 if the request is to be refused."""
        return work()


class Admission:
    """WSGI middleware for every POST. Through Flask, a refusal would cost nearly as much as a turn,
    and a flood would leave no time for anything else."""

    def __init__(
        self, app: WSGIApplication, queues: Queues, paths: Collection[str], origins: Collection[str]
    ) -> None:
        self._app, self._queues, self._paths, self._origins = app, queues, paths, origins

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST" or self._queues.wait_for_a_place(environ):
            return self._app(environ, start_response)
        path, origin = environ["PATH_INFO"], environ.get("HTTP_ORIGIN", "")
        log_of(environ).route = path if path in self._paths else UNMATCHED
        headers = list(_BUSY_HEADERS)
        if origin in self._origins:
            headers.append(("Access-Control-Allow-Origin", origin))
            headers.append(("Access-Control-Expose-Headers", ", ".join(EXPOSED_HEADERS)))
        start_response("503 Service Unavailable", headers)
        return [_BUSY_BODY]
