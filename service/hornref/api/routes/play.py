"""Routes that referee a game."""

from typing import Any

from hornref.api.limits import check_actions
from hornref.api.route import Route
from hornref.api.routes.examples import EXAMPLES
from hornref.engine.state import Json
from hornref.referee import play
from hornref.referee.requests import NEW_REQUEST, RESOLVE_REQUEST
from hornref.referee.responses import Games, Resolution
from hornref.wire.fields import Nested
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE, MALFORMED_REQUEST, TOO_LARGE


def _resolve(request: Any) -> Json:
    check_actions(request)
    return play.resolve(request)


ROUTES = (
    Route(
        path="/new",
        operation_id="new_game",
        tag="Games",
        summary="Start a game",
        description="Deals the first hands, or waits for a draft or the host's deal. Without a "
        "seed it draws one, and only then can the answer differ.",
        answer=play.new,
        request=NEW_REQUEST,
        response=Nested(Resolution),
        examples={
            "haudegen": (
                "Haudegen up to 33 heads",
                {
                    "game": "haudegen",
                    "players": ["ann", "bob"],
                    "options": {"max_score": 33},
                    "seed": "only an example",
                },
            ),
            "in_words": (
                "6 nimmt! with its rules and events in French",
                {
                    "game": "six_nimmt",
                    "players": ["ann", "bob"],
                    "seed": "only an example",
                    "language": "fr",
                },
            ),
            "rhino_hero": (
                "Rhino Hero with real cards",
                {"game": "rhino_hero", "players": ["ann", "bob", "cy"], "dealer": "host"},
            ),
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE),
    ),
    Route(
        path="/resolve",
        operation_id="resolve",
        tag="Games",
        summary="Apply actions to a state",
        description="Checks the state, then takes the actions one by one. If any is refused, none "
        "counts. How a game's actions are divided among requests makes no difference.",
        answer=_resolve,
        request=RESOLVE_REQUEST,
        response=Nested(Resolution),
        examples=EXAMPLES,
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE, ILLEGAL_ACTION),
    ),
    Route(
        path="/games",
        operation_id="list_games",
        tag="Games",
        summary="List the games",
        description="Each game with its number of players, its default options and its cards.",
        answer=play.games,
        response=Nested(Games),
    ),
)
