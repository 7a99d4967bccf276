"""Real requests for the bots, and short ways to ask."""

import random
from functools import cache

import pytest

import hornref
from hornref.referee import bots
from tests.support.playing import act, resolve

ROWS = [[10], [20, 21, 22, 23, 24], [50, 55], [80]]
DRAFT = {"tactics": True, "draft": True}


def view_of(hand, rows=ROWS, others=None, **state):
    """ann's view of a hand-written table. By default bob holds the highest cards left."""
    free = [card for card in range(104, 0, -1) if not any(card in p for p in [hand, *rows])]
    hands = {"ann": hand, **(others or {"bob": free[: len(hand)]})}
    state = {"game": "hornochsen", "players": list(hands), "rows": rows, "hands": hands, **state}
    return resolve(state, views=True)["views"]["ann"]


def ask(bot, view, **more):
    return bots.answer(bot, {"view": view, **more})["action"]


def faults(bot, request):
    with pytest.raises(hornref.Problem) as raised:
        bots.answer(bot, request)
    problem = raised.value.body
    return [(problem["status"], error["code"], error["pointer"]) for error in problem["errors"]]


def moments(game="hornochsen", players=4, options=None, seed="bots", seated=None, resign_at=None):
    """Plays a game, and yields the state and the request of each decision.

    `seated` maps players to bots. The others move by chance.
    """
    names = [f"p{seat}" for seat in range(players)]
    chance = random.Random(seed)
    setup = {"game": game, "players": names, "options": options, "seed": seed, "views": True}
    answer = hornref.new(setup)
    histories = {name: [] for name in names}
    while answer["result"] is None:
        state, views, actions = answer["state"], answer["views"], []
        for name in names:
            histories[name] = histories[name] + views[name]["events"]
        for name in answer["awaiting"]:
            request = {"view": views[name], "history": histories[name]}
            yield state, request
            if bot := (seated or {}).get(name):
                actions.append(bots.answer(bot, request)["action"])
            else:
                actions.append(chance.choice(views[name]["legal_actions"]))
        if state["step"] == resign_at:
            actions.append(act("resign", names[-1]))
        answer = resolve(state, *actions, views=True)


@cache
def samples():
    """6 nimmt! requests of every phase and option. Callers must not change them."""
    games = [
        moments(players=2, options={"both_ends": True}),
        moments(players=3, options=DRAFT, resign_at=33),
        moments("haudegen", options={"max_score": 10}),
        moments(players=10),
    ]
    requests = [request for game in games for _, request in game]
    return requests[::9] + [r for r in requests if r["view"]["phase"] == "choose_row"][::3]
