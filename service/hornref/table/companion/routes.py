"""The page, and the JSON routes behind it. They are internal, and change together."""

from typing import Any

import orjson
from flask import Blueprint, Response, current_app, request
from marshmallow.fields import Field
from werkzeug.exceptions import ClientDisconnected

from hornref.table import browsers
from hornref.table.companion import positions, requests
from hornref.table.companion.requests import MAX_BODY_BYTES
from hornref.table.referees import Referee
from hornref.wire.problems import http_problem
from hornref.wire.reading import read_json
from hornref.wire.schemas import read


def blueprint_for(referee: Referee) -> Blueprint:
    companion = Blueprint("companion", __name__)
    api = Blueprint("api", __name__, url_prefix="/api/real-cards")
    api.before_request(browsers.refuse_other_sites)

    @companion.get("/real-cards", strict_slashes=False)
    def page() -> Response:
        return current_app.send_static_file("companion/index.html")

    @api.get("/listings")
    def listings() -> Response:
        return _json(positions.listings(referee))

    @api.post("/position")
    def position() -> Response:
        game = _body(requests.GAME)
        return _json(positions.position(referee, game["setup"], game["taps"]))

    @api.post("/ruling")
    def ruling() -> Response:
        return _json(referee.adjudicate(_body(requests.DISPUTE)))

    companion.register_blueprint(api)
    return companion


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
