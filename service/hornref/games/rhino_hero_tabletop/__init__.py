"""Rhino Hero with real cards: the referee knows only what an onlooker sees."""

from hornref.games import rhino_hero
from hornref.games.rhino_hero.cards import MAX_PLAYERS, MIN_PLAYERS, ROOFS_IN_THE_BOX
from hornref.games.rhino_hero_tabletop import checks, requests, responses, rules, view, words
from hornref.games.rhino_hero_tabletop.state import GAME, Options, State
from hornref.wire.family import Family

FAMILY = Family[State](
    listings=[
        {
            "id": GAME,
            "name": "Rhino Hero with real cards",
            "min_players": MIN_PLAYERS,
            "max_players": MAX_PLAYERS,
            "options": Options().to_json(),
            "roofs": [{"symbol": symbol, "count": n} for symbol, n in ROOFS_IN_THE_BOX.items()],
        }
    ],
    listed_under="tabletop_games",
    rules=rules,
    defects=checks.defects,
    visibility=view,
    words=words.WORDS,
    codes={
        "illegal-action": {
            "wrong_walls": "The foundation, or the last wall, allows only the other number.",
            "symbol_used_up": "All the roofs with that symbol are in the tower.",
            "gift_not_allowed": "The player holds more roofs than there are doubles left.",
            "too_many_symbols": "The player reports more symbols than they hold roofs.",
        },
    },
    setup_schema=requests.RhinoHeroTabletopSetup,
    state_schema=requests.RhinoHeroTabletopStateInput,
    action_schemas=requests.ACTIONS,
    listing_schema=responses.RhinoHeroTabletopListing,
    view_schema=responses.RhinoHeroTabletopView,
    event_schemas={**rhino_hero.FAMILY.event_schemas, **responses.EVENTS},
    bot_view_schema=requests.RhinoHeroTabletopBotView,
    bots={},
    highest_usual_score=rhino_hero.FAMILY.highest_usual_score,
)
