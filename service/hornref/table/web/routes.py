"""The JSON routes behind the page. They are internal: page and routes ship and change together."""

from collections.abc import Callable
from functools import partial
from typing import Any

import orjson
import segno
from flask import Blueprint, Response, request

from hornref.table.game import absence, handovers, records, seating, snapshots
from hornref.table.game.changes import ChangeResult, News
from hornref.table.game.model import Tap
from hornref.table.live import commands
from hornref.table.live.service import GameService
from hornref.table.storage.receipts import Receipt, RequestId
from hornref.table.storage.subscriptions import Subscription
from hornref.table.web import addresses, browsers, events, requests
from hornref.table.web.bodies import download, json_response, read_request
from hornref.table.web.browsers import known_browser, request_id, this_browser
from hornref.table.web.context import context, count_new_game
from hornref.table.web.errors import refusals_of
from hornref.table.web.languages import keep_language, this_language
from hornref.wire.fields import Nested

_MOST_GAMES_LISTED = 50
_LONGEST_HOST_NAME = 253

_CHANGES: dict[str, tuple[Callable[..., ChangeResult], Nested]] = {
    "join": (seating.join, requests.JOINING),
    "bots": (seating.add_bot, requests.BOT),
    "remove": (seating.remove, requests.SEAT),
    "start": (seating.start, requests.START),
    "leave": (seating.leave, requests.LEAVING),
    "replace": (absence.replace, requests.SEAT),
    "back": (absence.come_back, requests.NOTHING),
    "link": (handovers.make_link, requests.SEAT_LINK),
    "claim": (handovers.follow_link, requests.SEAT_LINK),
    "knock": (handovers.knock, requests.SEAT),
    "door": (handovers.answer_knock, requests.KNOCK_ANSWER),
    "withdraw": (handovers.withdraw_knock, requests.NOTHING),
    "dismiss": (handovers.dismiss_farewell, requests.NOTHING),
}
"""By the last part of their path. The body's keys are the change's arguments."""

api = Blueprint("api", __name__, url_prefix="/api")
api.before_request(browsers.refuse_other_sites)


@api.get("/hello")
def hello() -> Response:
    settings, push_key = context().settings, context().notifier.public_key
    site = {"keep_days": settings.keep_days, "patience": settings.patience, "push_key": push_key}
    response = json_response({**site, **_reachability()})
    browsers.keep_secret(response)
    return response


@api.get("/listings")
def listings() -> Response:
    offered = commands.listings(_service().referee)
    return json_response({"listings": offered, "default": requests.DEFAULT_GAME})


@api.get("/games")
def my_games() -> Response:
    browser, service = this_browser(), _service()
    lines = [
        snapshots.summary(game, browser, seconds_ago, service.rematch_of(game))
        for game, seconds_ago in service.store.games.of_browser(browser, _MOST_GAMES_LISTED)
    ]
    return json_response({"games": lines})


@api.post("/games")
def create() -> Response:
    browser, setup = this_browser(), read_request(requests.NEW_GAME)
    receipt = _once(partial(commands.create, _service(), browser, setup, count_new_game))
    return json_response({"id": receipt.game})


@api.get("/games/<game_id>")
def game(game_id: str) -> Response:
    revision = _service().revision(_service().load(game_id), News())
    return json_response(revision.message(known_browser(), this_language()))


@api.get("/games/<game_id>/events")
def stream(game_id: str) -> Response:
    found = _service().store.games.load(game_id)
    return events.stream(game_id, _service().revision(found, News()) if found else None)


@api.post("/games/<game_id>/here")
def here(game_id: str) -> Response:
    return events.hear(game_id)


@api.post(f"/games/<game_id>/<any({','.join(_CHANGES)}):verb>")
def change(game_id: str, verb: str) -> Response:
    function, shape = _CHANGES[verb]
    arguments = {**read_request(shape), "browser": this_browser()}
    _once(partial(_service().change, game_id, partial(function, **arguments)))
    return json_response({})


@api.post("/games/<game_id>/moves")
def move(game_id: str) -> Response:
    browser, action = this_browser(), read_request(requests.MOVE)
    tap = Tap(browser, action["step"], _number_in("X-Hornref-Order"), _number_in("X-Hornref-Seen"))
    receipt = _once(partial(commands.move, _service(), game_id, action, tap))
    return json_response({"counted": receipt.counted})


@api.post("/games/<game_id>/rematch")
def rematch(game_id: str) -> Response:
    browser, was_offered = this_browser(), bool(read_request(requests.REMATCH)["id"])
    again = partial(commands.play_again, _service(), game_id, browser, was_offered, count_new_game)
    return json_response({"id": _once(again).game})


@api.post("/games/<game_id>/unlink")
def take_device_off(game_id: str) -> Response:
    browser, device = this_browser(), read_request(requests.DEVICE)["device"]
    _once(partial(commands.take_off, _service(), game_id, browser, device))
    return json_response({})


@api.post("/language")
def switch_language() -> Response:
    code, response = read_request(requests.LANGUAGE)["language"], json_response({})
    if browser := known_browser():
        _service().store.subscriptions.set_language(browser, code)
    keep_language(response, code)
    return response


@api.post("/push")
def subscribe() -> Response:
    site = request.host.rsplit(":", 1)[0][:_LONGEST_HOST_NAME]
    given = read_request(requests.SUBSCRIPTION)
    subscription = Subscription(**given, site=site, language=this_language().code)
    context().notifier.subscribe(this_browser(), subscription)
    return json_response({})


@api.post("/push/off")
def unsubscribe() -> Response:
    browser, endpoint = this_browser(), read_request(requests.ENDPOINT)["endpoint"]
    _service().store.subscriptions.delete(browser, endpoint)
    return json_response({})


@api.get("/games/<game_id>/record")
def record(game_id: str) -> Response:
    found = _service().load(game_id)
    # On one line, so that records put one after another are a JSON Lines file.
    text = orjson.dumps(records.record(found, _service().store.games.actions(game_id))) + b"\n"
    return download(text, "application/json", f"{found.listing.id}-{found.id}.json")


@api.post("/qr")
def qr_code() -> Response:
    """The page names the link, since only it knows what stands in its address bar."""
    matrix = segno.make_qr(read_request(requests.LINK)["link"], error="l", mask=2).matrix
    return json_response({"rows": ["".join(map(str, row)) for row in matrix]})


def _once(work: Callable[[RequestId | None], Receipt]) -> Receipt:
    this_request = request_id()

    # All games at the table share their words.
    @refusals_of(requests.DEFAULT_GAME)
    def attempt() -> Receipt:
        return work(this_request)

    return _service().once(this_request, attempt)


def _number_in(header: str) -> int | None:
    # The database's JSON holds no larger number.
    return request.headers.get(header, type=lambda text: int(text) % 2**63)


def _reachability() -> dict[str, Any]:
    """A link to localhost is of no use to a friend. Offer a better one, or say that none is."""
    settings = context().settings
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


def _service() -> GameService:
    return context().service
