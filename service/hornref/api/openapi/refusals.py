"""The refusals of each route, with what the referee really answers to a mistake."""

import zlib
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from hornref.api.admission import BUSY, RETRY_AFTER_SECONDS
from hornref.api.body import parse_body, read_body
from hornref.api.route import Route
from hornref.api.routes.advice import A_BAD_START
from hornref.api.routes.director import A_SETUP, A_START
from hornref.api.routes.examples import A_TURN
from hornref.engine.state import Json
from hornref.wire.limits import MAX_BODY_BYTES
from hornref.wire.problems import Problem, http_problem


class ErrorResponse(NamedTuple):
    description: str
    examples: dict[str, tuple[str, Json]]
    """By name, a summary and a problem document."""
    headers: Json | None = None


def _playing(**action: object) -> Json:
    return {**A_TURN, "actions": [{"type": "play", "player": "ann", **action}]}


_A_ROW_TOO_FEW = {"game": "six_nimmt", "rows": [[12], [31], [63]]}
_PLAYS = [{"player": "ann", "card": 52}, {"player": "bob", "card": 70}]
_A_STRANGER = {"entrants": ["ann", "bob"], "results": [{"scores": {"ann": 3, "bobb": 9}}]}

MISTAKES: dict[str, dict[str, tuple[str, Json]]] = {
    "new_game": {
        "misspelt_game": ("A misspelt game", {"game": "hornoxen", "players": ["ann", "bob"]}),
    },
    "resolve": {
        "misspelt_key": ("An action says crad for card", _playing(crad=52)),
        "card_not_in_hand": ("Ann plays a card that she does not hold", _playing(card=31)),
        "wrong_phase": (
            "Ann chooses a row when a card is due",
            _playing(type="choose_row", row=0),
        ),
        "duplicate_card": (
            "The 12 is in a row and in a hand",
            {"state": A_TURN["state"] | {"hands": {"ann": [12], "bob": [70]}}},
        ),
    },
    "adjudicate": {"invalid_row": ("A row is missing", _A_ROW_TOO_FEW | {"plays": _PLAYS})},
    "replay": {
        "unknown_player": (
            "Someone resigns who does not play",
            {
                "format": 1,
                "setup": {"game": "hornochsen", "players": ["ann", "bob"], "seed": "example"},
                "actions": [{"type": "resign", "player": "cy"}],
            },
        )
    },
    "schedule": {
        "repeated_entrant": ("A name twice", {"entrants": ["ann", "ann"], "table_size": 2}),
        "unknown_player": (
            "A forfeit by someone who was not at the table",
            {
                "entrants": ["ann", "bob"],
                "table_size": 2,
                "results": [{"scores": {"ann": 3, "bob": 9}, "forfeits": ["cy"]}],
            },
        ),
    },
    "standings": {"unknown_player": ("A misspelt name in a result", _A_STRANGER)},
    "resolve_tournament": {
        "results_missing": (
            "A table is still playing",
            {"state": A_SETUP, "actions": [*A_START, {"type": "finish"}]},
        )
    },
    "ask_bot": {
        "no_legal_action": (
            "The player has nothing to decide",
            {"view": {"game": "hornochsen", "legal_actions": []}},
        )
    },
    "analyse": {
        "game_not_played": (
            "A view of Rhino Hero",
            {"view": {"game": "rhino_hero", "legal_actions": []}, "language": "en"},
        )
    },
    "review": {"unknown_player": ("A misspelt name", A_BAD_START | {"player": "anne"})},
}
"""By operation and then by name, a summary and a request that is refused."""

NO_KEY = ErrorResponse(
    "The service has an API key, and the request does not bear it.",
    {"wrong_key": ("A wrong key", http_problem(401, "The API key is wrong.").body)},
)
ANY_OTHER = ErrorResponse(
    "Any other refusal, such as a proxy's 429 or 502.",
    {"wrong_method": ("A wrong method", http_problem(405, '"/new" takes OPTIONS or POST.').body)},
)
NO_SUCH_PAGE = ErrorResponse(
    "There is no such type.",
    {"no_page": ("An unknown type", http_problem(404, 'There is nothing at "/problems/x".').body)},
)
_BUSY = ErrorResponse(
    "The service is overloaded, and none of the request was worked on. Send it again after the "
    "pause that Retry-After names. Bots and large requests are turned away before plain turns.",
    {"busy": ("The request waited too long for its turn", http_problem(503, BUSY).body)},
    {
        "Retry-After": {
            "description": "The seconds to wait.",
            "schema": {"type": "integer", "minimum": 0},
            "example": RETRY_AFTER_SECONDS,
        }
    },
)


def refusals_of(route: Route) -> Iterator[tuple[str, ErrorResponse]]:
    """With its status."""
    if route.request is not None:
        yield from _of_the_body(route)
        yield "415", _compressed()
        yield "503", _BUSY
    if route.parameters:
        wrong = dict.fromkeys(route.parameters, "nobody")
        _, request = next(iter(route.examples.values()))
        example = ("An unknown name", _refused(route.answer, request, **wrong))
        yield "404", ErrorResponse("The path names nothing that exists.", {"unknown_name": example})
    if route.needs_key:
        yield "401", NO_KEY
    yield "default", ANY_OTHER


def _of_the_body(route: Route) -> Iterator[tuple[str, ErrorResponse]]:
    mistakes: dict[str, tuple[str, Json]] = {
        **MISTAKES.get(route.operation_id, {}),
        "empty": ("An empty object", {}),
    }
    examples = {
        name: (summary, _refused(route.answer, request, **route.parameter_examples))
        for name, (summary, request) in mistakes.items()
    }
    too_long = {"CONTENT_LENGTH": str(MAX_BODY_BYTES + 1)}
    examples["large_body"] = ("A body past the limit", _refused(read_body, too_long))
    by_status = sorted(route.problems, key=lambda kind: kind.status)
    for status, kinds in groupby(by_status, key=lambda kind: kind.status):
        # The links are relative, so that they hold under a path prefix.
        text = "\n\n".join(f"[{k.title}](./problems/{k.slug}). {k.meaning}" for k in kinds)
        shown = {name: each for name, each in examples.items() if each[1]["status"] == status}
        yield str(status), ErrorResponse(text, shown)


def _compressed() -> ErrorResponse:
    problem = _refused(parse_body, zlib.compress(b"{}"), {"HTTP_CONTENT_ENCODING": "deflate"})
    header = {"description": "identity, which is no compression.", "schema": {"type": "string"}}
    return ErrorResponse(
        "The body is compressed. Send it as it is.",
        {"deflate": ("A body with Content-Encoding: deflate", problem)},
        {"Accept-Encoding": header},
    )


def _refused(function: Callable[..., object], *arguments: Any, **keywords: Any) -> Json:
    try:
        function(*arguments, **keywords)
    except Problem as problem:
        return problem.body
    raise ValueError(f"{arguments} is shown as a mistake, but is not refused.")
