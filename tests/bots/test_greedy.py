import pytest

from tests.bots.asking import ask, view_of
from tests.support.playing import act, resolve


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        pytest.param([5, 25, 79], 79, id="a free card before any that takes a row"),
        pytest.param([5, 25], 5, id="the fewest heads"),
        pytest.param([56, 99], 99, id="then the shortest row"),
        pytest.param([19, 82, 90], 82, id="then the smallest gap"),
        pytest.param([12, 82], 12, id="then the lowest card"),
    ],
)
def test_greedy_plays(hand, card):
    assert ask("greedy", view_of(hand))["card"] == card


def test_greedy_sees_the_front_of_a_row_with_both_ends():
    assert ask("greedy", view_of([9, 85]))["card"] == 85
    assert ask("greedy", view_of([9, 85], options={"both_ends": True}))["card"] == 9


def test_a_card_between_two_rows_is_judged_by_the_row_that_greedy_would_choose():
    # The 43 is as close to the 33 as to the 53. The 7 joins a row of two, with a smaller gap.
    for rows, card in ([[32, 33], [53]], 7), ([[53], [32, 33]], 43):
        view = view_of([7, 43], [*rows, [2, 4], [90]], options={"both_ends": True})
        assert ask("greedy", view)["card"] == card


def test_a_card_that_fits_nowhere_has_the_widest_gap():
    # Either card takes the five cards of row 0.
    assert ask("greedy", view_of([1, 49], [[2, 3, 4, 6, 7], [55], [66], [77]]))["card"] == 49


@pytest.mark.parametrize(
    ("rows", "card", "both_ends", "row"),
    [
        ([[10], [22], [31], [41]], 2, False, 2),
        ([[10, 11, 12, 13, 14], [18], [31], [41]], 16, True, 1),
    ],
)
def test_greedy_chooses_the_cheapest_row(rows, card, both_ends, row):
    state = {
        "game": "hornochsen",
        "options": {"both_ends": both_ends},
        "players": ["ann", "bob"],
        "rows": rows,
        "hands": {"ann": [card], "bob": [99]},
    }
    paused = resolve(state, act("play", "ann", card=card), act("timeout", "bob"), views=True)
    assert ask("greedy", paused["views"]["ann"])["row"] == row
