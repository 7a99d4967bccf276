"""The route of the built-in bots."""

from typing import Any

from hornref.api.route import Route
from hornref.engine.state import Json
from hornref.referee import bots
from hornref.referee.responses import legal_action_field
from hornref.wire.fields import Choice, Nested, StringOrInteger
from hornref.wire.problems import INVALID_STATE, MALFORMED_REQUEST, TOO_LARGE
from hornref.wire.schemas import ResponseSchema

A_HINT: Json = {
    "id": "17",
    "view": {
        "game": "hornochsen",
        "players": ["ann", "bob"],
        "player": "ann",
        "rows": [[12], [31, 34, 40, 42, 47], [63], [88]],
        "hand": [14, 48],
        "legal_actions": [
            {"type": "play", "player": "ann", "card": 14, "step": 9},
            {"type": "play", "player": "ann", "card": 48, "step": 9},
        ],
    },
}


class BotAnswer(ResponseSchema):
    """A bot's move."""

    optional = ("id",)

    id = StringOrInteger("The request's id, if it had one.")
    action = legal_action_field("One of the view's legal actions, ready for /resolve.")


def _answer(request: Any, name: str) -> Json:
    return bots.answer(name, request)


ROUTES = (
    Route(
        path="/bots/{name}",
        operation_id="ask_bot",
        tag="Bots",
        summary="Ask a built-in bot for a move",
        description="A hint, a seat filler or an opponent. `random` plays every game; `greedy` "
        "and `expert` play 6 nimmt! with any options. A bot knows only what the request tells "
        "it, so asking again never changes its move.",
        answer=_answer,
        costly=True,
        request=bots.BOT_REQUEST,
        response=Nested(BotAnswer),
        parameters={"name": Choice(bots.NAMES, "The bot.")},
        parameter_examples={"name": "greedy"},
        examples={"hint": ("6 nimmt!: which card to play", A_HINT)},
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE),
        codes={
            INVALID_STATE.slug: {
                "no_legal_action": "The view is that of someone who has nothing to decide.",
                "game_not_played": "The bot does not play this game, or there is no advice for it.",
                "invalid_view": "The view lacks what the bot needs, or its legal actions do not "
                "fit its table.",
            }
        },
    ),
)
