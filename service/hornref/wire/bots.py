"""What a built-in bot is, and the parts of its request that every game shares."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson
from marshmallow import Schema

from hornref.engine.state import Json
from hornref.wire.fields import Integer, List, Name, String, Union
from hornref.wire.requests import ActionSchema, moves_among
from hornref.wire.schemas import LenientSchema, fields_of, schema_class

MAX_CARDS = 128
"""More than any game has, so it also bounds a hand and a list of legal actions."""


@dataclass(frozen=True)
class Decision:
    """All that a bot is given."""

    view: Json
    """The checked values of the family's `bot_view_schema`. They may contradict each other."""
    history: Sequence[Json]
    """Objects that nobody has checked any further."""

    @property
    def moves(self) -> list[Json]:
        return list(self.view["legal_actions"])

    def luck(self) -> int:
        """A number as good as random, which only the known keys of the view decide."""
        text = orjson.dumps(self.view, option=orjson.OPT_SORT_KEYS)
        return int.from_bytes(hashlib.sha256(b"hornref/bot/" + text).digest()[:16])


Bot = Callable[[Decision], Json]
"""Returns one of the decision's moves, or raises Problem."""


class BotViewSchema(LenientSchema):
    """What the bots read of any view. A family adds `game`, `legal_actions` and its table."""

    player = Name("Whose view this is.")
    step = Integer(1)
    hand = List(Integer(1, MAX_CARDS), most=MAX_CARDS)
    commitment = String("Only makes the bots' luck differ from game to game.")


def legal_actions_field(name: str, actions: Iterable[type[ActionSchema]]) -> List:
    """A view's `legal_actions`. `name` is that of their union in openapi.yaml."""
    members = {kind: _offered(schema) for kind, schema in moves_among(actions).items()}
    doc = "The bot answers with one of these."
    return List(Union(name, "type", members), doc, most=MAX_CARDS, required=True)


@cache
def _offered(schema: type[ActionSchema]) -> type[Schema]:
    # The answer is a complete action, so the offer has to be one.
    step = Integer(1, doc="The decision that this answers.", required=True)
    return lenient("Offered" + schema.__name__.removesuffix("Input"), schema, step=step)


def lenient(name: str, schema: type[Schema], **more: Any) -> type[Schema]:
    """The same fields, in a schema that ignores unknown keys."""
    return schema_class(name, schema.__doc__, LenientSchema, fields_of(schema) | more)
