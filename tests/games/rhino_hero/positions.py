"""Rhino Hero positions, written briefly. Roofs: 1-7 plain, 8-10 reverse, 11-13 skip, 14-16 draw,
17-19 double, 20-31 rhino. The multiples of 3 show one wall."""

from tests.support.playing import act, resolve

NAMES = ["ann", "bob", "cy", "dee", "eve"]
WALLS_UP = {"phase": "place_roof", "tower": [{"walls": 2, "roofs": []}]}


def position(hands="1 2 | 3 4 | 5 6", **more):
    piles = [[int(roof) for roof in pile.split()] for pile in hands.split("|")]
    hands = dict(zip(NAMES, piles, strict=False))
    return {"game": "rhino_hero", "players": list(hands), "hands": hands, **more}


def floors(*written):
    """Each floor as its walls, then its roofs."""
    return [{"walls": walls, "roofs": roofs} for walls, *roofs in written]


def roof(player, card):
    return act("place_roof", player, card=card)


def give(player, card):
    return act("give_roof", player, card=card)


def lay(card, hands, *then, **more):
    """Ann's walls stand, and she lays this roof on them."""
    return resolve(position(hands, **WALLS_UP, **more), roof("ann", card), *then, views=True)
