"""Shows a recorded game step by step."""

from collections.abc import Iterator

import orjson
from marshmallow import Schema

from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee import play
from hornref.referee.records import record_schema
from hornref.referee.refusals import refusals_in_words
from hornref.referee.requests import ByGame, Families, actions_field
from hornref.referee.responses import Resolution
from hornref.wire.fields import List, Nested
from hornref.wire.requests import language_field, views_field
from hornref.wire.schemas import ResponseSchema, read, schema_class


def _replay_request(families: Families) -> type[Schema]:
    doc = "A record, finished or not. Its claims are not checked."
    members = {
        "actions": actions_field(families, "Those so far, in order."),
        "views": views_field(),
        "language": language_field(),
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
    return {"frames": list(frames(record))}


def frames(record: Json) -> Iterator[Json]:
    return (orjson.loads(orjson.dumps(frame)) for frame in live_frames(record))


def live_frames(record: Json) -> Iterator[Json]:
    """Write each one out at once: the next action changes the lists that it is made of."""
    with refusals_in_words(record, "setup", "game"):
        yield from _frames(read(REPLAY_REQUEST, record))


def _frames(values: Json) -> Iterator[Json]:
    setup, views = values["setup"].setup, values.get("views", False)
    language = values.get("language")
    family, log = GAMES[setup.game], Log()
    state = family.rules.start(setup, log)
    shown_step = None
    for index, action in enumerate(values.get("actions", ())):
        if state.step != shown_step:
            yield play.resolution(family, state, log, views, language)
            shown_step, log = state.step, Log()
        play.apply(family, state, [action], log, index)
    if state.step != shown_step or log.events:
        yield play.resolution(family, state, log, views, language)
