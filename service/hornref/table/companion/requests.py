"""What the companion's page may send. The referee checks the options, the actions and the cards."""

from typing import Any

from hornref.engine.state import Json
from hornref.games import games_with
from hornref.table.game.refusal import Refusal
from hornref.table.web.requests import TypedName
from hornref.wire.family import Offer
from hornref.wire.fields import Choice, List, Nested, Object
from hornref.wire.schemas import RequestSchema

TOWER_GAME = "rhino_hero_tabletop"
PAD_GAMES = games_with(Offer.ONLINE_TABLE)

MAX_BODY_BYTES = 64 * 1024
MAX_TAPS = 500
_MOST_ACTIONS_IN_A_TAP = 2


class _Setup(RequestSchema):
    game = Choice([TOWER_GAME, *PAD_GAMES], required=True)
    players = List(TypedName(), required=True)
    options = Object()

    def build(self, values: Json) -> Json:
        taken = set()
        for name in values["players"]:
            if name.casefold() in taken:
                raise Refusal(
                    400, "Two players are called {player}. Add a letter to one.", player=name
                )
            taken.add(name.casefold())
        return values


def _tap(**presence: Any) -> List:
    return List(Object(), fewest=1, most=_MOST_ACTIONS_IN_A_TAP, **presence)


class _Game(RequestSchema):
    setup = Nested(_Setup, required=True)
    taps = List(_tap(), required=True)
    undone = _tap(load_default=None)

    def build(self, values: Json) -> Json:
        if len(values["taps"]) > MAX_TAPS:
            raise Refusal(
                400,
                "A game can have {most} taps or rounds at most. Start a new one.",
                most=MAX_TAPS,
            )
        return values


GAME = Nested(_Game)
"""A game so far. A tap is the actions that were reported together, and are undone together.

`undone` is the tap that came after these, if it has just been taken back.
"""

DISPUTE = Object()
