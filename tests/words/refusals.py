"""A request for each thing that a player can get wrong, and what they are told in English."""

import pytest

import hornref
from tests.games.rhino_hero import positions as rhino
from tests.games.rhino_hero_tabletop import positions as real
from tests.games.six_nimmt.positions import choose, play, plays, position
from tests.support.playing import act


def refused(function, request, language):
    with pytest.raises(hornref.Problem) as raised:
        function(request | {"language": language})
    return raised.value.body


def doing(state, *actions):
    return hornref.resolve, {"state": state, "actions": list(actions)}


def starting(game="hornochsen", players=("ann", "bob"), **more):
    return hornref.new, {"game": game, "players": list(players), **more}


def ruling(rows=([10], [20], [30], [40]), cards=(50, 60), **more):
    turn = [{"player": p, "card": c} for p, c in zip(("ann", "bob"), cards, strict=False)]
    return hornref.adjudicate, {"game": "six_nimmt", "rows": list(rows), "plays": turn, **more}


def _new(*arguments, **more):
    return hornref.new(starting(*arguments, **more)[1])["state"]


def _scoring(**heads):
    return {"type": "score_round", "heads": heads}


def _reporting(kind, **more):
    return act(f"report_{kind}", "ann", **more)


SIX, THREE = position(), position(hands="1 50 | 2 60 | 3 70")
UNDEALT = _new(dealer="host")
DRAFT = _new(options={"tactics": True, "draft": True}, seed=1)
TIED = position("10 | 20 | 30 | 40", "15 50 | 60 70", options={"both_ends": True})
RHINO, ROOF_DUE = rhino.position(), rhino.position("1 17 18 | 3 4 | 5 6", **rhino.WALLS_UP)
REAL = _new("rhino_hero_tabletop")
WALLS = _reporting("walls", walls=2)

REFUSALS = [
    (*doing(SIX, play("ann", 7)), "You do not have the 7."),
    (*doing(SIX, play("ann", 105)), "There is no such card in this game."),
    (*doing(SIX, play("ann", "fifty")), "There is no such card in this game."),
    (*doing(SIX, *plays(1, 60), choose("ann", 4)), "There is no such row. Choose one from 1 to 4."),
    (*doing(SIX, *plays(1, 60), choose("bob", 0)), "It is not your turn: we are waiting for ann."),
    (*doing(SIX, *plays(1, 60), play("ann", 50)), "Not now: a row has to be chosen first."),
    (*doing(SIX, choose("ann", 0)), "Not now: it is time to play a card."),
    (*doing(SIX, play("eve", 1)), "You are not playing in this game."),
    (*doing(SIX, play("", 1)), "Every player needs a short name of their own, on one line."),
    (*doing(SIX, act("dance", "ann")), "This game has no such move."),
    (*doing(SIX, play("ann", 1, step=9)), "That was meant for another moment in the game."),
    (*doing(SIX, act("resign", "bob"), play("ann", 1)), "The game is already over."),
    (
        *doing(SIX, play("ann", 1), play("ann", 50)),
        "You have already chosen a card, and cannot swap it.",
    ),
    (
        *doing(THREE, act("resign", "ann"), play("ann", 50)),
        "You have given up, so the referee plays your cards.",
    ),
    (*doing(TIED, *plays(15, 60), choose("ann", 3)), "Your card has to go in row 1 or 2."),
    (*doing(DRAFT, play("ann", 1)), "Not now: the cards are still being picked."),
    (*doing(DRAFT, act("draft", "ann", card=99)), "The 99 is not among those left to pick."),
    (*doing(UNDEALT, play("ann", 1)), "Not yet: the cards have to be dealt first."),
    (
        *doing(UNDEALT, {"type": "deal_cards", "hands": {"ann": [1]}, "rows": SIX["rows"]}),
        "These cards do not make a proper deal.",
    ),
    (*doing(UNDEALT, _scoring(ann=9)), "The heads are still missing for bob."),
    (*doing(UNDEALT, _scoring(ann=9, bob=9, eve=1)), "eve is not playing, and gets no heads."),
    (
        *doing(UNDEALT, _scoring(ann=-1, bob=9)),
        "Give each player's heads as a whole number, 0 or more.",
    ),
    (
        *doing(UNDEALT, _scoring(ann=0, bob=0)),
        "The heads add up to 0, but at this table a round gives 4 to 79. Please count again.",
    ),
    (*starting(players=["ann"]), "It takes at least 2 players."),
    (*starting(players="abcdefghijk"), "There is room for 10 players at most."),
    (
        *starting(players=["ann", "ann"]),
        "Every player needs a short name of their own, on one line.",
    ),
    (*starting(options={"rounds": 0}), "Choose a whole number from 1 to 100."),
    (*starting(options={"draft": True}), "This game cannot be played with these options."),
    (*ruling(cards=(10, 60)), "There is only one 10 in the game."),
    (*ruling(cards=(0, 60)), "There is no such card in this game."),
    (*ruling(rows=([10], [20], [30], [400])), "There is no such card in this game."),
    (
        *ruling(rows=([10], [20], [30], [41, 40])),
        "There must be four rows, each of one to five rising cards.",
    ),
    (*doing(RHINO, rhino.roof("ann", 1)), "Not now: the walls have to go up first."),
    (*doing(ROOF_DUE, act("move_rhino", "ann")), "Not now: a roof has to be laid first."),
    (*doing(ROOF_DUE, rhino.roof("ann", 3)), "You do not have roof 3."),
    (*doing(ROOF_DUE, rhino.roof("ann", 32)), "There is no such roof in this game."),
    (
        *doing(ROOF_DUE, rhino.roof("ann", 17), rhino.roof("ann", 18)),
        "A double may not go on another double.",
    ),
    (
        *doing(rhino.position("17 18 | 3 4", **rhino.WALLS_UP), *[rhino.roof("ann", 17)] * 2),
        "Not now: a roof has to be given for the double first.",
    ),
    (
        *doing(
            REAL, WALLS, _reporting("roof", symbol="rhino"), act("report_walls", "bob", walls=1)
        ),
        "Not now: the rhino has to be moved first.",
    ),
    (*doing(REAL, _reporting("walls", walls=1)), "This floor takes 2 walls."),
    (*doing(REAL, _reporting("walls", walls=3)), "A floor has one wall or two."),
    (*doing(REAL, _reporting("roof", symbol="cow")), "There is no such roof in this game."),
    (
        *doing(REAL, _reporting("symbols", symbols=-1)),
        "Count your roofs that have a symbol, and give that number.",
    ),
    (
        *doing(real.NO_SKIPS_LEFT, real.roof("skip")),
        "Every roof of that kind (skip) is already in the tower.",
    ),
    (*doing(real.on_a_double(0, finished="ann"), real.roof("plain")), "You have no roof left."),
    (
        *doing(real.on_a_double(3), _reporting("gift")),
        "You get a roof only if you hold nothing but doubles.",
    ),
    (*doing(real.TIED, real.count("ann", 5)), "You hold only 4 roofs, so that is too many."),
    (*doing(real.TIED, *[real.count("ann", 1)] * 2), "You have already counted your symbols."),
    (
        *doing(real.TIED, WALLS),
        "Not now: the building is over, and the symbols are being counted.",
    ),
    (
        hornref.analyse,
        {"view": {"game": "hornochsen", "legal_actions": []}},
        "You have nothing to decide right now.",
    ),
    (
        hornref.review,
        {"format": 1, "setup": starting("rhino_hero", seed=1)[1], "player": "ann"},
        "There is no advice for this game.",
    ),
]
