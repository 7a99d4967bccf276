"""The requests of /new and /resolve, put together from the table of games."""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, ValidationError

from hornref.engine.state import Json
from hornref.games import FAMILIES, GAMES
from hornref.wire.family import Family, Offer
from hornref.wire.fields import List, Nested, Union
from hornref.wire.requests import TimeoutActionInput, language_field, views_field
from hornref.wire.schemas import RequestSchema, schema_class

Families = tuple[Family[Any], ...]


def actions_field(families: Families, doc: str, **options: Any) -> List:
    schemas = [schema for family in families for schema in family.action_schemas]
    if any(Offer.TIMEOUTS in family.offers for family in families):
        schemas.append(TimeoutActionInput)
    members = {schema.action.type: schema for schema in schemas}
    return List(Union("ActionInput", "type", members), doc, **options)


def setup_field(doc: str = "", **options: Any) -> Union:
    members = {game: family.setup_schema for game, family in GAMES.items()}
    return Union("Setup", "game", members, doc, **options)


class ByGame(Nested):
    """A request with actions. If `key` in it names a game, only that game's are allowed."""

    def __init__(
        self, key: str, schema_for: Callable[[Families], type[Schema]], doc: str = ""
    ) -> None:
        super().__init__(schema_for(FAMILIES), doc)
        schemas = {family: schema_for((family,))() for family in FAMILIES}
        self._key, self._schemas = key, {game: schemas[family] for game, family in GAMES.items()}

    def read(self, value: Any) -> Any:
        part = value.get(self._key) if isinstance(value, dict) else None
        game = part.get("game") if isinstance(part, dict) else None
        if isinstance(game, str) and game in self._schemas:
            return self._schemas[game].load(value)
        return super().read(value)


class _ResolveSchema(RequestSchema):
    def unknown_key_errors(self, data: Json) -> dict[Any, Any]:
        advice = 'Keep only its state, and send {"state": ..., "actions": [...]}.'
        if _is_a_resolution(data.get("state")):
            raise ValidationError({"state": [f"is a whole answer of the referee. {advice}"]})
        errors = super().unknown_key_errors(data)
        if errors and _is_a_resolution(data):
            raise ValidationError(f"is a whole answer of the referee. {advice}")
        return errors


def _is_a_resolution(value: object) -> bool:
    return isinstance(value, dict) and "state" in value and "events" in value


def _resolve_request(families: Families) -> type[Schema]:
    states = {game: family.state_schema for game, family in GAMES.items()}
    doc = "As the last answer gave it, or written by hand."
    members = {
        "state": Union("StateInput", "game", states, doc, required=True),
        "actions": actions_field(
            families, "Actions of the state's game, applied in order, all or nothing."
        ),
        "views": views_field(),
        "language": language_field(),
    }
    doc = "A state, and what happened since. Without actions, the state is only checked."
    return schema_class("ResolveRequest", doc, _ResolveSchema, members)


NEW_REQUEST = setup_field()
RESOLVE_REQUEST = ByGame("state", _resolve_request)
