"""The JSON routes behind hints and reviews. They are internal, and change with the page."""

from flask import Blueprint, Response

from hornref.table.coach import jobs
from hornref.table.coach.process import CoachProcess
from hornref.table.game.refusal import Refusal
from hornref.table.web import browsers
from hornref.table.web.context import context
from hornref.table.web.languages import this_language


def blueprint() -> Blueprint:
    process = CoachProcess()
    api = Blueprint("coach", __name__, url_prefix="/api")
    api.before_request(browsers.refuse_other_sites)

    @api.get("/games/<game_id>/hint")
    def hint(game_id: str) -> Response:
        service = context().service
        game = service.load(game_id)
        seat = game.seat_of(browsers.known_browser())
        if seat is None or seat is not game.coached_seat:
            raise Refusal(403, "Hints are only for someone who is playing alone with bots.")
        view = game.views[seat.name]
        if not view["legal_actions"]:
            raise Refusal(409, "You have nothing to decide just now.")
        history = service.store.games.history(game.id, seat.name)
        return _json(process.work_on_hint(jobs.hint, view, history, this_language().code))

    return api


def _json(answer: bytes) -> Response:
    return Response(answer, content_type="application/json")
