"""Many /resolve requests in one."""

from typing import Any

from hornref.api.answers import Streamed
from hornref.api.limits import check_batch
from hornref.api.route import Route
from hornref.api.routes.examples import A_TURN
from hornref.engine.state import Json
from hornref.referee import play
from hornref.referee.requests import RESOLVE_REQUEST
from hornref.referee.responses import Resolution
from hornref.wire import responses
from hornref.wire.fields import List, Nested
from hornref.wire.limits import MAX_BATCH, MAX_BATCH_WITH_VIEWS
from hornref.wire.problems import MALFORMED_REQUEST, TOO_LARGE, Problem
from hornref.wire.schemas import RequestSchema, ResponseSchema, read


class BatchRequest(RequestSchema):
    """Requests for /resolve that have nothing to do with each other."""

    requests = List(
        RESOLVE_REQUEST,
        f"At most {MAX_BATCH_WITH_VIEWS} of them may ask for views or have a language.",
        most=MAX_BATCH,
        lazy=True,
        required=True,
    )


class Outcome(ResponseSchema):
    """What /resolve would answer to one request: either a resolution or a problem."""

    optional = ("resolution", "problem")

    resolution = Nested(Resolution)
    problem = Nested(responses.Problem, "Its pointers lead into that request.")


class BatchResponse(ResponseSchema):
    """The outcomes of a batch."""

    responses = List(Nested(Outcome), "One for each request, in order.")


_REQUEST = Nested(BatchRequest)


def _resolve_all(batch: Any) -> Streamed:
    check_batch(batch)
    return Streamed("responses", map(_outcome, read(_REQUEST, batch)["requests"]))


def _outcome(request: Any) -> Json:
    try:
        return {"resolution": play.resolve(request)}
    except Problem as problem:
        return {"problem": problem.body}


_A_CARD_NOT_HELD = {**A_TURN, "actions": [{"type": "play", "player": "ann", "card": 31}]}

ROUTES = (
    Route(
        path="/resolve/batch",
        operation_id="resolve_batch",
        tag="Games",
        summary="Resolve many requests at once",
        description="Each request succeeds or fails by itself, and the status is 200 either way. "
        "The limits on actions hold for the whole batch, and a batch past a limit fails whole.",
        answer=_resolve_all,
        request=_REQUEST,
        response=Nested(BatchResponse),
        examples={
            "two_tables": (
                "One legal turn and one illegal",
                {"requests": [A_TURN, _A_CARD_NOT_HELD]},
            )
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE),
    ),
)
