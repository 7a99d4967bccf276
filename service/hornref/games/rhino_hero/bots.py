"""Steady hands decide Rhino Hero, so it has no bots but the one that plays every game."""

from hornref.games.rhino_hero.options import GAME
from hornref.games.rhino_hero.requests import ACTIONS
from hornref.wire.bots import BotViewSchema, legal_actions_field
from hornref.wire.requests import game_field


class RhinoHeroBotView(BotViewSchema):
    """A player's Rhino Hero view, as the referee gave it. The bots read only these keys."""

    game = game_field([GAME])
    legal_actions = legal_actions_field("RhinoHeroOfferedAction", ACTIONS)
