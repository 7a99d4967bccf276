"""All that the referee needs to know of a family of games: games that share their rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, Generic

from marshmallow import Schema, fields

from hornref.engine.errors import Defect
from hornref.engine.rules import Rules
from hornref.engine.state import MAX_COUNT, Json, StateT
from hornref.engine.views import Visibility
from hornref.wire.advice import Adviser
from hornref.wire.bots import Bot, BotViewSchema
from hornref.wire.fields import ByPlayer, List, Nested, Union
from hornref.wire.requests import ActionSchema, SetupSchema, StateSchema
from hornref.wire.responses import SHARED_EVENTS, ViewSchema
from hornref.wire.schemas import fields_of
from hornref.words.game import Words


class Offer(Flag):
    """What a family may offer beyond /new and /resolve."""

    NOTHING = 0
    TIMEOUTS = auto()
    """The referee makes a default move for a player whose clock has run out."""
    BOT_TOURNAMENTS = auto()
    """The cards alone decide the game, and a bot that fails can resign."""
    ONLINE_TABLE = auto()
    """The table's page can draw the game."""
    TOTAL_SCORES = auto()
    """The scores alone rank the players, so a tournament may add them up."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Family(Generic[StateT]):
    listings: Sequence[Json]
    """Its games, as /games lists them."""
    listed_under: str = "games"
    """The key of /games. Clients that were generated earlier fail on a new kind of listing."""
    offers: Offer = Offer.NOTHING
    rules: Rules[StateT]
    defects: Callable[[StateT], Iterable[Defect]]
    visibility: Visibility[StateT]
    words: Words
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
    adviser: Adviser | None = None
    """Without one, /analyse and /review refuse its games."""
    highest_usual_score: Callable[[Any, int], int] = lambda options, player_count: MAX_COUNT
    """By the options and the number of players. A tournament doubts a higher one."""
    score_to_pass: Callable[[Any], int | None] = lambda options: None
    """By the options, the score that someone must pass for a game to end, if there is one."""

    def names(self) -> Iterator[tuple[str, object]]:
        """Each name that the family puts into the API, and what it stands for."""
        yield from ((f"game {listing['id']}", self) for listing in self.listings)
        yield from ((f"action {schema.action.type}", schema) for schema in self.action_schemas)
        yield from ((f"event {kind}", schema) for kind, schema in self.event_schemas.items())
        yield from ((f"event {kind}", schema) for kind, schema in SHARED_EVENTS.items())
        # A view is completed from its family's state and actions, so it cannot be shared.
        yield f"view {self.view_schema.__name__}", self
        own = [self.setup_schema, self.state_schema, self.listing_schema, self.view_schema]
        own += [self.bot_view_schema, *self.action_schemas, *self.event_schemas.values()]
        for schema in own:
            yield from _schema_names(Nested(schema))


def require_one_shape_per_name(families: Iterable[Family[Any]]) -> None:
    """Without this, the later family would rewrite what openapi.yaml says of the earlier."""
    first_users: dict[str, tuple[object, Family[Any]]] = {}
    for family in families:
        for name, shape in family.names():
            first_shape, first = first_users.setdefault(name, (shape, family))
            if shape != first_shape:
                raise TypeError(
                    f"{first.listings[0]['id']} and {family.listings[0]['id']} each define the "
                    f"{name}. Import the one that is there, or give the new one its own name."
                )


def _schema_names(field: fields.Field[Any]) -> Iterator[tuple[str, object]]:
    if isinstance(field, List | ByPlayer):
        yield from _schema_names(field.inner)
    elif isinstance(field, Nested | Union):
        if isinstance(field, Union):
            yield f"union {field.union_name}", field.members
        for schema in [field.schema_class] if isinstance(field, Nested) else field.members.values():
            yield f"schema {schema.__name__}", schema
            for member in fields_of(schema).values():
                yield from _schema_names(member)
