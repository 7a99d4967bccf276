"""Records to give to the coach, and the calls that a page makes with them."""

import json

from hornref.referee.live_game import LiveGame

A_BAD_START = {
    "format": 1,
    "setup": {"game": "hornochsen", "players": ["Ann", "Bob"], "seed": 32},
    "actions": [
        {"type": "play", "player": "Ann", "card": 6},
        {"type": "play", "player": "Bob", "card": 102},
        {"type": "choose_row", "player": "Ann", "row": 1},
    ],
}
"""Ann's card is a mistake, and Bob's is none."""

A_DEAR_ROW = {
    "format": 1,
    "setup": {"game": "hornochsen", "players": ["Ann", "Bob"], "dealer": "host"},
    "actions": [
        {
            "type": "deal_cards",
            "hands": {
                "Ann": [3, 18, 27, 36, 49, 58, 64, 72, 91, 102],
                "Bob": [9, 21, 25, 42, 47, 61, 70, 83, 86, 97],
            },
            "rows": [[12], [33], [55], [80]],
        },
        {"type": "timeout", "player": "Ann"},
        {"type": "play", "player": "Bob", "card": 83},
        {"type": "choose_row", "player": "Ann", "row": 2},
    ],
}
"""Ann takes the 55 where she could have had the 12."""

A_SCORE_PAD = {
    "format": 1,
    "setup": {"game": "six_nimmt", "players": ["Ann", "Bob"], "dealer": "host"},
    "actions": [{"type": "score_round", "step": 1, "heads": {"Ann": 5, "Bob": 12}}],
}
RHINO_HERO = {
    "format": 1,
    "setup": {"game": "rhino_hero", "players": ["Ann", "Bob"], "seed": 1},
    "actions": [],
}
ILLEGAL = {**A_BAD_START, "actions": [*A_BAD_START["actions"][:1]] * 2}


def careless_game(players=("Ann", "Bob"), seed="careless", **options):
    """Everyone makes the first legal move, which is often a mistake."""
    setup = {"game": "six_nimmt", "players": list(players), "options": options, "seed": seed}
    game, actions = LiveGame(setup), []
    while not game.public["result"]:
        moves = [game.views[player]["legal_actions"][0] for player in game.public["awaiting"]]
        actions += moves
        game.apply(moves)
    return {"format": 1, "setup": setup, "actions": actions}


def send(person, path, record, **options):
    content = record if isinstance(record, bytes) else json.dumps(record)
    return person.http.post(f"/api/record/{path}", content=content, **options)
