"""What 6 nimmt! views, events and listings look like, for openapi.yaml."""

from hornref.games.six_nimmt.requests import (
    RevealedCardInput,
    SixNimmtOptionsInput,
    card_field,
    cards_field,
    piles_field,
    row_field,
    rows_field,
    scores_field,
)
from hornref.wire.fields import Integer, List, Name, Nested, String
from hornref.wire.responses import ListingSchema, ViewSchema, event, hand_field, hand_sizes_field
from hornref.wire.schemas import ResponseSchema, as_response


class SixNimmtCard(ResponseSchema):
    """A card, and the penalty points on it."""

    card = card_field()
    heads = Integer(1)


class SixNimmtListing(ListingSchema):
    """A game of the 6 nimmt! family.

    In its result, a score is heads, and the reason is rounds, max_score or resignation.
    """

    options = Nested(as_response(SixNimmtOptionsInput), "The defaults.")
    cards = List(Nested(SixNimmtCard))


class RowCost(ResponseSchema):
    """A row that may be chosen."""

    row = row_field()
    heads = Integer(doc="What choosing it would take: 0 for a free place.")


def row_costs_field() -> List:
    return List(Nested(RowCost), "Only while a row is being chosen: the rows on offer.")


class SixNimmtView(ViewSchema):
    """All that one player, or a spectator, may know of a 6 nimmt! table."""

    optional = ("row_costs", "deck", "open_hands")

    hand = hand_field()
    hand_sizes = hand_sizes_field()
    row_heads = List(Integer(1), "The heads in each row.")
    row_costs = row_costs_field()
    chosen_card = card_field("The viewer's own secret choice.", allow_none=True)
    deck = cards_field("Only with the option draft: the cards left to pick.")
    open_hands = piles_field("Only with the option draft: every hand.")


EVENTS = dict(
    [
        event("round_started", "A round began. Its deal or draft follows.", round=Integer(1)),
        event("card_drafted", "A player picked a card.", player=Name(), card=card_field()),
        event("rows_started", "Four cards started the rows.", rows=rows_field("One card each.")),
        event(
            "card_chosen",
            "A player chose a card, or changed it.",
            player=Name(),
            card=card_field("Only that player sees it."),
            optional=("card",),
        ),
        event(
            "cards_revealed",
            "All have chosen.",
            plays=List(Nested(as_response(RevealedCardInput)), "Lowest first."),
        ),
        event(
            "row_taken",
            "A player took a row. Their card then starts it anew.",
            player=Name(),
            row=row_field(),
            cards=cards_field(),
            heads=Integer(1),
            reason=String("sixth_card or no_fit."),
        ),
        event(
            "card_placed",
            "A revealed card went to its row.",
            player=Name(),
            card=card_field(),
            row=row_field(),
            side=String("right, or with both_ends also left. A card that starts a row has right."),
        ),
        event(
            "round_ended",
            "The hands are empty, or the host has scored the round.",
            round=Integer(1),
            round_score=scores_field("The heads of this round."),
            scores=scores_field("The totals."),
        ),
    ]
)
