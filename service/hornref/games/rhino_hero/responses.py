"""What Rhino Hero views, events and listings look like, for openapi.yaml."""

from hornref.games.rhino_hero.requests import (
    FloorInput,
    RhinoHeroOptionsInput,
    floor_field,
    roof_field,
)
from hornref.wire.fields import Items, Name, Part, Text, Whole
from hornref.wire.responses import ListingSchema, ViewSchema, event
from hornref.wire.schemas import Open, as_response

_SYMBOLS = "plain, reverse, skip, draw, double or rhino."
_DIRECTIONS = "clockwise or counterclockwise."


class RhinoHeroCard(Open):
    """A roof."""

    card = roof_field()
    symbol = Text(_SYMBOLS)
    walls = Whole(1, 2, "The walls that it calls for. Our assumption: see one_wall_roofs.")


class RhinoHeroListing(ListingSchema):
    """Rhino Hero."""

    options = Part(as_response(RhinoHeroOptionsInput), "The defaults.")
    cards = Items(Part(RhinoHeroCard))


class RhinoHeroView(ViewSchema):
    """All that one player, or a spectator, may know of a Rhino Hero table."""

    options = Part(as_response(RhinoHeroOptionsInput))
    tower = Items(Part(as_response(FloorInput)), "The floors, from the bottom.")
    rhino = floor_field("The floor on whose roof the rhino stands.", allow_none=True)
    active = Name("Whose turn it is.")
    direction = Text(_DIRECTIONS)
    walls_left = Whole(doc="The walls that are not yet in the tower.")
    deck_size = Whole(doc="The roofs in the draw pile.")
    finished = Name("Who has won by their last roof.", allow_none=True)
    collapsed_by = Name("Who toppled the tower.", allow_none=True)


EVENTS = dict(
    [
        event("rhino_moved", "The rhino went up.", player=Name(), floor=floor_field()),
        event(
            "walls_placed",
            "A new floor got its walls.",
            player=Name(),
            floor=floor_field(),
            walls=Whole(1, 2),
        ),
        event(
            "roof_placed",
            "A roof was laid.",
            player=Name(),
            card=roof_field(),
            floor=floor_field(),
            symbol=Text(_SYMBOLS),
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
        event("direction_changed", "Play turned round.", direction=Text(_DIRECTIONS)),
        event("tower_collapsed", "A player toppled the tower.", player=Name()),
    ]
)
