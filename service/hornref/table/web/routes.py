"""The JSON routes behind the page. They are internal: page and routes ship and change together."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import orjson
import segno
from flask import Blueprint, Response, current_app, request

from hornref.table.game import absence, handovers, play, records, seating, snapshots
from hornref.table.live.service import GameService
from hornref.table.live.streams import GONE, Stream
from hornref.table.push.notifier import WebPush
from hornref.table.settings import Settings
from hornref.table.storage.store import Subscription
from hornref.table.web import addresses, browsers, requests
from hornref.table.web.bodies import json_response, read_body
from hornref.table.web.browsers import this_browser
from hornref.table.web.rate_limit import RateLimit

_MOST_GAMES_LISTED = 50
_KEYS_KEPT = 40
_LONGEST_HOST_NAME = 253

api = Blueprint("api", __name__, url_prefix="/api")
api.before_request(browsers.refuse_other_sites)


@dataclass(frozen=True)
class Context:
    settings: Settings
    service: GameService
    web_push: WebPush
    new_games: RateLimit


@api.get("/hello")
def hello() -> Response:
    settings, push_key = _context().settings, _context().web_push.public_key
    site = {"keep_days": settings.keep_days, "patience": settings.patience, "push_key": push_key}
    response = json_response({**site, **_reachability()})
    browsers.keep_secret(response)
    return response


@api.get("/listings")
def listings() -> Response:
    offered = seating.listings(_service().referee)
    return json_response({"listings": offered, "default": requests.DEFAULT_GAME})


@api.get("/games")
def my_games() -> Response:
    browser, service = this_browser(), _service()
    lines = [
        snapshots.summary(game, browser, changed_at, service.rematch_of(game))
        for game, changed_at in service.store.games_of(browser, _MOST_GAMES_LISTED)
    ]
    return json_response({"games": lines})


@api.post("/games")
def create() -> Response:
    browser, setup, key = this_browser(), read_body(requests.NEW_GAME), browsers.request_key()
    return json_response({"id": seating.create(_service(), browser, setup, key, _count_new_game)})


@api.get("/games/<game_id>")
def game(game_id: str) -> Response:
    found = _service().load(game_id)
    return json_response(
        snapshots.snapshot(found, browsers.known_browser(), _service().pulse(found))
    )


@api.get("/games/<game_id>/events")
def events(game_id: str) -> Response:
    service, connection = _service(), request.environ.get("gunicorn.socket")
    page, is_visible = request.args.get("page"), request.args.get("visible") != "false"
    stream = Stream(game_id, browsers.known_browser(), _sender(), connection, page, is_visible)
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


@api.post("/games/<game_id>/here")
def here(game_id: str) -> Response:
    report = read_body(requests.REPORT)
    _service().streams.hear(game_id, browsers.known_browser(), report["page"], report["visible"])
    return json_response({})


@api.post("/games/<game_id>/join")
def join(game_id: str) -> Response:
    return _once(seating.join, game_id, **read_body(requests.JOINING))


@api.post("/games/<game_id>/bots")
def add_bot(game_id: str) -> Response:
    return _once(seating.add_bot, game_id, **read_body(requests.BOT))


@api.post("/games/<game_id>/remove")
def remove(game_id: str) -> Response:
    return _once(seating.remove, game_id, **read_body(requests.SEAT))


@api.post("/games/<game_id>/start")
def start(game_id: str) -> Response:
    return _once(seating.start, game_id, **read_body(requests.START, if_empty=b"{}"))


@api.post("/games/<game_id>/leave")
def leave(game_id: str) -> Response:
    return _once(seating.leave, game_id, **read_body(requests.LEAVING, if_empty=b"{}"))


@api.post("/games/<game_id>/replace")
def replace(game_id: str) -> Response:
    return _once(absence.replace, game_id, **read_body(requests.SEAT))


@api.post("/games/<game_id>/back")
def back(game_id: str) -> Response:
    return _once(absence.come_back, game_id)


@api.post("/games/<game_id>/link")
def make_link(game_id: str) -> Response:
    return _once(handovers.make_link, game_id, **read_body(requests.SEAT_LINK))


@api.post("/games/<game_id>/claim")
def follow_link(game_id: str) -> Response:
    return _once(handovers.follow_link, game_id, **read_body(requests.SEAT_LINK))


@api.post("/games/<game_id>/knock")
def knock(game_id: str) -> Response:
    return _once(handovers.knock, game_id, **read_body(requests.SEAT))


@api.post("/games/<game_id>/door")
def answer_knock(game_id: str) -> Response:
    return _once(handovers.answer_knock, game_id, **read_body(requests.DOOR))


@api.post("/games/<game_id>/moves")
def move(game_id: str) -> Response:
    browser, action, service = this_browser(), read_body(requests.MOVE), _service()
    order = request.headers.get("X-Hornref-Order", type=_order)
    with service.locked(game_id) as found:
        return json_response({"counted": play.move(service, found, browser, action, order)})


@api.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> Response:
    browser, offered_id, service = (
        this_browser(),
        read_body(requests.REMATCH, if_empty=b"{}")["id"],
        _service(),
    )
    with service.locked(game_id) as old:
        return json_response(
            {"id": seating.rematch(service, old, browser, offered_id, _count_new_game)}
        )


@api.post("/push")
def subscribe() -> Response:
    site = request.host.rsplit(":", 1)[0][:_LONGEST_HOST_NAME]
    subscription = Subscription(**read_body(requests.SUBSCRIPTION), site=site)
    _context().web_push.subscribe(this_browser(), subscription)
    return json_response({})


@api.post("/push/off")
def unsubscribe() -> Response:
    _service().store.unsubscribe(this_browser(), read_body(requests.ENDPOINT)["endpoint"])
    return json_response({})


@api.get("/games/<game_id>/record")
def record(game_id: str) -> Response:
    found = _service().load(game_id)
    # On one line, so that records put one after another are a JSON Lines file.
    text = orjson.dumps(records.record(found, _service().store.actions(game_id))) + b"\n"
    response = Response(text, content_type="application/json")
    name = f"{found.listing['id']}-{found.id}.json"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@api.get("/games/<game_id>/replay")
def replay(game_id: str) -> Response:
    service = _service()
    whole = records.record(service.load(game_id), service.store.actions(game_id))
    return json_response(records.replay(service.referee, whole))


@api.post("/qr")
def qr_code() -> Response:
    """The page names the link, since only it knows what stands in its address bar."""
    matrix = segno.make_qr(read_body(requests.LINK)["link"], error="l", mask=2).matrix
    return json_response({"rows": ["".join(map(str, row)) for row in matrix]})


def _once(change: Callable[..., None], game_id: str, **body: Any) -> Response:
    """Make a change, unless the request is a repeat. Its key is saved along with the change."""
    browser, key, service = this_browser(), browsers.request_key(), _service()
    with service.locked(game_id) as found:
        if key not in found.handled:
            if key:
                found.handled = [*found.handled, key][-_KEYS_KEPT:]
            change(service, found, browser, **body)
    return json_response({})


def _order(text: str) -> int:
    # The database's JSON holds no larger number.
    return int(text) % 2**63


def _reachability() -> dict[str, Any]:
    """A link to localhost is of no use to a friend. Offer a better one, or say that none is."""
    settings = _context().settings
    is_local = addresses.is_loopback(request.remote_addr) and not settings.trusted_proxies
    if settings.public_url or not is_local:
        return {"public_url": settings.public_url, "network_url": None, "only_here": False}
    found = addresses.on_the_network() if addresses.is_everywhere(settings.host) else []
    port = request.environ["SERVER_PORT"]
    return {
        "public_url": None,
        "network_url": addresses.url(found[0], port) if found else None,
        "only_here": addresses.is_loopback(settings.host),
    }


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
