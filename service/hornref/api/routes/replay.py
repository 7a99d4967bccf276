"""The route that shows a recorded game step by step."""

from typing import Any

import orjson

from hornref.api.answers import in_parts
from hornref.api.limits import check_record
from hornref.api.route import Route
from hornref.engine.state import Json
from hornref.referee import replay
from hornref.serving.fairness import yield_to_others
from hornref.text.wording import Sentence
from hornref.wire.fields import Nested
from hornref.wire.limits import MAX_ACTIONS, MAX_REPLAY_BYTES
from hornref.wire.problems import ILLEGAL_ACTION, MALFORMED_REQUEST, TOO_LARGE, Problem

_FRAMES_PER_YIELD = 25
_MIB = MAX_REPLAY_BYTES // 2**20

A_FIRST_TURN: Json = {
    "format": 1,
    "setup": {"game": "hornochsen", "players": ["ann", "bob"], "seed": "only an example"},
    "actions": [{"type": "timeout", "player": "ann"}, {"type": "timeout", "player": "bob"}],
}


def _replay(record: Any) -> Json:
    # Views and words are held by the size of the answer here, not by a lower limit on actions.
    check_record(record)
    frames, size = [], 0
    for frame in replay.live_frames(record):
        parts = []
        for part in in_parts(frame):
            parts.append(part)
            if (size := size + len(part)) > MAX_REPLAY_BYTES:
                raise _too_large(record)
        frames.append(orjson.Fragment(b"".join(parts)))
        if len(frames) % _FRAMES_PER_YIELD == 0:
            yield_to_others()
    return {"frames": frames}


def _too_large(record: Json) -> Problem:
    what = "views" if record.get("language") is None else "views and language"
    detail = f"The frames come to more than {_MIB} MiB. Leave out {what}, or use /resolve."
    return TOO_LARGE.at("limit_exceeded", ("actions",), Sentence(detail, limit=_MIB))


ROUTES = (
    Route(
        path="/replay",
        operation_id="replay",
        tag="Results",
        summary="Show a recorded game step by step",
        description="Each frame is a resolution, so its state shows every hand. A record may have "
        f"{MAX_ACTIONS:,} actions, with or without views, and its frames {_MIB} MiB.",
        answer=_replay,
        costly=True,
        request=replay.REPLAY_REQUEST,
        response=Nested(replay.Replay),
        examples={"first_turn": ("A game that is one turn old", A_FIRST_TURN)},
        problems=(MALFORMED_REQUEST, TOO_LARGE, ILLEGAL_ACTION),
    ),
)
