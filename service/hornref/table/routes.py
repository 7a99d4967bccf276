"""The JSON routes behind the page. They are internal: page and routes ship and change together."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import orjson
import segno
from flask import Blueprint, Response, current_app, request
from marshmallow.fields import Field
from werkzeug.exceptions import ClientDisconnected

from hornref.table import addresses, browsers, play, requests, seating, snapshots
from hornref.table.browsers import this_browser
from hornref.table.rate_limit import RateLimit
from hornref.table.service import GameService
from hornref.table.settings import Settings
from hornref.table.streams import GONE, Stream
from hornref.wire.problems import http_problem
from hornref.wire.reading import read_json
from hornref.wire.schemas import read

MAX_BODY_BYTES = 4096
_MOST_GAMES_LISTED = 50

api = Blueprint("api", __name__, url_prefix="/api")
api.before_request(browsers.refuse_other_sites)


@dataclass(frozen=True)
class Context:
    settings: Settings
    service: GameService
    new_games: RateLimit


@api.get("/hello")
def hello() -> Response:
    response = _json({"keep_days": _context().settings.keep_days, **_reachability()})
    browsers.keep_secret(response)
    return response


@api.get("/listings")
def listings() -> Response:
    offered = seating.listings(_service().referee)
    return _json({"listings": offered, "default": requests.DEFAULT_GAME})


@api.get("/games")
def my_games() -> Response:
    browser = this_browser()
    games = _service().store.games_of(browser, _MOST_GAMES_LISTED)
    return _json({"games": [snapshots.summary(game, browser, when) for game, when in games]})


@api.post("/games")
def create() -> Response:
    browser, setup = this_browser(), _body(requests.NEW_GAME)
    return _json({"id": seating.create(_service(), browser, setup, _count_new_game)})


@api.get("/games/<game_id>")
def game(game_id: str) -> Response:
    return _json(snapshots.snapshot(_service().load(game_id), browsers.known_browser()))


@api.get("/games/<game_id>/events")
def events(game_id: str) -> Response:
    service, connection = _service(), request.environ.get("gunicorn.socket")
    stream = Stream(game_id, browsers.known_browser(), _sender(), connection)
    service.streams.make_room(stream)
    found = service.store.load(game_id)
    if found is None:
        # A page cannot read the status of a stream that fails.
        return _event_stream([GONE])
    if request.method == "HEAD":
        return _event_stream([])
    service.streams.open(stream, found)
    response = _event_stream(service.streams.read(stream))
    response.call_on_close(lambda: service.streams.close(stream))
    return response


@api.post("/games/<game_id>/join")
def join(game_id: str) -> Response:
    seating.join(_service(), game_id, this_browser(), _body(requests.JOINING)["name"])
    return _json({})


@api.post("/games/<game_id>/bots")
def add_bot(game_id: str) -> Response:
    seating.add_bot(_service(), game_id, this_browser(), _body(requests.BOT)["bot"])
    return _json({})


@api.post("/games/<game_id>/remove")
def remove(game_id: str) -> Response:
    seating.remove(_service(), game_id, this_browser(), _body(requests.SEAT)["name"])
    return _json({})


@api.post("/games/<game_id>/start")
def start(game_id: str) -> Response:
    seating.start(_service(), game_id, this_browser())
    return _json({})


@api.post("/games/<game_id>/moves")
def move(game_id: str) -> Response:
    return _json({"counted": play.move(_service(), game_id, this_browser(), _body(requests.MOVE))})


@api.post("/games/<game_id>/leave")
def leave(game_id: str) -> Response:
    seating.leave(_service(), game_id, this_browser())
    return _json({})


@api.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> Response:
    return _json({"id": seating.rematch(_service(), game_id, this_browser(), _count_new_game)})


@api.get("/games/<game_id>/record")
def record(game_id: str) -> Response:
    found = _service().load(game_id)
    # On one line, so that records put one after another are a JSON Lines file.
    text = orjson.dumps(snapshots.record(found, _service().store.actions(game_id))) + b"\n"
    response = Response(text, content_type="application/json")
    name = f"{found.listing['id']}-{found.id}.json"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@api.post("/qr")
def qr_code() -> Response:
    """The page names the link, since only it knows what stands in its address bar."""
    matrix = segno.make_qr(_body(requests.LINK)["link"], error="l", mask=2).matrix
    return _json({"rows": ["".join(map(str, row)) for row in matrix]})


def _reachability() -> dict[str, Any]:
    """A link to localhost is of no use to a friend. Offer a better one, or say that none is."""
    settings = _context().settings
    if settings.trusted_proxies or not addresses.is_loopback(request.remote_addr):
        return {"network_url": None, "only_here": False}
    found = addresses.on_the_network() if addresses.is_everywhere(settings.host) else []
    port = request.environ["SERVER_PORT"]
    return {
        "network_url": addresses.url(found[0], port) if found else None,
        "only_here": addresses.is_loopback(settings.host),
    }


def _body(shape: Field[Any]) -> Any:
    too_large = http_problem(413, f"The body is larger than {MAX_BODY_BYTES} bytes.")
    if (request.content_length or 0) > MAX_BODY_BYTES:
        raise too_large
    # Flask cuts a chunked body off at its limit and goes on, so allow one byte more and look.
    request.max_content_length = MAX_BODY_BYTES + 1
    try:
        body = request.get_data(cache=False)
    except (ClientDisconnected, OSError):
        raise http_problem(400, "The body broke off, or its chunks are malformed.") from None
    if len(body) > MAX_BODY_BYTES:
        raise too_large
    return read(shape, read_json(body))


def _json(value: object) -> Response:
    return Response(orjson.dumps(value), content_type="application/json")


def _event_stream(messages: Iterable[bytes]) -> Response:
    return Response(messages, content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


def _count_new_game() -> None:
    _context().new_games.count(_sender())


def _sender() -> str:
    return addresses.household(request.remote_addr)


def _service() -> GameService:
    return _context().service


def _context() -> Context:
    context: Context = current_app.extensions["table"]
    return context
