"""Rhino Hero. The referee rules on the cards; the host reports whether the tower stands."""

from hornref.games.rhino_hero import bots, checks, requests, responses, rules, view, words
from hornref.games.rhino_hero.cards import MAX_PLAYERS, MIN_PLAYERS, SYMBOLS, most_roofs_left
from hornref.games.rhino_hero.options import GAME, Options
from hornref.games.rhino_hero.state import State
from hornref.wire.family import Family, Offer

FAMILY = Family[State](
    listings=[
        {
            "id": GAME,
            "name": "Rhino Hero",
            "min_players": MIN_PLAYERS,
            "max_players": MAX_PLAYERS,
            "options": Options().to_json(),
            "cards": [
                {"card": roof, "symbol": symbol, "walls": Options().walls_shown(roof)}
                for roof, symbol in SYMBOLS.items()
            ],
        }
    ],
    offers=Offer.TIMEOUTS,
    rules=rules,
    defects=checks.defects,
    visibility=view,
    words=words.WORDS,
    codes={
        "invalid-state": {
            "invalid_tower": "The walls, the roofs or the rhino stand against the rules.",
        },
        "illegal-action": {"double_on_double": "A double roof may not be laid on a double."},
    },
    setup_schema=requests.RhinoHeroSetup,
    state_schema=requests.RhinoHeroStateInput,
    action_schemas=requests.ACTIONS,
    listing_schema=responses.RhinoHeroListing,
    view_schema=responses.RhinoHeroView,
    event_schemas=responses.EVENTS,
    bot_view_schema=bots.RhinoHeroBotView,
    bots={},
    highest_usual_score=most_roofs_left,
)
