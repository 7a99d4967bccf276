"""6 nimmt! positions, written the way they lie: "10 | 20 21 | 30 | 40"."""

from tests.support.playing import act, resolve

NAMES = ["ann", "bob", "cy", "dee", "eve"]
TENS = "10 | 20 | 30 | 40"


def piles(text):
    return [[int(card) for card in pile.split()] for pile in text.split("|")]


def position(rows=TENS, hands="1 50 | 2 60", game="hornochsen", **more):
    hands = dict(zip(NAMES, piles(hands), strict=False))
    rows = piles(rows) if rows else []
    return {"game": game, "players": list(hands), "rows": rows, "hands": hands, **more}


def play(player, card, **more):
    return act("play", player, card=card, **more)


def plays(*cards):
    return [play(player, card) for player, card in zip(NAMES, cards, strict=False)]


def choose(player, row, **more):
    return act("choose_row", player, row=row, **more)


def last_turn(rows, cards, *then, **more):
    """Each player plays their last card."""
    state = position(rows, "|".join(map(str, cards)), **more)
    return resolve(state, *plays(*cards), *then, views=True)


def heads_taken(answer):
    return list(answer["state"]["scores"].values())
