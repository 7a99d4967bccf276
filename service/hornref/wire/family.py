"""All that the referee needs to know of a family of games: games that share their rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from marshmallow import Schema

from hornref.engine.errors import Defect
from hornref.engine.rules import Rules
from hornref.engine.state import Json, StateT
from hornref.engine.views import PublicTable
from hornref.wire.bots import Bot, BotViewSchema
from hornref.wire.requests import ActionSchema, SetupSchema, StateSchema
from hornref.wire.responses import ViewSchema


@dataclass(frozen=True, kw_only=True, eq=False)
class Family(Generic[StateT]):
    listings: Sequence[Json]
    """Its games, as /games lists them."""
    rules: Rules[StateT]
    defects: Callable[[StateT], Iterable[Defect]]
    public_table: PublicTable[StateT]
    codes: Mapping[str, Mapping[str, str]]
    """By type of problem, the codes that only this family gives, and what they mean."""

    setup_schema: type[SetupSchema]
    state_schema: type[StateSchema]
    action_schemas: Sequence[type[ActionSchema]]
    listing_schema: type[Schema]
    view_schema: type[ViewSchema]
    event_schemas: Mapping[str, type[Schema]]
    bot_view_schema: type[BotViewSchema]

    bots: Mapping[str, Bot]
    """By name, the bots that only this family has. `random` plays every game."""
