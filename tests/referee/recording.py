"""Records of games, kept as a host would keep them."""

import random

import hornref
from tests.games.kits import KIT_OF
from tests.support.playing import resolve


def record_of(game="hornochsen", players=("ann", "bob", "cy"), **setup):
    """A game of random legal moves, played to its end one request at a time."""
    if setup.get("dealer") != "host":
        setup.setdefault("seed", "a record")
    setup = {"game": game, "players": list(players), **setup}
    rng, actions = random.Random(1), []
    answer = hornref.new({**setup, "views": True})
    setup["options"] = answer["state"]["options"]
    while not answer["result"]:
        if answer["awaiting"]:
            actions.append(rng.choice(answer["views"][answer["awaiting"][0]]["legal_actions"]))
        else:
            actions.append(KIT_OF[game].deal(answer["state"], rng))
        answer = resolve(answer["state"], actions[-1], views=True)
    return {
        "format": 1,
        "setup": setup,
        "actions": actions,
        "result": answer["result"],
        "commitment": answer["spectator_view"]["commitment"],
    }
