"""A bot behind a URL: one POST for each request."""

import asyncio
import os
import re
import ssl
import time
from collections.abc import Coroutine
from contextlib import closing
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from typing import NamedTuple

import httpx

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Url
from hornref.runner.bots.protocol import LONGEST_ANSWER, NO_ANSWER, Bot, Fault, decode, encode
from hornref.runner.errors import stop_at_a_shortage
from hornref.text.wording import quote

_HEADERS = {
    "User-Agent": "hornref",
    "Accept": "application/json",
    "Accept-Encoding": "identity",
    "Connection": "close",
    "Content-Type": "application/json",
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
        _warm_up()

    def ask(self, request: Json) -> Json:
        try:
            response = _run(self._exchange(request))
        except (TimeoutError, httpx.TimeoutException):
            hint = f"It had {request['time_limit_ms']} ms, from connecting to the last byte."
            raise Fault("late", NO_ANSWER, hint) from None
        except Exception as error:
            # Not all that a server can provoke is an httpx.HTTPError, and none may end the run.
            raise _failure(error) from None
        try:
            return _answer(response.status, response.body, request["id"])
        except Fault:
            self.transcript.add(response.body)
            raise

    async def _exchange(self, request: Json) -> _Response:
        """A busy server is asked again on the same clock, or being busy would buy time to think."""
        seconds, pause = request["time_limit_ms"] / 1000, _FIRST_PAUSE
        # Without trust_env, no proxy variable can send a player's cards elsewhere.
        client = httpx.AsyncClient(verify=_tls(), trust_env=False, timeout=seconds)
        # httpx times each read alone, which a trickle of bytes could satisfy for ever.
        async with client, asyncio.timeout(seconds):
            deadline = time.monotonic() + seconds
            while True:
                response = await self._post(client, encode(request))
                wait = max(pause, _seconds_in(response.retry_after))
                if response.status not in _BUSY or time.monotonic() + wait >= deadline:
                    return response
                self._retries += 1
                busy = f"busy at request {request['id']} (HTTP status {response.status})"
                self.transcript.note(f"{busy}: asking again after {1000 * wait:.0f} ms.")
                await asyncio.sleep(wait)
                pause *= 2

    async def _post(self, client: httpx.AsyncClient, content: bytes) -> _Response:
        body = b""
        async with client.stream("POST", self._url.text, content=content, headers=_HEADERS) as got:
            async for chunk in got.aiter_raw():
                body += chunk
                if len(body) > LONGEST_ANSWER:
                    break
        return _Response(got.status_code, got.headers.get("Retry-After", ""), body)


@cache
def _warm_up() -> None:
    """On first use httpx imports modules for some 40 ms, which must not be on a bot's clock."""
    asyncio.run(httpx.AsyncHTTPTransport(verify=_tls()).aclose())


def _run(exchange: Coroutine[None, None, _Response]) -> _Response:
    """Like asyncio.run, but that waits for the look-up of a name, however long after the limit."""
    with closing(exchange), closing(asyncio.new_event_loop()) as loop:
        try:
            return asyncio.Runner(loop_factory=lambda: loop).run(exchange)
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())


def _seconds_in(retry_after: str) -> float:
    """The header gives seconds or a date. 0 if it gives neither."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return mktime_tz(date) - time.time() if date else 0
    except (ValueError, OverflowError):
        return 0


def _failure(error: Exception) -> Fault:
    cause = _system_error(error)
    if cause is None:
        hint = f"If it raised an error, its own output says which. In detail: {error!s:.200}"
        return Fault("missing", "The server hung up or broke the rules of HTTP.", hint)
    if isinstance(cause, ssl.SSLError):
        hint = "Does the server speak https, and is its certificate trusted here?"
    else:
        stop_at_a_shortage(cause)
        hint = "Is the server running, at that host and port?"
    # asyncio's own words for a refusal name the address, and not what happened.
    words = os.strerror(cause.errno or 0) if isinstance(cause, ConnectionError) else cause.strerror
    return Fault("missing", f"The connection failed: {str(words).rstrip('.')}.", hint)


def _system_error(error: BaseException | None) -> OSError | None:
    """httpx wraps it in several others, with a group of them for a host of several addresses."""
    while error:
        if isinstance(error, OSError) and error.errno:
            return error
        if isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        else:
            error = error.__cause__ or error.__context__
    return None


def _answer(status: int, body: bytes, awaited: str) -> Json:
    if status in _BUSY:
        detail = f"The server was busy or down (HTTP status {status}), with no time to ask again."
        hint = "Give the server more workers, or the run fewer jobs or a longer time_limit_ms."
        raise Fault("missing", detail, hint)
    if not 200 <= status < 300:
        raise Fault("missing", f"The server answered with HTTP status {status}.")
    if len(body) > LONGEST_ANSWER:
        raise Fault("illegal", f"The answer is longer than {LONGEST_ANSWER // 1024} KiB.")
    answer = decode(body)
    if answer.get("id") not in (None, awaited):
        detail = f'The answer\'s "id" is {quote(answer["id"])}, not {quote(awaited)}.'
        raise Fault("illegal", detail, "Copy it from the request.")
    return answer


@cache
def _tls() -> ssl.SSLContext:
    """It trusts the system's authorities, where httpx would take those of certifi."""
    return ssl.create_default_context()
