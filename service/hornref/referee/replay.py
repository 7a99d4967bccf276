"""Shows a recorded game step by step."""

from collections.abc import Iterator

import orjson
from marshmallow import Schema

from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee import play
from hornref.referee.records import record_schema
from hornref.referee.requests import ByGame, Families, actions_field
from hornref.referee.responses import Resolution
from hornref.wire.fields import List, Nested
from hornref.wire.requests import views_field
from hornref.wire.schemas import ResponseSchema, read, schema_class


def _replay_request(families: Families) -> type[Schema]:
    doc = "A record, finished or not. Its claims are not checked."
    members = {
        "actions": actions_field(families, "Those so far, in order."),
        "views": views_field(),
    }
    return schema_class("ReplayRequest", doc, record_schema(families), members)


REPLAY_REQUEST = ByGame("setup", _replay_request)


class Replay(ResponseSchema):
    """A game, step by step."""

    frames = List(
        Nested(Resolution),
        "First that of /new, then one whenever step has moved on, and one after the last action "
        "if anything is left to show. Each has the events since the frame before.",
    )


def replay(record: Json) -> Json:
    """The request and the answer of `POST /replay`. Raises `Problem`."""
    return {"frames": [orjson.loads(frame) for frame in encoded_frames(record)]}


def encoded_frames(record: Json) -> Iterator[bytes]:
    """As JSON text, because the next action changes the lists that a frame is made of."""
    values = read(REPLAY_REQUEST, record)
    setup, views = values["setup"].setup, values.get("views", False)
    family, log = GAMES[setup.game], Log()
    state = family.rules.start(setup, log)
    shown_step = None
    for index, action in enumerate(values.get("actions", ())):
        if state.step != shown_step:
            yield orjson.dumps(play.resolution(family, state, log, views))
            shown_step, log = state.step, Log()
        play.apply(family, state, [action], log, index)
    if state.step != shown_step or log.events:
        yield orjson.dumps(play.resolution(family, state, log, views))
