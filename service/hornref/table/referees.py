"""The referee, in this process or behind a URL. All that the table knows of rules, it asks here."""

from typing import Protocol

import httpx
import orjson
from gevent.threadpool import ThreadPool

import hornref
from hornref.engine.state import Json
from hornref.referee import bots, play

_SECONDS_FOR_AN_ANSWER = 10


class RefereeDown(Exception):
    """No ruling came. The same call may be made again. The message is for the log."""


class Referee(Protocol):
    """Each call raises `Problem` if the referee refuses it, or `RefereeDown`."""

    def games(self) -> Json: ...
    def new(self, request: Json) -> Json: ...
    def resolve(self, request: Json) -> Json: ...
    def ask_bot(self, name: str, request: Json) -> Json: ...


class LocalReferee:
    def __init__(self) -> None:
        # A real thread, so that the other tables' moves get through while a bot thinks.
        self._thinker = ThreadPool(1)

    def games(self) -> Json:
        return play.games()

    def new(self, request: Json) -> Json:
        return hornref.new(request)

    def resolve(self, request: Json) -> Json:
        return hornref.resolve(request)

    def ask_bot(self, name: str, request: Json) -> Json:
        return self._thinker.apply(bots.answer, (name, request))


class RemoteReferee:
    def __init__(self, url: str, api_key: str | None) -> None:
        headers = {b"Content-Type": b"application/json"}
        if api_key:
            headers[b"Authorization"] = f"Bearer {api_key}".encode()
        self._client = httpx.Client(
            base_url=url,
            headers=headers,
            timeout=_SECONDS_FOR_AN_ANSWER,
            # A state shows every hand. With its own transport, httpx ignores the shell's proxies.
            transport=httpx.HTTPTransport(),
        )

    def games(self) -> Json:
        return self._call("GET", "/games", None, "games")

    def new(self, request: Json) -> Json:
        return self._call("POST", "/new", request, "views")

    def resolve(self, request: Json) -> Json:
        return self._call("POST", "/resolve", request, "views")

    def ask_bot(self, name: str, request: Json) -> Json:
        return self._call("POST", f"/bots/{name}", request, "action")

    def _call(self, method: str, path: str, request: Json | None, expected_key: str) -> Json:
        response = self._send(method, path, None if request is None else orjson.dumps(request))
        try:
            answer = orjson.loads(response.content)
        except orjson.JSONDecodeError:
            answer = None
        if isinstance(answer, dict):
            if response.status_code == 200 and expected_key in answer:
                return answer
            if response.status_code in (400, 422) and {"type", "detail"} <= answer.keys():
                raise hornref.Problem({**answer, "status": response.status_code})
        hint = (
            "Set HORNREF_API_KEY to the referee's key."
            if response.status_code == 401
            else "Check that --referee names a hornref service."
        )
        raise RefereeDown(f"{method} {path} got status {response.status_code}. {hint}")

    def _send(self, method: str, path: str, body: bytes | None) -> httpx.Response:
        try:
            try:
                return self._client.request(method, path, content=body)
            except (httpx.RemoteProtocolError, httpx.ReadError):
                # A kept connection closed just then. The referee is stateless: ask once more.
                return self._client.request(method, path, content=body)
        except httpx.HTTPError as error:
            raise RefereeDown(f"{method} {path} failed: {error!r}") from None
