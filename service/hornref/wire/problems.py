"""Problem documents (RFC 9457): the one form in which anything is refused."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from itertools import islice

from hornref.engine.errors import Defect, Path
from hornref.engine.state import Json
from hornref.text.wording import params_of

MAX_ERRORS = 20
SURROGATE = re.compile("[\ud800-\udfff]")
_LONGEST_KEY = 64


class Problem(Exception):
    """A refused request. `body` is the problem document that the service would answer with."""

    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.body = body

    @property
    def status(self) -> int:
        """The HTTP status that the service would answer with."""
        return int(self.body["status"])

    @property
    def code(self) -> str | None:
        """The code of the first error. None if the status alone explains the problem."""
        return next((error["code"] for error in self.body.get("errors", ())), None)

    @property
    def pointer(self) -> str | None:
        """Where in the request the first error lies, as a JSON pointer."""
        return next((error["pointer"] for error in self.body.get("errors", ())), None)

    def __str__(self) -> str:
        return str(self.body["detail"])


@dataclass(frozen=True)
class ProblemType:
    slug: str
    title: str
    status: int
    meaning: str
    codes: Mapping[str, str]
    """The codes that any game can give. A family of games lists its own beside its rules."""

    def of(self, defects: Iterable[Defect]) -> Problem:
        errors = [error_json(defect) for defect in islice(defects, MAX_ERRORS)]
        more = f" See errors for {len(errors) - 1} more." if len(errors) > 1 else ""
        return Problem(
            {
                "type": f"/problems/{self.slug}",
                "title": self.title,
                "status": self.status,
                "detail": errors[0]["detail"] + more,
                "errors": errors,
            }
        )

    def at(self, code: str, path: Path, detail: str) -> Problem:
        return self.of([Defect(code, path, detail)])


MALFORMED_REQUEST = ProblemType(
    "malformed-request",
    "Malformed request",
    400,
    "The body is not JSON, or it does not have the shape that the route takes.",
    {
        "invalid_json": "The body cannot be read as JSON. The detail says where it breaks.",
        "invalid_field": "A key is missing, unknown or repeated, or a value is of the wrong type, "
        "out of range or in conflict with another.",
    },
)
INVALID_STATE = ProblemType(
    "invalid-state",
    "Invalid state",
    422,
    f"The state has the right shape but cannot be. Its defects are listed, {MAX_ERRORS} at most. "
    "They may name hidden cards, so they are for the host alone.",
    {
        "unknown_player": "A name is not one of the players.",
        "duplicate_card": "A card lies in more than one place.",
        "missing_card": "A card lies nowhere. Leave deck out to have it filled in.",
        "invalid_hand": "A hand has a size that the rules do not allow now.",
        "invalid_phase": "The phase does not fit the rest of the state.",
    },
)
ILLEGAL_ACTION = ProblemType(
    "illegal-action",
    "Illegal action",
    422,
    "An action breaks a rule, so none of the request's actions were applied. The detail names "
    "no hidden card, and may be shown to that action's player.",
    {
        "unknown_player": "The action's player is not in this game.",
        "game_over": "The game has ended.",
        "wrong_step": "The action names a step that is yet to come, or repeats a score_round.",
        "wrong_phase": "This kind of action does not belong to the game's phase.",
        "not_awaited": "The decision is another player's.",
        "card_not_in_hand": "The player does not hold that card.",
        "invalid_deal": "The host's deal has the wrong players, sizes or cards.",
    },
)
TOO_LARGE = ProblemType(
    "too-large",
    "Too large",
    413,
    "The request is past a limit, and none of it was worked on. Send it in smaller parts.",
    {"limit_exceeded": "The detail names the limit."},
)

PROBLEM_TYPES = {
    kind.slug: kind for kind in (MALFORMED_REQUEST, INVALID_STATE, ILLEGAL_ACTION, TOO_LARGE)
}


def http_problem(status: int, detail: str) -> Problem:
    """A failure that its HTTP status explains well enough."""
    title = HTTPStatus(status).phrase
    return Problem(
        {"type": "about:blank", "title": title, "status": status, "detail": detail, "errors": []}
    )


def error_json(defect: Defect) -> Json:
    return {
        "code": defect.code,
        "pointer": pointer(defect.path),
        "detail": str(defect.detail),
        "params": params_of(defect.detail),
    }


def pointer(path: Path) -> str:
    """The RFC 6901 pointer for a path. It stops short of a key that is unfit to be repeated."""
    text = ""
    for key in path:
        if isinstance(key, str) and not is_repeatable(key):
            break
        text += "/" + str(key).replace("~", "~0").replace("/", "~1")
    return text


def is_repeatable(key: str) -> bool:
    return len(key) <= _LONGEST_KEY and not SURROGATE.search(key)
