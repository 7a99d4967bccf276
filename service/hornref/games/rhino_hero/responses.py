"""What Rhino Hero views, events and listings look like, for openapi.yaml."""

from hornref.games.rhino_hero.requests import (
    RhinoHeroOptionsInput,
    floor_field,
    roof_field,
)
from hornref.wire.fields import Integer, List, Name, Nested, String
from hornref.wire.responses import ListingSchema, ViewSchema, event, hand_field, hand_sizes_field
from hornref.wire.schemas import ResponseSchema, as_response

SYMBOL_NAMES = "plain, reverse, skip, draw, double or rhino."
_DIRECTIONS = "clockwise or counterclockwise."


class RhinoHeroCard(ResponseSchema):
    """A roof."""

    card = roof_field()
    symbol = String(SYMBOL_NAMES)
    walls = Integer(1, 2, "The walls that it calls for. Our assumption: see one_wall_roofs.")


class RhinoHeroListing(ListingSchema):
    """Rhino Hero.

    In its result, a score is roofs left, and the reason is last_roof, collapse, walls_used_up or
    resignation.
    """

    options = Nested(as_response(RhinoHeroOptionsInput), "The defaults.")
    cards = List(Nested(RhinoHeroCard))


def walls_left_field() -> Integer:
    return Integer(doc="The walls that are not yet in the tower.")


class RhinoHeroView(ViewSchema):
    """All that one player, or a spectator, may know of a Rhino Hero table."""

    optional = ("walls_due",)

    hand = hand_field()
    hand_sizes = hand_sizes_field()
    walls_due = Integer(1, 2, "Only in phase place_walls: how many to put up.")
    walls_left = walls_left_field()
    deck_size = Integer(doc="The roofs in the draw pile.")


EVENTS = dict(
    [
        event("rhino_moved", "The rhino went up.", player=Name(), floor=floor_field()),
        event(
            "walls_placed",
            "A new floor got its walls.",
            player=Name(),
            floor=floor_field(),
            walls=Integer(1, 2),
        ),
        event(
            "roof_placed",
            "A roof was laid.",
            player=Name(),
            card=roof_field(),
            floor=floor_field(),
            symbol=String(SYMBOL_NAMES),
        ),
        event(
            "roof_given",
            "A player gave a roof to lay on a double.",
            player=Name(),
            to=Name(),
            card=roof_field(),
        ),
        event(
            "roof_drawn",
            "A player drew the top roof of the pile. Our ruling: at once, before they build.",
            player=Name(),
            card=roof_field("Only that player sees it."),
            optional=("card",),
        ),
        event("turn_skipped", "A player lost their turn.", player=Name()),
        event("direction_changed", "Play turned round.", direction=String(_DIRECTIONS)),
        event("tower_collapsed", "A player toppled the tower.", player=Name()),
    ]
)
