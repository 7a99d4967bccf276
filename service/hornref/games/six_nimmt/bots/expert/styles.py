"""The ways of playing that the expert reckons with, its own later play among them.

A style has a taste, which ranks the cards of a hand, and overlooks each card with some chance.
It plays the best card that it does not overlook, or any card if it overlooks them all.
"""

import json
from functools import lru_cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

import numpy as np

from hornref.games.six_nimmt.batch import NO_FIT
from hornref.games.six_nimmt.bots.expert.tastes import (
    CARD_BITS,
    GAPS,
    LENGTHS,
    Dislikes,
    Taste,
    dislikes_of,
)
from hornref.games.six_nimmt.cards import FULL_ROW

LOWEST, HIGHEST, GREEDY, CAREFUL, CUNNING, FIRST_HABIT = range(6)
"""The tastes. CAREFUL is fitted against random and greedy players, CUNNING against all styles."""
HABIT_COUNT = 60


class Style(NamedTuple):
    taste: int
    overlooks: float
    prior: float
    """How likely the style is before any card is played."""


STYLES = (
    Style(LOWEST, 0.002, 0.02),  # the default move
    Style(LOWEST, 1.0, 0.12),  # random
    Style(HIGHEST, 0.002, 0.01),
    Style(GREEDY, 0.002, 0.2),
    Style(GREEDY, 0.3, 0.03),
    Style(CAREFUL, 0.25, 0.03),
    Style(CAREFUL, 0.5, 0.09),
    Style(CUNNING, 0.25, 0.03),
    Style(CUNNING, 0.5, 0.11),
    *(
        Style(FIRST_HABIT + habit, overlooks, 0.18 / HABIT_COUNT)
        for habit in range(HABIT_COUNT)
        for overlooks in (0.1, 0.45)
    ),
)
DEFAULT_MOVE = 0
TASTE, OVERLOOKS, PRIOR = map(np.array, zip(*STYLES, strict=True))
SIMPLE = TASTE < CAREFUL
"""By style: whether it gives no thought to what the others will play."""
FITTED = (TASTE == CAREFUL) | (TASTE == CUNNING)


def habit(chance: Random) -> Taste:
    """Some rules of thumb, mixed by chance. One of many such mixtures is near most players."""

    def one_of(*weights: float) -> float:
        # Of Random's methods, only this one gives the same numbers in every Python.
        return weights[int(chance.random() * len(weights))]

    for_length, for_a_head = one_of(0, 0, 0.3, 1), one_of(0.3, 1, 3)
    return Taste(
        no_fit=one_of(-4, -2, 0, 3, 10),
        no_fit_heads=for_a_head,
        sixth=one_of(3, 10),
        sixth_heads=for_a_head * one_of(0, 1),
        third=for_length,
        fourth=2 * for_length,
        fifth=3 * for_length,
        row_heads=one_of(0, 0, 0, 0.3),
        small_gap=one_of(0, 0, 3),
        middling_gap=one_of(0, 3, 6),
        wide_gap=one_of(0, 0, 6),
        fifth_gap=one_of(0, 0, 6),
        wide_risk_heads=one_of(0, 0, 1),
        height=one_of(-3, -1, -0.3, 0, 0.3, 1, 3),
        height_squared=one_of(-2, 0, 0, 0, 0, 1),
    )


@lru_cache(maxsize=10)
def dislikes_for(player_count: int, card_count: int) -> Dislikes:
    fitted = json.loads(files(__package__).joinpath("tastes.json").read_bytes())
    nearest = min(fitted, key=lambda count: abs(int(count) - player_count))
    careful, cunning = (Taste(**weights) for weights in fitted[nearest])
    return dislikes_with(careful, cunning, player_count, card_count)


def dislikes_with(careful: Taste, cunning: Taste, player_count: int, card_count: int) -> Dislikes:
    chance = Random(0)
    habits = [habit(chance) for _ in range(HABIT_COUNT)]
    tastes = [Taste(), Taste(height=-1), Taste(), careful, cunning, *habits]
    dislikes = dislikes_of(tastes, player_count, card_count)
    # Greedy goes by one thing after another, which no sum of weights says exactly.
    dislikes.for_head[GREEDY] = ((GAPS == NO_FIT) | (LENGTHS == FULL_ROW)) * 8 * 128 << CARD_BITS
    dislikes.for_slot[GREEDY] = (LENGTHS * 128 + GAPS) << CARD_BITS
    return dislikes
