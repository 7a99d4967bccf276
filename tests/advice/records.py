"""Records to review, and what their players saw."""

import random

import hornref
from tests.support.playing import act, resolve


def by_chance(players=3, seed="advice", game="six_nimmt", **options):
    """A record of random moves, and by player and step, the request that a bot would have got."""
    names = [f"p{seat}" for seat in range(players)]
    setup = {"game": game, "players": names, "options": {"rounds": 1, **options}, "seed": seed}
    chance, answer = random.Random(seed), hornref.new({**setup, "views": True})
    actions, histories, requests = [], {name: [] for name in names}, {}
    while answer["result"] is None:
        for name, view in answer["views"].items():
            histories[name] = histories[name] + view["events"]
        name = answer["awaiting"][0]
        view = answer["views"][name]
        requests[name, view["step"]] = {"view": view, "history": histories[name]}
        actions.append(chance.choice(view["legal_actions"]))
        answer = resolve(answer["state"], actions[-1], views=True)
    return {"format": 1, "setup": setup, "actions": actions}, requests


DEAL = {
    "type": "deal_cards",
    "hands": {
        "ann": [3, 18, 27, 36, 49, 58, 64, 72, 91, 102],
        "bob": [9, 21, 25, 42, 47, 61, 70, 83, 86, 97],
        "cy": [14, 16, 29, 38, 45, 52, 67, 75, 89, 100],
    },
    "rows": [[12], [33], [55], [80]],
}
# Ann's 3 fits nowhere. At step 3 she has the choice of a row, and the 55 has seven heads.
LOW_CARD = [
    DEAL,
    act("play", "ann", card=3),
    act("play", "bob", card=83),
    act("play", "cy", card=14),
]
BLUNDER = act("choose_row", "ann", row=2)


def dealt_by_the_host(*actions, **options):
    players = list(DEAL["hands"])
    setup = {"game": "six_nimmt", "players": players, "options": options, "dealer": "host"}
    return {"format": 1, "setup": setup, "actions": list(actions)}


def rounds_of(record, player="ann", **more):
    return hornref.review({**record, "player": player, **more})["rounds"]


def mistaken_steps(record, player="ann", **more):
    return [m["step"] for each in rounds_of(record, player, **more) for m in each["mistakes"]]
