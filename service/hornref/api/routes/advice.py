"""The routes that judge a player's moves."""

from typing import Any

from hornref.api.limits import check_record
from hornref.api.route import Route
from hornref.api.routes.bots import A_HINT
from hornref.engine.state import Json
from hornref.referee import advice
from hornref.text.wording import Sentence
from hornref.wire.fields import Nested
from hornref.wire.limits import MAX_ACTIONS, max_reviewed_rounds
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE, MALFORMED_REQUEST, TOO_LARGE

A_BAD_START: Json = {
    "format": 1,
    "setup": {"game": "hornochsen", "players": ["ann", "bob"], "dealer": "host"},
    "actions": [
        {
            "type": "deal_cards",
            "hands": {
                "ann": [3, 18, 27, 36, 49, 58, 64, 72, 91, 102],
                "bob": [9, 21, 25, 42, 47, 61, 70, 83, 86, 97],
            },
            "rows": [[12], [33], [55], [80]],
        },
        {"type": "play", "player": "ann", "card": 3},
        {"type": "play", "player": "bob", "card": 83},
        {"type": "choose_row", "player": "ann", "row": 2},
    ],
    "player": "ann",
}


def _review(record: Any) -> Json:
    # Words are for a few mistakes, not for each action, so they do not lower this limit.
    check_record(record)
    return advice.review(record, _check_rounds)


def _check_rounds(count: int, players: int) -> None:
    if count > (limit := max_reviewed_rounds(players)):
        detail = (
            f"With {players} players, a review may cover {limit} rounds, not {count}. "
            'Ask for one at a time, as with "round": 1.'
        )
        raise TOO_LARGE.at(
            "limit_exceeded",
            ("round",),
            Sentence(detail, limit=limit, count=count, players=players),
        )


ROUTES = (
    Route(
        path="/analyse",
        operation_id="analyse",
        tag="Advice",
        summary="Say what each legal move is worth",
        description="A hint with reasons, for 6 nimmt! with any options. It plays the round out "
        "after each move as `expert` does, and knows only what the request tells it.",
        answer=advice.analyse,
        costly=True,
        request=advice.ANALYSE_REQUEST,
        response=Nested(advice.Analysis),
        examples={
            "hint": ("Which card to play, and why", {"view": A_HINT["view"], "language": "en"})
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE),
    ),
    Route(
        path="/review",
        operation_id="review",
        tag="Advice",
        summary="Find a player's mistakes in a record",
        description="Judges each decision as /analyse would have, by what the player knew then. "
        "It passes over default and forced moves, draft picks, cards that were changed afterwards "
        'and the steps in `"meta": {"stand_ins": {PLAYER: {"steps": [...]}}}`. A record may have '
        f"{MAX_ACTIONS:,} actions. One request covers {max_reviewed_rounds(4)} rounds of four "
        f"players, or {max_reviewed_rounds(10)} of ten. For more, ask by `round`.",
        answer=_review,
        costly=True,
        request=advice.REVIEW_REQUEST,
        response=Nested(advice.Review),
        examples={"wrong_row": ("Ann takes the dearest row", A_BAD_START | {"language": "en"})},
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE, ILLEGAL_ACTION),
    ),
)
