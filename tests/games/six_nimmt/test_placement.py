"""Where a card goes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornref
from tests.games.six_nimmt import naive
from tests.games.six_nimmt.positions import (
    NAMES,
    TENS,
    choose,
    heads_taken,
    last_turn,
    piles,
    play,
    position,
)
from tests.games.strategies import rngs, take
from tests.support.playing import act, events_of, faults, refusal, resolve

BOTH_ENDS = {"both_ends": True}

# fmt: off
TURNS = {
    # rule: (rows before, cards played, rows chosen, rows after, heads taken)
    "a card goes behind the highest end below it":
        (TENS, [29, 50], [], "10 | 20 29 | 30 | 40 50", [0, 0]),
    "the order of the rows does not matter":
        ("40 | 10 | 30 | 20", [29, 50], [], "40 50 | 10 | 30 | 20 29", [0, 0]),
    "only the end of a row counts":
        ("10 60 | 20 | 30 | 40", [11, 61], [("ann", 1)], "10 60 61 | 11 | 30 | 40", [3, 0]),
    "cards are placed lowest first":
        (TENS, [25, 22], [], "10 | 20 22 25 | 30 | 40", [0, 0]),
    "a fifth card is free":
        ("1 2 3 4 | 20 | 30 | 40", [5, 41], [], "1 2 3 4 5 | 20 | 30 | 40 41", [0, 0]),
    "a sixth card takes the five and starts the row":
        ("1 2 3 4 5 | 20 | 30 | 40", [6, 41], [], "6 | 20 | 30 | 40 41", [6, 0]),
    "each card meets the rows as they then stand":
        ("12 14 15 | 37 | 43 44 | 58 61", [21, 26, 30, 36], [],
         "30 36 | 37 | 43 44 | 58 61", [0, 0, 6, 0]),
    "a card below all ends takes any row":
        ("10 | 20 | 55 | 40", [2, 41], [("ann", 2)], "10 | 20 | 2 | 40 41", [7, 0]),
    "the chosen row changes where later cards go":
        (TENS, [2, 41], [("ann", 3)], "10 | 20 | 30 41 | 2", [3, 0]),
    "a second low card follows the first":
        (TENS, [3, 2], [("bob", 0)], "2 3 | 20 | 30 | 40", [0, 3]),
}

TURNS_AT_BOTH_ENDS = {
    "a card goes in front of a row if that end is nearer":
        (TENS, [19, 8], [], "8 10 | 19 20 | 30 | 40", [0, 0]),
    "a card goes behind a row if that end is nearer":
        (TENS, [21, 99], [], "10 | 20 21 | 30 | 40 99", [0, 0]),
    "a sixth card in front takes the five":
        ("10 | 21 23 24 26 27 | 60 | 70", [19, 71], [], "10 | 19 | 60 | 70 71", [5, 0]),
    "at equal differences the player may go behind":
        (TENS, [25, 99], [("ann", 1)], "10 | 20 25 | 30 | 40 99", [0, 0]),
    "at equal differences the player may go in front":
        (TENS, [25, 99], [("ann", 2)], "10 | 20 | 25 30 | 40 99", [0, 0]),
    "a card inside every row takes any row":
        ("1 91 | 2 92 | 3 93 | 4 94", [50, 99], [("ann", 1)], "1 91 | 50 | 3 93 | 4 94 99", [2, 0]),
    "a turn can pause more than once":
        (TENS, [15, 35], [("ann", 0), ("bob", 3)], "10 15 | 20 | 30 | 35 40", [0, 0]),
}

CHEAPEST = {
    # rule: (rows, card, options, the row it goes to)
    "the fewest heads, not the fewest cards": ("55 | 21 23 | 30 | 40", 2, {}, 1),
    "ties go to the first row": ("10 | 21 | 31 | 40", 2, {}, 1),
    "a tied end that takes nothing costs nothing": ("1 2 3 4 6 | 10 | 60 | 70", 8, BOTH_ENDS, 1),
    "two free ends go to the first row": ("55 | 10 | 60 | 6", 8, BOTH_ENDS, 1),
}
# fmt: on


@pytest.mark.parametrize("rule", [*TURNS, *TURNS_AT_BOTH_ENDS])
def test_turn(rule):
    before, cards, choices, after, heads = (TURNS | TURNS_AT_BOTH_ENDS)[rule]
    options = {"both_ends": rule in TURNS_AT_BOTH_ENDS}
    answer = last_turn(before, cards, *(choose(*choice) for choice in choices), options=options)
    assert (answer["state"]["rows"], heads_taken(answer)) == (piles(after), heads)


@pytest.mark.parametrize("rule", CHEAPEST)
def test_the_default_row_is_the_cheapest(rule):
    rows, card, options, expected = CHEAPEST[rule]
    by_option = last_turn(rows, [card, 99], options={**options, "row_choice": "cheapest"})
    by_time_out = last_turn(rows, [card, 99], act("timeout", "ann"), options=options)
    assert events_of(by_option, "card_placed")[0]["row"] == expected
    assert events_of(by_time_out, "card_placed")[0]["row"] == expected
    assert (by_option["state"]["step"], by_time_out["state"]["step"]) == (2, 3)


def test_the_heads_on_the_cards():
    heads = {card["card"]: card["heads"] for card in hornref.list_games()["games"][0]["cards"]}
    assert [heads[card] for card in (55, 11, 99, 10, 100, 5, 95, 1, 104)] == [
        7,
        5,
        5,
        3,
        3,
        2,
        2,
        1,
        1,
    ]
    assert heads == {card: naive.heads([card]) for card in range(1, 105)}
    assert sum(heads.values()) == 171


def test_the_choice_of_a_row_comes_after_the_reveal():
    answer = last_turn(TENS, [50, 2])
    assert (answer["state"]["phase"], answer["awaiting"]) == ("choose_row", ["bob"])
    view = answer["views"]["bob"]
    assert view["revealed"] == [{"player": "bob", "card": 2}, {"player": "ann", "card": 50}]
    assert view["legal_actions"] == [choose("bob", row, step=2) for row in range(4)]


def test_a_tie_allows_only_its_two_rows():
    paused = last_turn(TENS, [25, 99], options=BOTH_ENDS)
    assert [action["row"] for action in paused["views"]["ann"]["legal_actions"]] == [1, 2]
    assert faults(paused["state"], choose("ann", 0)) == [(422, "row_not_allowed", "/actions/0/row")]


def test_a_refusal_does_not_name_a_card_whose_reveal_it_undoes():
    state = position(hands="5 15 | 50 77", options=BOTH_ENDS, chosen={"ann": 15})
    problem = refusal(state, play("bob", 50), choose("ann", 3))
    assert problem["detail"] == "That card goes to row 0 or 1, not 3."


@settings(max_examples=settings.default.max_examples * 4)
@given(rng=rngs, both_ends=st.booleans(), highest=st.sampled_from([25, 40, 104]))
def test_a_turn_agrees_with_the_naive_rules(rng, both_ends, highest):
    # Few cards crowd the rows, which makes ties and cards that fit nowhere common.
    deck = rng.sample(range(1, highest + 1), 25)
    rows = [sorted(take(deck, rng.randint(1, 5))) for _ in range(4)]
    cards, heads = take(deck, 5), {}
    written = "|".join(" ".join(map(str, row)) for row in rows)
    answer = last_turn(written, cards, options={"both_ends": both_ends})

    for card, player in sorted(zip(cards, NAMES, strict=True)):
        allowed = naive.allowed_rows(rows, card, both_ends)
        row = rng.choice(allowed)
        if len(allowed) > 1:
            offered = answer["views"][player]["legal_actions"]
            assert [action["row"] for action in offered] == allowed
            answer = resolve(answer["state"], choose(player, row), views=True)
        rows, taken = naive.place(rows, card, row, both_ends)
        heads[player] = naive.heads(taken)
    assert (answer["state"]["rows"], answer["state"]["scores"]) == (rows, heads)
