"""The referee, in this process or behind a URL. All that the table knows of rules, it asks here."""

from functools import partial
from typing import Protocol
from urllib.parse import urldefrag

import gevent
import orjson
import urllib3
from urllib3.exceptions import HTTPError, ProtocolError

from hornref.engine.state import Json
from hornref.referee import play
from hornref.referee.adjudicate import adjudicate
from hornref.referee.replay import encoded_frames
from hornref.table.live.bot_process import BotProcess
from hornref.wire.problems import Problem

_SECONDS_FOR_AN_ANSWER = 20
"""Longer than nginx waits for a replica, or it would never turn from one that hangs."""
_SECONDS_FOR_A_BUSY_REFEREE = 10
_MOST_IDLE_CONNECTIONS = 32
_FRAMES_AT_A_STRETCH = 20


class RefereeDown(Exception):
    """No ruling came. The same call may be made again. The message is for the log."""


class Referee(Protocol):
    """Each call raises `Problem` if the referee refuses it, or `RefereeDown` or `BotFailed`."""

    def games(self) -> Json: ...
    def new(self, request: Json) -> Json: ...
    def resolve(self, request: Json) -> Json: ...
    def adjudicate(self, request: Json) -> Json: ...
    def replay(self, record: Json) -> Json: ...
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

    def adjudicate(self, request: Json) -> Json:
        return adjudicate(request)

    def replay(self, record: Json) -> Json:
        frames = []
        for frame in encoded_frames(record):
            frames.append(orjson.loads(frame))
            # The longest game takes half a second, for which no other should wait.
            if len(frames) % _FRAMES_AT_A_STRETCH == 0:
                gevent.sleep(0.001)
        return {"frames": frames}

    def ask_bot(self, name: str, request: Json) -> Json:
        return self._bot_process.ask(name, request)


class RemoteReferee:
    def __init__(self, url: str, api_key: str | None) -> None:
        self._root = urldefrag(url).url.rstrip("/?")
        self._pool = urllib3.PoolManager(
            maxsize=_MOST_IDLE_CONNECTIONS, timeout=_SECONDS_FOR_AN_ANSWER, retries=False
        )
        self._headers = {"Content-Type": "application/json"}
        if api_key:
            self._headers["Authorization"] = f"Bearer {api_key}".encode().decode("latin-1")

    def games(self) -> Json:
        return self._call("GET", "/games", None, "games")

    def new(self, request: Json) -> Json:
        return self._call("POST", "/new", request, "state")

    def resolve(self, request: Json) -> Json:
        return self._call("POST", "/resolve", request, "state")

    def adjudicate(self, request: Json) -> Json:
        return self._call("POST", "/adjudicate", request, "events")

    def replay(self, record: Json) -> Json:
        return self._call("POST", "/replay", record, "frames")

    def ask_bot(self, name: str, request: Json) -> Json:
        return self._call("POST", f"/bots/{name}", request, "action")

    def _call(self, method: str, path: str, request: Json | None, expected_key: str) -> Json:
        body = None if request is None else orjson.dumps(request)
        try:
            response = self._insist(method, path, body)
        except HTTPError as error:
            raise RefereeDown(f"{method} {path} failed: {error!r}") from None
        status = response.status
        try:
            answer = orjson.loads(response.data)
        except orjson.JSONDecodeError:
            answer = None
        if isinstance(answer, dict):
            if status == 200 and expected_key in answer:
                return answer
            if status in (400, 422) and {"type", "detail"} <= answer.keys():
                raise Problem({**answer, "status": status})
        hints = {401: "Set HORNREF_API_KEY to the referee's key.", 503: "It is busy or down."}
        hint = hints.get(status, "Check that --referee names a hornref service.")
        raise RefereeDown(f"{method} {path} got status {status}. {hint}")

    def _insist(self, method: str, path: str, body: bytes | None) -> urllib3.BaseHTTPResponse:
        """A busy referee says when to ask again. The game is held meanwhile, and its clock too."""
        patience = _SECONDS_FOR_A_BUSY_REFEREE
        while True:
            response = self._send(method, path, body)
            wait = response.headers.get("Retry-After", "")
            if response.status != 503 or not wait.isdecimal() or patience <= 0:
                return response
            seconds = min(max(1, int(wait)), patience)
            patience -= seconds
            gevent.sleep(seconds)

    def _send(self, method: str, path: str, body: bytes | None) -> urllib3.BaseHTTPResponse:
        send = partial(self._pool.request, method, self._root + path, body, headers=self._headers)
        try:
            return send()
        except ProtocolError:
            # The connection may have closed while idle. The referee is stateless, so asking again
            # is safe. urllib3's own retries would also sit out a timeout twice.
            return send()
