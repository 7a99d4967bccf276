"""The answers of /new, /resolve and /games, put together from the table of games."""

from typing import Any

from marshmallow import Schema

from hornref.games import FAMILIES, GAMES
from hornref.wire.family import Family
from hornref.wire.fields import ByPlayer, List, Nested, Union
from hornref.wire.requests import moves_among
from hornref.wire.responses import SHARED_EVENTS, ViewText, awaiting_field, result_field, text_field
from hornref.wire.schemas import ResponseSchema, as_response, fields_of, schema_class

_EVENTS = {kind: schema for family in FAMILIES for kind, schema in family.event_schemas.items()}
_ACTIONS = [schema for family in FAMILIES for schema in family.action_schemas]
_MOVES = {kind: as_response(schema) for kind, schema in moves_among(_ACTIONS).items()}


def events_field(doc: str) -> List:
    return List(Union("Event", "type", _EVENTS | SHARED_EVENTS, catch_all="UnknownEvent"), doc)


def legal_action_field(doc: str = "") -> Union:
    return Union("LegalAction", "type", _MOVES, doc)


def _complete_view(family: Family[Any]) -> type[Schema]:
    base = family.view_schema
    moves = {kind: _MOVES[kind] for kind in moves_among(family.action_schemas)}
    move = Union(base.__name__.removesuffix("View") + "LegalAction", "type", moves)
    of_the_state = fields_of(as_response(family.state_schema))
    public = [name for name in ("options", *family.visibility.PUBLIC) if name in of_the_state]
    members = {
        **{name: of_the_state[name] for name in public},
        "legal_actions": List(move, "Lowest card or row first. Send one to /resolve as it is."),
        "events": events_field("This call's events, without what the viewer may not know."),
        "text": Nested(ViewText, "Only with a language."),
        "optional": (*base.optional, "text"),
    }
    return schema_class(base.__name__, base.__doc__, base, members)


_VIEWS = {family: _complete_view(family) for family in FAMILIES}


def view_field(doc: str = "") -> Union:
    return Union("View", "game", {game: _VIEWS[family] for game, family in GAMES.items()}, doc)


class Resolution(ResponseSchema):
    """The next state, and how it came about. Only the views are safe to pass on to players."""

    optional = ("views", "spectator_view", "rules")

    state = Union(
        "State",
        "game",
        {game: as_response(family.state_schema) for game, family in GAMES.items()},
        "Complete and canonical. Keep it, and send it back untouched with the next actions.",
    )
    events = events_field("All that happened, in order, secrets included.")
    awaiting = awaiting_field()
    result = result_field()
    views = ByPlayer(view_field(), "Each player's view, if the request asked for views.")
    spectator_view = view_field("What anyone may see, if the request asked for views.")
    rules = text_field("in the answer of /new, how to play this game with these options.")


def _listings(key: str, union_name: str, doc: str) -> List:
    schemas = {game: f.listing_schema for game, f in GAMES.items() if f.listed_under == key}
    return List(Union(union_name, "id", schemas), doc)


class Games(ResponseSchema):
    """The games that this referee knows."""

    games = _listings("games", "Listing", "Those in which it knows every card.")
    tabletop_games = _listings("tabletop_games", "TabletopListing", "Those with unknown hands.")
