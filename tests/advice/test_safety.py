"""`safe` is a proof, so it is held to a search of all that the others can do, by the real rules."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

import hornref
from hornref.engine.log import Log
from hornref.engine.loop import advance
from hornref.games.six_nimmt import rules
from hornref.games.six_nimmt.actions import Play
from hornref.referee.requests import RESOLVE_REQUEST
from hornref.wire.schemas import read
from tests.bots.asking import DRAFT, moments, view_of
from tests.support.playing import act, resolve


def small_table(chance, options):
    """Most cards have been taken, so that few are left for the others to hold."""
    players = [f"p{seat}" for seat in range(chance.choice([2, 3, 3, 4, 4, 6, 7]))]
    cards = list(range(1, (10 * len(players) + 4 if options.get("tactics") else 104) + 1))
    chance.shuffle(cards)
    size = 3 if len(players) < 5 else 1
    hands = {player: [cards.pop() for _ in range(size)] for player in players}
    deck = [cards.pop() for _ in range(0 if options.get("tactics") else 3)]
    # Rows of neighbours leave room at both ends, and scattered ones overlap.
    if chance.random() < 0.5:
        cards.sort()
    rows = []
    for left in range(3, -1, -1):
        length = min(chance.randint(1, 5), len(cards) - left)
        start = chance.randrange(len(cards) - length + 1)
        rows.append(sorted(cards.pop(start) for _ in range(length)))
    table = {"players": players, "hands": hands, "deck": deck, "rows": rows, "taken": {"p0": cards}}
    return resolve({"game": "hornochsen", "options": options, **table})["state"]


def can_take(state, card):
    """Whether any cards of the others, and any choices of rows, make p0's card take a row."""
    start = read(RESOLVE_REQUEST, {"state": state})["state"]
    hands = [state["hands"][player] for player in start.players[1:]]
    unseen = state["deck"] + [card for hand in hands for card in hand]
    turns = product(*hands) if start.options.draft else combinations(unseen, len(hands))
    for theirs in turns:
        plays = dict(zip(start.players, [card, *theirs], strict=True))
        # A second card keeps the round from ending.
        table = replace(start, hands={player: [each, 0] for player, each in plays.items()})
        if leads_to_a_row(table, [Play(*play) for play in plays.items()]):
            return True
    return False


def leads_to_a_row(before, actions):
    state = replace(
        before,
        rows=[row.copy() for row in before.rows],
        taken={player: [] for player in before.players},
        scores=before.scores.copy(),
        chosen={},
        hands={player: hand.copy() for player, hand in before.hands.items()},
        revealed=before.revealed.copy(),
    )
    advance(rules, state, actions, Log())
    if state.taken["p0"] or state.phase != "choose_row":
        return bool(state.taken["p0"])
    choices = rules.legal_moves(state, *rules.awaiting(state))
    return any(leads_to_a_row(state, [choice]) for choice in choices)


def searched(states):
    """How many moves are marked safe, can take a row, or are missed."""
    found = Counter()
    for state in states:
        for move in hornref.analyse({"view": resolve(state, views=True)["views"]["p0"]})["moves"]:
            takes = can_take(state, move["action"]["card"])
            assert not (takes and move["safe"]), (state, move)
            assert takes or move["take_chance"] == 0, (state, move)
            found["takes" if takes else "marked" if move["safe"] else "missed"] += 1
    return found


@pytest.mark.parametrize("both_ends", [False, True])
@pytest.mark.parametrize("row_choice", ["player", "cheapest"])
@pytest.mark.parametrize("cards", [{}, {"tactics": True}, DRAFT], ids=["all", "tactics", "draft"])
def test_a_safe_card_never_takes_a_row(cards, row_choice, both_ends):
    options = {**cards, "row_choice": row_choice, "both_ends": both_ends}
    chance = random.Random(str(options))
    found = searched(small_table(chance, options) for _ in range(30))
    assert min(found["marked"], found["takes"]) >= 10
    if not both_ends and not cards:
        assert found["marked"] >= 9 * found["missed"]


def test_nine_in_ten_safe_cards_of_real_games_are_marked():
    games = [moments(players=2, seed=seed) for seed in range(2)]
    states = [s for game in games for s, request in game if request["view"]["player"] == "p0"]
    found = searched(state for state in states if state["phase"] == "play")
    assert found["marked"] >= max(30, 9 * found["missed"])


def test_a_low_card_can_take_the_row_first_and_leave_a_full_one():
    rows = [[5], [24, 26, 32, 43, 54], [73, 79, 84], [1, 19]]
    (move,) = hornref.analyse({"view": view_of([92], rows), "language": "en"})["moves"]
    assert not move["safe"]
    assert "a low card could take that row first" in move["text"]

    hands = {"ann": [92], "bob": [2]}
    state = {"game": "hornochsen", "players": list(hands), "rows": rows, "hands": hands}
    turn = act("play", "ann", card=92), act("play", "bob", card=2), act("choose_row", "bob", row=2)
    assert resolve(state, *turn)["state"]["scores"]["ann"] > 0


def test_a_choice_of_rows_is_safe_just_if_it_takes_nothing():
    chance, found = random.Random("rows"), Counter()
    while min(found[True], found[False]) < 10:
        state = small_table(chance, {"tactics": True, "both_ends": chance.random() < 0.9})
        plays = [act("play", p, card=chance.choice(hand)) for p, hand in state["hands"].items()]
        paused = resolve(state, *plays, views=True)
        if paused["state"]["phase"] != "choose_row":
            continue
        (player,) = paused["awaiting"]
        for move in hornref.analyse({"view": paused["views"][player]})["moves"]:
            takes = resolve(paused["state"], move["action"])["events"][0]["type"] == "row_taken"
            assert (move["safe"], move["take_chance"]) == (not takes, takes)
            found[takes] += 1
