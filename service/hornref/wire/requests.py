"""The parts of a request that every game shares."""

import secrets
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from marshmallow import ValidationError

from hornref.engine.actions import Action, Move, Resign, Timeout
from hornref.engine.state import FORMAT, Json, Setup
from hornref.wire.fields import (
    Boolean,
    Choice,
    Integer,
    LanguageTag,
    List,
    Name,
    Nested,
    Seed,
    String,
    Tag,
)
from hornref.wire.schemas import RequestSchema
from hornref.words.language import Language

MOST_PLAYERS = 10
"""Of any game."""
_SEED_BYTES = 32


def game_field(game_ids: Iterable[str]) -> Choice:
    return Choice(game_ids, "The id of a game, as /games lists it.", may_grow=True, required=True)


def players_field(fewest: int, most: int) -> List:
    doc = "The seat order, clockwise. Names are compared exactly."
    return List(Name(), doc, fewest=fewest, most=most, distinct=True, required=True)


def views_field() -> Boolean:
    return Boolean("Also answer with each player's view and the spectator's. Default: false.")


def language_field() -> LanguageTag:
    return LanguageTag("Also answer in words for the players, under the keys named text.")


def require_given(missing_keys: list[str]) -> None:
    if missing_keys:
        raise ValidationError({key: ["is required."] for key in missing_keys})


class NewGame(NamedTuple):
    setup: Setup[Any]
    views: bool
    language: Language | None


class SetupSchema(RequestSchema):
    """A request for a new game. A family adds `game`, `players` and `options`."""

    views = views_field()
    language = language_field()

    def options_for(self, game: str, given: Json) -> Any:
        """The game's defaults, with the given options laid over them."""
        raise NotImplementedError

    def build(self, values: Json) -> NewGame:
        options = self.options_for(values["game"], values.get("options", {}))
        setup = Setup(values["game"], values["players"], options, values.get("seed"))
        return NewGame(setup, values.get("views", False), values.get("language"))


class DealtSetupSchema(SetupSchema):
    """For a game whose cards are dealt, by the referee or by the host."""

    seed = Seed(
        "Decides every deal, so keep it secret until the game is over. Default: 256 random bits. "
        "An integer stands for its decimal string."
    )
    dealer = Choice(
        ["referee", "host"],
        "With host, the game has no seed and waits in phase deal for the host's own cards. "
        "Default: referee.",
    )

    def build(self, values: Json) -> NewGame:
        if values.get("dealer") != "host":
            values.setdefault("seed", secrets.token_hex(_SEED_BYTES))
        elif "seed" in values:
            raise ValidationError({"seed": ['has no use with "dealer": "host". Leave one out.']})
        return super().build(values)


class StateSchema(RequestSchema):
    format = Integer(FORMAT, FORMAT, "The version of the state's layout.")
    step = Integer(1, doc="The number of the open decision. Default: 1.")


def state_seed_field() -> Seed:
    return Seed("Decides every deal. Without one, the host deals.")


class ActionSchema(RequestSchema):
    action: ClassVar[type[Action]]

    def build(self, values: Json) -> Action:
        del values["type"]
        return self.action(**values)


class PlayerActionSchema(ActionSchema):
    player = Name("Who acts. The host checks that this is who sent it.", required=True)


class MoveSchema(PlayerActionSchema):
    step = Integer(
        1, doc="The decision that this answers. If that has passed, the action is discarded."
    )


def moves_among(actions: Iterable[type[ActionSchema]]) -> dict[str, type[ActionSchema]]:
    """By type, those that a view may list as legal actions."""
    return {schema.action.type: schema for schema in actions if issubclass(schema.action, Move)}


class ResignActionInput(PlayerActionSchema):
    """Give up. Our rulings: the player ranks last, and the last player left wins.

    In 6 nimmt! they make default moves from now on. In Rhino Hero their seat is skipped.
    """

    action = Resign
    type = Tag(Resign.type)


class TimeoutActionInput(MoveSchema):
    """From the host: the player's clock ran out, so the referee makes their default move.

    Our ruling: for a choice of rows that is the cheapest, and otherwise the first legal action.
    """

    action = Timeout
    type = Tag(Timeout.type)
    player = Name("Whose time ran out.", required=True)


class PlacingInput(RequestSchema):
    """One line of a ranking."""

    player = Name(required=True)
    rank = Integer(
        1, doc="1 is best. Our ruling: equal players share a rank, as in 1, 1, 3.", required=True
    )
    score = Integer(doc="Lower is better. The game's listing says what it counts.", required=True)


class ResultInput(RequestSchema):
    """How a game ended."""

    reason = String("Why it ended. The description of the game's listing names the reasons.")
    winners = List(Name(), "The players of rank 1.", most=MOST_PLAYERS)
    ranking = List(
        Nested(PlacingInput), "Best first. Tied players stand in seat order.", most=MOST_PLAYERS
    )
