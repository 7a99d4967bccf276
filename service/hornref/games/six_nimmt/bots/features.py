"""What each card of a hand would meet. Trained policies depend on the order and the scales.

It uses only such arithmetic as IEEE 754 fixes to the last bit, because the expert reads it too.
"""

from typing import NamedTuple

import numpy as np

from hornref.games.six_nimmt.batch import CARD_HEADS, NO_FIT, Array, Tables, unpack
from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW, ROW_COUNT

FEATURE_COUNT = 32


class Sights(NamedTuple):
    """What some players see. The last axis runs over them, as in the batch engine."""

    hand: Array
    """Ascending, then 0 for each empty place."""
    rows: Array
    """As `Tables` takes them."""
    unseen: Array
    """By card, from 1: whether another player may hold it."""
    players: Array
    highest_card: Array
    both_ends: Array


def features_of(sights: Sights) -> Array:
    """By feature, place in the hand and sight. docs/training.md says what each one is."""
    features = np.zeros((FEATURE_COUNT, *sights.hand.shape), np.float32)
    if hand_size := np.count_nonzero(sights.hand.any(axis=1)):
        hand = sights.hand[:hand_size]
        held = (hand != 0).astype(np.float32)
        for feature, values in zip(features, _features(hand, sights), strict=True):
            np.multiply(values, held, out=feature[:hand_size])
    return features


def _features(hand: Array, sights: Sights) -> list[Array]:
    rows = sights.rows
    _, lasts, lengths, row_heads = rows
    situations = np.where(
        sights.both_ends,
        Tables(rows, 0, both_ends=True).situations(hand),
        Tables(rows, 0, both_ends=False).situations(hand),
    )
    gap, length, heads = unpack(situations.astype(np.int16))
    fits = gap < NO_FIT
    end = hand - gap
    in_front = fits & (end != lasts[:, None]).all(axis=0)
    end = (end + 2 * gap * in_front) * fits
    next_end = np.where(lasts[:, None] > hand, lasts[:, None], CARD_COUNT).min(axis=0)

    up_to = np.zeros((CARD_COUNT + 1, hand.shape[1]), np.float32)
    for card, elsewhere in enumerate(sights.unseen):
        np.add(up_to[card], elsewhere, out=up_to[card + 1])

    def unseen_up_to(card: Array) -> Array:
        return np.take_along_axis(up_to, np.atleast_2d(card).clip(0, CARD_COUNT), axis=0)

    unseen, below = np.maximum(up_to[-1], 1), unseen_up_to(hand)
    in_gap = np.abs(below - unseen_up_to(end))
    too_low = np.minimum(below, unseen_up_to(lasts.min(axis=0)))
    others, room = sights.players - 1, (FULL_ROW - length) * fits
    sixth = _chance_of_sixth(in_gap / unseen, others, room) * fits

    held = hand != 0
    size = np.maximum(held.sum(axis=0, dtype=np.float32), 1)
    highest = sights.highest_card.astype(np.float32)
    lower = np.concatenate([np.zeros_like(hand[:1]), hand[:-1]])
    higher = np.concatenate([hand[1:], np.zeros_like(hand[:1])])
    tenth = np.float32(0.1)
    return [
        hand / highest,
        CARD_HEADS.take(hand) * tenth,
        ~fits,
        in_front,
        *(fits & (length == count) for count in range(1, FULL_ROW + 1)),
        heads * tenth,
        heads * tenth * (room == 0),
        fits & (heads == row_heads.min(axis=0)),
        gap * fits / highest,
        _saturated(in_gap, 4),
        _saturated(in_gap * others / unseen, 1),
        np.minimum(in_gap, others) < room,
        sixth,
        sixth * heads * tenth,
        below / unseen,
        _saturated(too_low * others / unseen, 1),
        (unseen_up_to(next_end) - below) / unseen,
        np.arange(len(hand), dtype=np.float32)[:, None] / size,
        lower > end,
        _saturated(below - unseen_up_to(lower * held), 4),
        _saturated(np.where(higher, unseen_up_to(higher), up_to[-1]) - below, 4),
        size * tenth,
        (held & ~fits).sum(axis=0, dtype=np.float32) * tenth,
        hand.sum(axis=0, dtype=np.float32) / size / highest,
        row_heads.min(axis=0) * tenth,
        lengths.sum(axis=0, dtype=np.float32) / (ROW_COUNT * FULL_ROW),
        lasts.min(axis=0) / highest,
        sights.players * tenth,
    ]


def _saturated(count: Array, half: int) -> Array:
    """From 0 towards 1, so that the first few count most."""
    return np.asarray(count / (count + half))


def _chance_of_sixth(share: Array, others: Array, room: Array) -> Array:
    """The chance that just enough others play into the gap to fill the row."""
    # By the count of cards that slip in. Five more, and the row is as full as it was.
    chances = np.zeros((FULL_ROW, *share.shape), np.float32)
    chances[0] = 1
    for other in range(others.max()):
        chances += share * (other < others) * (np.roll(chances, 1, axis=0) - chances)
    return np.asarray(sum(chance * (room == count) for count, chance in enumerate(chances)))
