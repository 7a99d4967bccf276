"""6 nimmt!, also known as Hornochsen and Haudegen."""

from hornref.games.six_nimmt import advice, bots, checks, requests, responses, rules, view, words
from hornref.games.six_nimmt.cards import HEADS, MAX_PLAYERS, MIN_PLAYERS
from hornref.games.six_nimmt.options import DEFAULTS, NAMES, highest_usual_score, score_to_pass
from hornref.games.six_nimmt.state import State
from hornref.wire.family import Family, Offer

FAMILY = Family[State](
    listings=[
        {
            "id": game,
            "name": NAMES[game],
            "min_players": MIN_PLAYERS,
            "max_players": MAX_PLAYERS,
            "options": options.to_json(),
            "cards": [{"card": card, "heads": heads} for card, heads in HEADS.items()],
        }
        for game, options in DEFAULTS.items()
    ],
    offers=Offer.TIMEOUTS | Offer.BOT_TOURNAMENTS | Offer.ONLINE_TABLE | Offer.TOTAL_SCORES,
    rules=rules,
    defects=checks.defects,
    visibility=view,
    words=words.WORDS,
    codes={
        "invalid-state": {
            "unknown_card": "With tactics, a card is above 10n+4.",
            "invalid_row": "There are not four ascending rows of 1 to 5 cards.",
            "uneven_hands": "The hands differ in size, other than as a draft leaves them.",
            "invalid_choice": "A chosen card is not in its hand, or revealed is out of order.",
            "invalid_score": "A score is below its pile's heads, or a round lacks a score.",
        },
        "illegal-action": {
            "already_chosen": "The player has a card for this turn and may not change it.",
            "card_not_available": "The card is not left to pick in the draft.",
            "invalid_score": "A scored round has the wrong players, or a total that cannot be.",
            "row_not_allowed": "With both_ends, the row is not one of the two that are tied.",
        },
    },
    setup_schema=requests.SixNimmtSetup,
    state_schema=requests.SixNimmtStateInput,
    action_schemas=requests.ACTIONS,
    listing_schema=responses.SixNimmtListing,
    view_schema=responses.SixNimmtView,
    event_schemas=responses.EVENTS,
    bot_view_schema=bots.SixNimmtBotView,
    bots=bots.BOTS,
    adviser=advice.ADVISER,
    highest_usual_score=highest_usual_score,
    score_to_pass=score_to_pass,
)
