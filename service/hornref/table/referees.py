"""The referee, in this process or behind a URL. All that the table knows of rules, it asks here."""

import ssl
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Protocol
from urllib.parse import quote, urlsplit

import orjson

from hornref.engine.state import Json
from hornref.referee import play
from hornref.table.bot_process import BotProcess
from hornref.wire.problems import Problem

_SECONDS_FOR_AN_ANSWER = 20
"""Longer than nginx waits for a replica, or it would never turn from one that hangs."""
_MOST_IDLE_CONNECTIONS = 32


class RefereeDown(Exception):
    """No ruling came. The same call may be made again. The message is for the log."""


class Referee(Protocol):
    """Each call raises `Problem` if the referee refuses it, or `RefereeDown` or `BotFailed`."""

    def games(self) -> Json: ...
    def new(self, request: Json) -> Json: ...
    def resolve(self, request: Json) -> Json: ...
    def ask_bot(self, name: str, request: Json) -> Json: ...


class LocalReferee:
    def __init__(self) -> None:
        self._bot_process = BotProcess()

    def games(self) -> Json:
        return play.games()

    def new(self, request: Json) -> Json:
        return play.new(request)

    def resolve(self, request: Json) -> Json:
        return play.resolve(request)

    def ask_bot(self, name: str, request: Json) -> Json:
        return self._bot_process.ask(name, request)


class RemoteReferee:
    """On http.client, because a call through httpx cost more CPU than all the rest of a move."""

    def __init__(self, url: str, api_key: str | None) -> None:
        self._url = urlsplit(url)
        self._root = quote(self._url.path.rstrip("/"), safe="/%")
        self._tls = ssl.create_default_context() if self._url.scheme == "https" else None
        self._idle: list[HTTPConnection] = []
        self._headers = {"Content-Type": b"application/json"}
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key}".encode()

    def games(self) -> Json:
        return self._call("GET", "/games", None, "games")

    def new(self, request: Json) -> Json:
        return self._call("POST", "/new", request, "views")

    def resolve(self, request: Json) -> Json:
        return self._call("POST", "/resolve", request, "views")

    def ask_bot(self, name: str, request: Json) -> Json:
        return self._call("POST", f"/bots/{name}", request, "action")

    def _call(self, method: str, path: str, request: Json | None, expected_key: str) -> Json:
        body = None if request is None else orjson.dumps(request)
        status, content = self._send(method, path, body)
        try:
            answer = orjson.loads(content)
        except orjson.JSONDecodeError:
            answer = None
        if isinstance(answer, dict):
            if status == 200 and expected_key in answer:
                return answer
            if status in (400, 422) and {"type", "detail"} <= answer.keys():
                raise Problem({**answer, "status": status})
        hint = (
            "Set HORNREF_API_KEY to the referee's key."
            if status == 401
            else "Check that --referee names a hornref service."
        )
        raise RefereeDown(f"{method} {path} got status {status}. {hint}")

    def _send(self, method: str, path: str, body: bytes | None) -> tuple[int, bytes]:
        while True:
            is_reused = bool(self._idle)
            connection = self._idle.pop() if is_reused else self._connect()
            try:
                connection.request(method, self._root + path, body, self._headers)
                response = connection.getresponse()
                content = response.read()
            except (OSError, HTTPException, UnicodeError) as error:
                connection.close()
                # It may have closed while idle. The referee is stateless, so asking again is safe.
                if is_reused and not isinstance(error, TimeoutError):
                    continue
                raise RefereeDown(f"{method} {path} failed: {error!r}") from None
            if len(self._idle) < _MOST_IDLE_CONNECTIONS:
                self._idle.append(connection)
            else:
                connection.close()
            return response.status, content

    def _connect(self) -> HTTPConnection:
        if self._tls is None:
            return HTTPConnection(self._url.netloc, timeout=_SECONDS_FOR_AN_ANSWER)
        return HTTPSConnection(self._url.netloc, timeout=_SECONDS_FOR_AN_ANSWER, context=self._tls)
