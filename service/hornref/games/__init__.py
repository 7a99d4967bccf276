"""The one table of games. Nothing outside a family's folder branches on a game's name."""

from typing import Any

from hornref.games import rhino_hero, rhino_hero_tabletop, six_nimmt
from hornref.wire.family import Family, Offer, require_one_shape_per_name

FAMILIES: tuple[Family[Any], ...] = (
    six_nimmt.FAMILY,
    rhino_hero.FAMILY,
    rhino_hero_tabletop.FAMILY,
)
require_one_shape_per_name(FAMILIES)

GAMES = {listing["id"]: family for family in FAMILIES for listing in family.listings}


def games_with(offer: Offer) -> list[str]:
    return [game for game, family in GAMES.items() if offer in family.offers]
