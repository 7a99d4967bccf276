"""A bot behind a URL: one POST for each request.

HTTP clients time each read, which a trickle of bytes can satisfy for ever. Here h11 speaks HTTP
over a socket that is held to one deadline. That also leaves no way for a proxy variable, a
.netrc file or a redirect to send a player's cards elsewhere.
"""

import socket
import ssl
import threading
import time
from concurrent.futures import Future
from functools import cache
from typing import Any

import h11

from hornref.engine.state import Json
from hornref.runner.entrants import Url
from hornref.runner.errors import stop_at_a_shortage
from hornref.runner.transports.protocol import LONGEST_ANSWER, Bot, Fault, decode, encode
from hornref.text.wording import quote

_HINTS = {
    404: "Check the path in the URL.",
    405: "The server must take POST.",
    500: "The server's own output should say what went wrong.",
    501: "The server must take POST.",
    **dict.fromkeys((301, 302, 303, 307, 308), "Redirects are not followed: give the final URL."),
}


class UrlBot(Bot):
    """Each request has a new connection: one kept open would lock the other jobs out of a server
    with a single thread."""

    def __init__(self, url: Url) -> None:
        super().__init__()
        self._url = url
        self._tls = _tls_context() if url.is_secure else None
        self._addresses: Future[list[Any]] | None = None

    def ask(self, request: Json) -> Json:
        content = encode(request)
        deadline = time.monotonic() + request["time_limit_ms"] / 1000
        try:
            with self._connect(deadline) as connection:
                status, body = self._post(connection, content, deadline)
        except TimeoutError:
            hint = f"It had {request['time_limit_ms']} ms, from connecting to the last byte."
            raise Fault("late", "No answer came in time.", hint) from None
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
        try:
            return _answer(status, body, request["id"])
        except Fault:
            self.transcript.add(body)
            raise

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

    def _post(
        self, connection: socket.socket, content: bytes, deadline: float
    ) -> tuple[int, bytes]:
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

        status, body = 0, bytearray()
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                connection.settimeout(_left(deadline))
                http.receive_data(connection.recv(4096))
            elif isinstance(event, h11.Response):
                status = event.status_code
            elif isinstance(event, h11.Data):
                body += event.data
                if len(body) > LONGEST_ANSWER:
                    break
            elif not isinstance(event, h11.InformationalResponse):
                raise h11.RemoteProtocolError("the response ended early")
        return status, bytes(body)


def _answer(status: int, body: bytes, awaited: str) -> Json:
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
