"""Plays rounds to their end, each seat in its style."""

from dataclasses import dataclass
from math import prod

import numpy as np
from numpy.random import PCG64

from hornref.games.six_nimmt.batch import NO_WISH, Array, Tables
from hornref.games.six_nimmt.bots.expert.tastes import CARD_BITS, CARD_MASK, OVERLOOKED, Dislikes
from hornref.games.six_nimmt.cards import ROW_COUNT


class Dice:
    """Raw bits, because numpy keeps only those the same from release to release."""

    def __init__(self, seed: int) -> None:
        self._bits = PCG64(seed)

    def roll(self, *shape: int) -> Array:
        """Whole numbers from 0 to 65535."""
        count = prod(shape)
        words = np.asarray(self._bits.random_raw(count // 4 + 1), "<u8")
        return words.view("<u2")[:count].reshape(shape)


@dataclass(frozen=True)
class Seats:
    """How each seat plays, by seat and deal. The tables are the deals, once for each move."""

    dislikes: Dislikes
    taste: Array
    overlooks: Array
    picks_any_row: Array


class Rollout:
    """Every move meets the same deals and the same dice, so luck cancels out between moves."""

    def __init__(self, tables: Tables, hands: Array, seats: Seats, dice: Dice) -> None:
        """`hands` holds cards by place in the hand, seat, move and deal."""
        self.tables, self._seats, self._dice = tables, seats, dice
        self._taste = taste = seats.taste[:, None, :]
        by_card = seats.dislikes.for_card
        self._hands = by_card.take(hands + taste * by_card.shape[1], mode="wrap")
        self._without_wish = np.where(seats.picks_any_row, 0, NO_WISH).astype(np.uint16)
        self._threshold = (seats.overlooks[:, None, :] * 65536).astype(np.int32)

    def turn(self, own_cards: Array | None = None) -> None:
        """Play a turn. `own_cards` overrules seat 0 with a card for each move."""
        hands, dislikes = self._hands, self._seats.dislikes
        size, seats, _, deals = hands.shape
        cards = hands.astype(np.uint16) & CARD_MASK
        if size == 1:
            plays = cards[0]
        else:
            situations = self.tables.situations(cards.reshape(size, seats, -1))
            dislike = dislikes.of_situations(self._taste, situations.reshape(hands.shape))
            dislike += hands
            rolls = self._dice.roll(size, seats, 1, deals).astype(np.int32)
            overlooked = rolls < self._threshold
            # Among overlooked cards the roll decides, because it outweighs most of a dislike.
            dislike += overlooked * (OVERLOOKED + (rolls << 2 * CARD_BITS))
            plays = dislike.min(axis=0).astype(np.uint16) & CARD_MASK
        if own_cards is not None:
            plays[0] = own_cards[:, None]
        # The last card of each hand moves into the place of the one that is played.
        self._hands = hands[:-1] + (cards[:-1] == plays) * (hands[-1] - hands[:-1])
        self.place(plays.astype(np.uint8))

    def place(self, plays: Array, own_rows: Array | None = None) -> None:
        """Place cards, given by seat, move and deal. `own_rows` are seat 0's wishes, by move."""
        seats, _, deals = plays.shape
        any_row = self._dice.roll(seats, deals) % ROW_COUNT
        wishes = np.empty_like(plays)
        wishes[...] = np.maximum(any_row, self._without_wish)[:, None, :]
        if own_rows is not None:
            wishes[0] = own_rows[:, None]
        self.tables.place_all(plays.reshape(seats, -1), wishes.reshape(seats, -1))

    def finish(self) -> Array:
        """The heads that were taken, by seat, move and deal."""
        while len(self._hands):
            self.turn()
        return self.tables.taken.reshape(self._hands.shape[1:])
