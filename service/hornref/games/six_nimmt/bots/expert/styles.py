"""The ways of playing that the expert reckons with, its own later play among them.

A style has a taste, which ranks the cards of a hand, and overlooks each card with some chance.
It plays the best card that it does not overlook, or any card if it overlooks them all.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from hornref.games.six_nimmt.batch import NO_FIT, SITUATIONS, Array, unpack
from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW

CAREFUL, GREEDY, LOWEST, HIGHEST = range(4)

CARD_BITS = 7
CARD_MASK = (1 << CARD_BITS) - 1
OVERLOOKED = 1 << 29
"""Above every dislike."""


class Style(NamedTuple):
    taste: int
    overlooks: float
    prior: float
    """How likely the style is before any card is played."""


STYLES = (
    Style(LOWEST, 1.0, 0.25),  # random
    Style(GREEDY, 0.002, 0.25),
    Style(GREEDY, 0.3, 0.08),
    Style(CAREFUL, 0.15, 0.15),
    Style(CAREFUL, 0.45, 0.23),
    Style(HIGHEST, 0.002, 0.01),
    Style(LOWEST, 0.002, 0.03),  # the default move
)
DEFAULT_MOVE = len(STYLES) - 1


# The careful taste, in heads. An evolution strategy fitted these numbers on simulated rounds of
# four, against random, greedy and careful players.
_EVEN_GAP = 39
"""An opponent's card is as likely as not to fall into a gap of this size."""
_FOR_ROOM = (2.8, -0.2, -0.7, -0.5, 0.0)
"""By the cards that a row can still take."""
_FOR_GAP = 3.1
_FOR_ROW_HEADS = 0.04
_FOR_NO_FIT, _FOR_NO_FIT_HEADS = 0.3, 0.8
_FOR_HEIGHT, _FOR_EXTREMITY = -0.9, -2.6
"""It sheds high cards and very low ones, and keeps the middle."""
_MEAN_HEADS = 1.6


class Tastes:
    """How much each taste dislikes a card: one part for the card, one for its situation.

    The low bits of the sum are the card itself, so the least sum names the card to play.
    """

    def __init__(self, player_count: int, card_count: int) -> None:
        gap, length, heads = unpack(np.arange(SITUATIONS))
        fits = gap < NO_FIT
        cost = np.where(fits & (length < FULL_ROW), 0, heads)
        self.for_situation = np.zeros((HIGHEST + 1, SITUATIONS), np.int32)
        self.for_situation[GREEDY] = (cost * 8 + length) * 128 + gap
        self.for_situation[CAREFUL] = 100 * np.where(
            fits,
            _worry(gap, length, heads, player_count - 1, card_count),
            _FOR_NO_FIT + _FOR_NO_FIT_HEADS * heads,
        )
        self.for_situation <<= CARD_BITS

        cards = np.arange(CARD_COUNT + 1, dtype=np.int32)
        height = 2 * cards / card_count - 1
        self.for_card = np.zeros((HIGHEST + 1, CARD_COUNT + 1), np.int32)
        self.for_card[HIGHEST] = -cards
        self.for_card[CAREFUL] = 100 * height * (_FOR_HEIGHT + _FOR_EXTREMITY * height)
        self.for_card = (self.for_card << CARD_BITS) + cards


@lru_cache(maxsize=4)
def tastes_for(player_count: int, card_count: int) -> Tastes:
    return Tastes(player_count, card_count)


def _worry(gap: Array, length: Array, heads: Array, others: int, card_count: int) -> Array:
    """Mostly the heads to expect: the chance that just enough cards slip in to fill the row."""
    room = np.clip(FULL_ROW - length, 0, FULL_ROW - 1)
    share = (gap - 1) * CARD_COUNT / card_count
    slips_in = share / (share + _EVEN_GAP)
    chance = np.zeros(gap.shape)
    for count in range(others + 1):
        exactly = np.full(gap.shape, float(comb(others, count)))
        for other in range(others):
            exactly *= slips_in if other < count else 1 - slips_in
        chance += exactly * (room == count % FULL_ROW)
    leaning = np.array(_FOR_ROOM)[room] + _FOR_GAP * slips_in + _FOR_ROW_HEADS * heads * (room > 0)
    return np.asarray(chance * (heads + _MEAN_HEADS * room) + leaning)
