"""The requests of /new and /resolve, put together from the table of games."""

from collections.abc import Sequence
from typing import Any

from marshmallow import Schema

from hornref.games import FAMILIES, GAMES
from hornref.wire.family import Family, Offer
from hornref.wire.fields import List, Nested, Union
from hornref.wire.requests import ActionSchema, TimeoutActionInput, views_field
from hornref.wire.schemas import RequestSchema, schema_class


def _action_schemas(families: Sequence[Family[Any]]) -> dict[str, type[ActionSchema]]:
    schemas = [schema for family in families for schema in family.action_schemas]
    if any(Offer.TIMEOUTS in family.offers for family in families):
        schemas.append(TimeoutActionInput)
    return {schema.action.type: schema for schema in schemas}


def actions_field(families: Sequence[Family[Any]], doc: str, **options: Any) -> List:
    return List(Union("ActionInput", "type", _action_schemas(families)), doc, **options)


def setup_field(doc: str = "", **options: Any) -> Union:
    members = {game: family.setup_schema for game, family in GAMES.items()}
    return Union("Setup", "game", members, doc, **options)


def state_field(doc: str = "", **options: Any) -> Union:
    members = {game: family.state_schema for game, family in GAMES.items()}
    return Union("StateInput", "game", members, doc, **options)


def _resolve_request(families: Sequence[Family[Any]]) -> type[Schema]:
    members = {
        "state": state_field("As the last answer gave it, or written by hand.", required=True),
        "actions": actions_field(
            families, "Actions of the state's game, applied in order, all or nothing."
        ),
        "views": views_field(),
    }
    doc = "A state, and what happened since. Without actions, the state is only checked."
    return schema_class("ResolveRequest", doc, RequestSchema, members)


NEW_REQUEST = setup_field()
RESOLVE_REQUEST = Nested(_resolve_request(FAMILIES))
_RESOLVE_REQUEST_OF = {family: Nested(_resolve_request([family])) for family in FAMILIES}


def resolve_shape(request: object) -> Nested:
    """The shape that allows only the actions of the request's game, if it names one."""
    state = request.get("state") if isinstance(request, dict) else None
    game = state.get("game") if isinstance(state, dict) else None
    if isinstance(game, str) and game in GAMES:
        return _RESOLVE_REQUEST_OF[GAMES[game]]
    return RESOLVE_REQUEST
