"""The one table of games. Nothing outside a family's folder branches on a game's name."""

from typing import Any

from hornref.games import rhino_hero, six_nimmt
from hornref.wire.family import Family

FAMILIES: tuple[Family[Any], ...] = (
    six_nimmt.FAMILY,
    rhino_hero.FAMILY,
)

GAMES = {listing["id"]: family for family in FAMILIES for listing in family.listings}
