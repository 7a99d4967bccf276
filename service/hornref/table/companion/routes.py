"""The page, and the JSON routes behind it. They are internal, and change together."""

from flask import Blueprint, Response

from hornref.engine.state import Json
from hornref.table.companion import positions
from hornref.table.companion.requests import DISPUTE, GAME, MAX_BODY_BYTES, PAD_GAMES
from hornref.table.game.refusal import Refusal
from hornref.table.live.referees import Referee
from hornref.table.live.wording import with_text
from hornref.table.web import browsers, languages
from hornref.table.web.bodies import json_response, read_request
from hornref.table.web.errors import refusals_of
from hornref.wire.problems import Problem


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
        game = _read_game()
        with refusals_of(game["setup"]["game"]):
            return json_response(positions.position(referee, languages.this_language(), **game))

    @api.post("/ruling")
    def ruling() -> Response:
        turn = read_request(DISPUTE, MAX_BODY_BYTES)
        # The games of the pad differ in their options, and share their words.
        game = PAD_GAMES[0]
        with refusals_of(game):
            answer = referee.adjudicate(turn)
        events = with_text(game, languages.this_language(), answer["events"])
        return json_response({**answer, "events": events})

    companion.register_blueprint(api)
    return companion


def _read_game() -> Json:
    try:
        game: Json = read_request(GAME, MAX_BODY_BYTES)
    except Problem as problem:
        if problem.status == 413:
            raise Refusal(413, "This game has grown too long. Start a new one.") from None
        raise
    return game
