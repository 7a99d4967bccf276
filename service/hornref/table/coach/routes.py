"""The JSON routes behind hints and reviews. They are internal, and change with the page."""

from flask import Blueprint, Response, request

from hornref.api.body import read_body
from hornref.table.coach import jobs, records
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
        return _response(process.work_on_hint(jobs.hint, this_language().code, view, history))

    @api.post("/record/frames")
    @api.post("/record/seats/<int:seat>/frames")
    def frames(seat: int | None = None) -> Response:
        return work_on_record(jobs.frames, seat)

    @api.post("/record/seats/<int:seat>/rounds/<int(min=1):number>")
    def review(seat: int, number: int) -> Response:
        return work_on_record(jobs.review, seat, number)

    def work_on_record(job: jobs.Job, *arguments: int | None) -> Response:
        """The body is the file as it was saved. Even reading it is left to the coach's process."""
        with records.faults_as_refusals():
            file = read_body(request.environ, records.MOST_BYTES)
        return _response(process.work_on_record(job, this_language().code, file, *arguments))

    return api


def _response(answer: jobs.Answer) -> Response:
    kind = "application/json" if answer.status == 200 else "application/problem+json"
    return Response(answer.body, answer.status, content_type=kind)
