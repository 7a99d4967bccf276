"""A bot behind a URL: one POST for each request.

HTTP clients time each read, which a trickle of bytes can satisfy for ever. Here h11 speaks HTTP
over a socket that is held to one deadline. That also leaves no way for a proxy variable, a
.netrc file or a redirect to send a player's cards elsewhere.
"""

import re
import socket
import ssl
import threading
import time
from concurrent.futures import Future
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from typing import Any, NamedTuple

import h11

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Url
from hornref.runner.bots.protocol import LONGEST_ANSWER, NO_ANSWER, Bot, Fault, decode, encode
from hornref.runner.errors import stop_at_a_shortage
from hornref.text.wording import quote

_HINTS = {
    404: "Check the path in the URL.",
    405: "The server must take POST.",
    500: "The server's own output should say what went wrong.",
    501: "The server must take POST.",
    **dict.fromkeys((301, 302, 303, 307, 308), "Redirects are not followed: give the final URL."),
}
_BUSY = (429, 503)
_FIRST_PAUSE = 0.05
"""Seconds before asking again, unless Retry-After wants more. It doubles each time."""


class _Response(NamedTuple):
    status: int
    retry_after: str
    body: bytes


class UrlBot(Bot):
    """Each request has a new connection: one kept open would lock the other jobs out of a server
    with a single thread."""

    def __init__(self, url: Url) -> None:
        super().__init__()
        self._url = url
        self._tls = _tls_context() if url.is_secure else None
        self._addresses: Future[list[Any]] | None = None

    def ask(self, request: Json) -> Json:
        """A busy server is asked again on the same clock, or being busy would buy time to think."""
        deadline = time.monotonic() + request["time_limit_ms"] / 1000
        response, pause = self._send(request, deadline), _FIRST_PAUSE
        while response.status in _BUSY:
            wait = max(pause, _seconds_in(response.retry_after))
            if time.monotonic() + wait >= deadline:
                break
            self._retries += 1
            busy = f"busy at request {request['id']} (HTTP status {response.status})"
            self.transcript.note(f"{busy}: asking again after {1000 * wait:.0f} ms.")
            time.sleep(wait)
            response, pause = self._send(request, deadline), 2 * pause
        try:
            return _answer(response.status, response.body, request["id"])
        except Fault:
            self.transcript.add(response.body)
            raise

    def _send(self, request: Json, deadline: float) -> _Response:
        try:
            with self._connect(deadline) as connection:
                return self._post(connection, encode(request), deadline)
        except TimeoutError:
            hint = f"It had {request['time_limit_ms']} ms, from connecting to the last byte."
            raise Fault("late", NO_ANSWER, hint) from None
        except h11.RemoteProtocolError as error:
            detail = "The server hung up or broke the rules of HTTP."
            hint = (
                "If it raised an error, its own output says which. With http.server, call "
                f"send_response and end_headers before the body.\nIn detail: {error!s:.200}"
            )
            raise Fault("missing", detail, hint) from None
        except OSError as error:
            stop_at_a_shortage(error)
            cause = (error.strerror or type(error).__name__).rstrip(".")
            hint = "Is the server running, at that host and port?"
            if isinstance(error, ssl.SSLError):
                hint = "Does the server speak https, and is its certificate trusted here?"
            raise Fault("missing", f"The connection failed: {cause}.", hint) from None

    def stop(self) -> None:
        if self._addresses and self._addresses.done():
            self._addresses = None

    def _connect(self, deadline: float) -> socket.socket:
        self._addresses = self._addresses or _look_up(self._url.host, self._url.port)
        failure = OSError()
        for family, kind, protocol, _, address in self._addresses.result(_left(deadline)):
            connection = None
            try:
                connection = socket.socket(family, kind, protocol)
                connection.settimeout(_left(deadline))
                connection.connect(address)
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                if self._tls is None:
                    return connection
                connection.settimeout(_left(deadline))
                return self._tls.wrap_socket(connection, server_hostname=self._url.host)
            except OSError as error:
                if connection:
                    connection.close()
                if isinstance(error, ssl.SSLError):
                    raise
                failure = error
        raise failure

    def _post(self, connection: socket.socket, content: bytes, deadline: float) -> _Response:
        http = h11.Connection(h11.CLIENT, max_incomplete_event_size=LONGEST_ANSWER)
        headers = [
            *self._url.headers,
            ("User-Agent", "hornref"),
            ("Accept", "application/json"),
            ("Accept-Encoding", "identity"),
            ("Connection", "close"),
            ("Content-Type", "application/json"),
            ("Content-Length", str(len(content))),
        ]
        head = http.send(h11.Request(method="POST", target=self._url.target, headers=headers))
        connection.settimeout(_left(deadline))
        connection.sendall(head + http.send(h11.Data(content)) + http.send(h11.EndOfMessage()))

        status, retry_after, body = 0, b"", bytearray()
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                connection.settimeout(_left(deadline))
                http.receive_data(connection.recv(4096))
            elif isinstance(event, h11.Response):
                status = event.status_code
                retry_after = dict(event.headers).get(b"retry-after", b"")
            elif isinstance(event, h11.Data):
                body += event.data
                if len(body) > LONGEST_ANSWER:
                    break
            elif not isinstance(event, h11.InformationalResponse):
                raise h11.RemoteProtocolError("the response ended early")
        return _Response(status, retry_after.decode("latin-1"), bytes(body))


def _seconds_in(retry_after: str) -> float:
    """The header gives seconds or a date. 0 if it gives neither."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return mktime_tz(date) - time.time() if date else 0
    except (ValueError, OverflowError):
        return 0


def _answer(status: int, body: bytes, awaited: str) -> Json:
    if status in _BUSY:
        detail = f"The server was busy or down (HTTP status {status}), with no time to ask again."
        hint = "Give the server more workers, or the run fewer jobs or a longer time_limit_ms."
        raise Fault("missing", detail, hint)
    if not 200 <= status < 300:
        detail = f"The server answered with HTTP status {status}."
        raise Fault("missing", detail, _HINTS.get(status, ""))
    if len(body) > LONGEST_ANSWER:
        raise Fault("illegal", f"The answer is longer than {LONGEST_ANSWER // 1024} KiB.")
    answer = decode(body)
    if answer.get("id") not in (None, awaited):
        detail = f'The answer\'s "id" is {quote(answer["id"])}, not {quote(awaited)}.'
        raise Fault("illegal", detail, "Copy it from the request.")
    return answer


def _left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


def _look_up(host: str, port: int) -> Future[list[Any]]:
    """In a thread, because the system's resolver takes no timeout."""
    addresses: Future[list[Any]] = Future()

    def resolve() -> None:
        try:
            addresses.set_result(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        except OSError as error:
            addresses.set_exception(error)

    threading.Thread(target=resolve, daemon=True).start()
    return addresses


@cache
def _tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()
