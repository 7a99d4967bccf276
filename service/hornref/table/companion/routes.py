"""The page, and the JSON routes behind it. They are internal, and change together."""

from flask import Blueprint, Response

from hornref.table.companion import positions
from hornref.table.companion.requests import DISPUTE, GAME, MAX_BODY_BYTES
from hornref.table.live.referees import Referee
from hornref.table.web import browsers, languages
from hornref.table.web.bodies import json_response, read_request


def blueprint_for(referee: Referee) -> Blueprint:
    companion = Blueprint("companion", __name__)
    api = Blueprint("api", __name__, url_prefix="/api/real-cards")
    api.before_request(browsers.refuse_other_sites)

    @companion.get("/real-cards", strict_slashes=False)
    def page() -> Response:
        return languages.page("companion.html")

    @api.get("/listings")
    def listings() -> Response:
        return json_response(positions.listings(referee))

    @api.post("/position")
    def position() -> Response:
        game = read_request(GAME, MAX_BODY_BYTES)
        return json_response(positions.position(referee, game["setup"], game["taps"]))

    @api.post("/ruling")
    def ruling() -> Response:
        return json_response(referee.adjudicate(read_request(DISPUTE, MAX_BODY_BYTES)))

    companion.register_blueprint(api)
    return companion
