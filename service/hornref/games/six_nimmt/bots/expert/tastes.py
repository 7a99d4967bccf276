"""A taste ranks the cards of a hand: by what each would meet on the table, and by its number."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from hornref.games.six_nimmt.batch import CARD_HEADS, HEADS_BITS, NO_FIT, SITUATIONS, Array, unpack
from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW

CARD_BITS = 7
CARD_MASK = (1 << CARD_BITS) - 1
OVERLOOKED = 1 << 29
"""Above every dislike."""

GAPS, LENGTHS, _ = unpack(np.arange(0, SITUATIONS, 1 << HEADS_BITS))

_UNIT = 1000
"""Dislikes are whole numbers, in these parts of a weight."""


class Taste(NamedTuple):
    """How much it dislikes each of these. A card's dislike is their sum."""

    # A card that fits no row, and each head of the cheapest.
    no_fit: float = 0
    no_fit_heads: float = 0
    # A card behind a full row, each head of that row, and a wide gap, which another may fill.
    sixth: float = 0
    sixth_heads: float = 0
    sixth_gap: float = 0
    # A card behind a row with room: by the row's length, and for each of its heads.
    second: float = 0
    third: float = 0
    fourth: float = 0
    fifth: float = 0
    row_heads: float = 0
    # Its gap, on three scales, and the middle one again where the row is nearly full.
    small_gap: float = 0
    middling_gap: float = 0
    wide_gap: float = 0
    fourth_gap: float = 0
    fifth_gap: float = 0
    # The chance that others make it the sixth, and the heads to expect if they play close or wide.
    risk: float = 0
    close_risk_heads: float = 0
    wide_risk_heads: float = 0
    # The card itself. Its height runs from -1 to 1.
    height: float = 0
    height_squared: float = 0
    height_cubed: float = 0
    card_heads: float = 0


class Dislikes(NamedTuple):
    """Tables by taste. The low bits of a whole dislike are the card, so the least one names it."""

    for_slot: Array
    """By a situation's gap and length."""
    for_head: Array
    """By the same: for each head of the row."""
    for_card: Array

    def of_situations(self, taste: Array, situations: Array) -> Array:
        """All of a dislike but the card's part."""
        index = taste * len(GAPS) + (situations >> HEADS_BITS)
        dislike = self.for_head.take(index, mode="wrap")
        dislike *= situations & (1 << HEADS_BITS) - 1
        dislike += self.for_slot.take(index, mode="wrap")
        return np.asarray(dislike)


def dislikes_of(tastes: Sequence[Taste], player_count: int, card_count: int) -> Dislikes:
    # Each weight becomes a column, with a line for each taste.
    taste = Taste(*np.array(tastes, float).T[:, :, None])
    gap, length = GAPS, LENGTHS
    no_fit = gap == NO_FIT
    full, has_room = ~no_fit & (length == FULL_ROW), ~no_fit & (length < FULL_ROW)
    between = np.maximum(gap - 1, 0) * CARD_COUNT / card_count
    small, middling, wide = (between / (between + half) for half in (3, 15, 50))
    close_risk, wide_risk = (
        ~no_fit * _chance_of_sixth(share, length, player_count - 1) for share in (middling, wide)
    )

    with_room = taste.small_gap * small + taste.middling_gap * middling + taste.wide_gap * wide
    with_room += (length == 1) * taste.second + (length == 2) * taste.third
    with_room += (length == 3) * (taste.fourth + taste.fourth_gap * middling)
    with_room += (length == 4) * (taste.fifth + taste.fifth_gap * middling)
    for_slot = no_fit * taste.no_fit + full * (taste.sixth + taste.sixth_gap * middling)
    for_slot += has_room * with_room + taste.risk * wide_risk
    for_head = no_fit * taste.no_fit_heads + full * taste.sixth_heads + has_room * taste.row_heads
    for_head += taste.close_risk_heads * close_risk + taste.wide_risk_heads * wide_risk

    cards = np.arange(CARD_COUNT + 1, dtype=np.int32)
    height = 2 * cards / card_count - 1
    for_card = height * (
        taste.height + height * (taste.height_squared + height * taste.height_cubed)
    )
    for_card += taste.card_heads * CARD_HEADS
    return Dislikes(_whole(for_slot), _whole(for_head), _whole(for_card) + cards)


def _whole(dislike: Array) -> Array:
    return np.asarray((dislike * _UNIT).astype(np.int32) << CARD_BITS)


def _chance_of_sixth(slips_in: Array, length: Array, others: int) -> Array:
    """The chance that just enough of the others play into the gap to fill the row."""
    chance = np.zeros(slips_in.shape)
    for count in range(others + 1):
        exactly = np.full(slips_in.shape, float(comb(others, count)))
        for other in range(others):
            exactly *= slips_in if other < count else 1 - slips_in
        chance += exactly * ((length + count) % FULL_ROW == 0)
    return chance
