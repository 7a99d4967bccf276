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
from hornref.wire.fields import Items, Name, Part, Text, Whole
from hornref.wire.responses import ListingSchema, ViewSchema, event
from hornref.wire.schemas import Open, as_response


class SixNimmtCard(Open):
    """A card, and the penalty points on it."""

    card = card_field()
    heads = Whole(1)


class SixNimmtListing(ListingSchema):
    """A game of the 6 nimmt! family."""

    options = Part(as_response(SixNimmtOptionsInput), "The defaults.")
    cards = Items(Part(SixNimmtCard))


class SixNimmtView(ViewSchema):
    """All that one player, or a spectator, may know of a 6 nimmt! table."""

    optional = ("deck", "open_hands")

    options = Part(as_response(SixNimmtOptionsInput))
    round = Whole(1, doc="Counted from 1.")
    rows = rows_field("Empty until the round's cards are dealt or drafted.")
    revealed = Items(Part(as_response(RevealedCardInput)), "Cards that wait to be placed.")
    taken = piles_field("The cards that each player took this round.")
    scores = scores_field("Running totals, this round included.")
    round_scores = Items(scores_field(), "The heads of each finished round.")
    resigned = Items(Name(), "Who has resigned.")
    chosen_card = card_field("The viewer's own secret choice.", allow_none=True)
    deck = cards_field("Only with the option draft: the cards left to pick.")
    open_hands = piles_field("Only with the option draft: every hand.")


EVENTS = dict(
    [
        event("round_started", "A round began. Its deal or draft follows.", round=Whole(1)),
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
            plays=Items(Part(as_response(RevealedCardInput)), "Lowest first."),
        ),
        event(
            "row_taken",
            "A player took a row. Their card then starts it anew.",
            player=Name(),
            row=row_field(),
            cards=cards_field(),
            heads=Whole(1),
            reason=Text("sixth_card or no_fit."),
        ),
        event(
            "card_placed",
            "A revealed card went to its row.",
            player=Name(),
            card=card_field(),
            row=row_field(),
            side=Text("right, or with both_ends also left. A card that starts a row has right."),
        ),
        event("player_resigned", "A player gave up.", player=Name()),
        event(
            "round_ended",
            "The hands are empty.",
            round=Whole(1),
            round_score=scores_field("The heads of this round."),
            scores=scores_field("The totals."),
        ),
    ]
)
