"""What the views, events and listing of a real table look like, for openapi.yaml."""

from hornref.games.rhino_hero import responses as dealt
from hornref.games.rhino_hero.requests import floor_field
from hornref.games.rhino_hero_tabletop.requests import RhinoHeroTabletopOptionsInput
from hornref.wire.fields import Integer, List, Name, Nested, String
from hornref.wire.responses import ListingSchema, ViewSchema, event
from hornref.wire.schemas import ResponseSchema, as_response


class RoofKind(ResponseSchema):
    """The roofs in the box that show one symbol."""

    symbol = String(dealt.SYMBOL_NAMES)
    count = Integer(1)


class RhinoHeroTabletopListing(ListingSchema):
    """Rhino Hero with real cards. Its results are those of rhino_hero."""

    options = Nested(as_response(RhinoHeroTabletopOptionsInput), "The defaults.")
    roofs = List(Nested(RoofKind))


class RhinoHeroTabletopView(ViewSchema):
    """A real Rhino Hero table. Its legal actions are all that could have happened there."""

    optional = ("giver",)

    walls_left = dealt.walls_left_field()
    giver = Name("Only in phase second_roof: who would give the active player a roof.")


# The others are those of rhino_hero.
EVENTS = dict(
    [
        event(
            "roof_reported",
            "A roof was laid at a real table.",
            player=Name(),
            floor=floor_field(),
            symbol=String(dealt.SYMBOL_NAMES),
        ),
        event(
            "gift_reported",
            "At a real table, a player gave a roof to lay on a double.",
            player=Name(),
            to=Name(),
        ),
        event(
            "symbols_reported",
            "A tied player counted the symbols on their roofs.",
            player=Name(),
            symbols=Integer(),
        ),
    ]
)
