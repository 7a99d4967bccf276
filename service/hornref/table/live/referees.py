"""The referee, in this process or behind a URL. All that the table knows of rules, it asks here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from urllib.parse import urldefrag

import gevent
import orjson
import urllib3

from hornref.engine.state import Json
from hornref.referee import play
from hornref.referee.adjudicate import adjudicate
from hornref.table.live.bot_process import BotProcess
from hornref.wire.problems import Problem

_SECONDS_FOR_AN_ANSWER = 20
"""Longer than nginx waits for a replica, or it would never turn from one that hangs."""
_MOST_IDLE_CONNECTIONS = 32

# The referee is stateless, so any call may be repeated: once if its connection had closed while
# idle, and ten times if a busy referee names a pause, which is one second.
_RETRY = urllib3.Retry(
    total=10, read=1, connect=0, other=0, allowed_methods=None, raise_on_status=False
)


class RefereeDown(Exception):
    """No ruling came. The same call may be made again. The message is for the log."""


@dataclass(frozen=True)
class Referee:
    """Each call raises `Problem` if the referee refuses it, or `RefereeDown` or `BotFailed`."""

    games: Callable[[], Json]
    new: Callable[[Json], Json]
    resolve: Callable[[Json], Json]
    adjudicate: Callable[[Json], Json]
    ask_bot: Callable[[str, Json], Json]


def local_referee() -> Referee:
    return Referee(play.games, play.new, play.resolve, adjudicate, BotProcess().ask)


def remote_referee(url: str, api_key: str | None) -> Referee:
    headers = {"Content-Type": "application/json"}
    if api_key:
        headers["Authorization"] = f"Bearer {api_key}".encode().decode("latin-1")
    pool = urllib3.PoolManager(maxsize=_MOST_IDLE_CONNECTIONS, headers=headers, retries=_RETRY)
    call = partial(_call, pool, urldefrag(url).url.rstrip("/?"))
    return Referee(
        games=partial(call, "/games", "games", None),
        new=partial(call, "/new", "state"),
        resolve=partial(call, "/resolve", "state"),
        adjudicate=partial(call, "/adjudicate", "events"),
        ask_bot=lambda name, request: call(f"/bots/{name}", "action", request),
    )


def _call(
    pool: urllib3.PoolManager, root: str, path: str, expected_key: str, request: Json | None
) -> Json:
    method, body = ("GET", None) if request is None else ("POST", orjson.dumps(request))
    try:
        # One limit for all tries. urllib3's own is for each, and would be waited out twice.
        with gevent.Timeout(_SECONDS_FOR_AN_ANSWER, RefereeDown(f"{method} {path} timed out.")):
            response = pool.request(method, root + path, body, redirect=False)
    except urllib3.exceptions.HTTPError as error:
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
