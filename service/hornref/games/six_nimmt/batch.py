"""The rules of a round for thousands of tables at once. Tests hold them to the referee's.

The last axis of every array runs over the tables. Cards are bytes, and a choice is a
multiplication by 0 or 1, because numpy does that many times faster than `where` or indexing.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW, HAND_SIZE, HEADS, ROW_COUNT, heads
from hornref.games.six_nimmt.options import Options
from hornref.games.six_nimmt.placement import Rows

Array = NDArray[Any]

NO_FIT = CARD_COUNT
"""Stands for the gap of a card that fits nowhere. A subtraction that wraps round gives more."""
NO_WISH = ROW_COUNT
SITUATIONS = (NO_FIT + 1) << 8
HEADS_BITS = 5
"""The low bits of a situation, which hold its heads."""

CARD_HEADS = np.array([0, *HEADS.values()], np.uint8)
_ROWS = np.arange(ROW_COUNT, dtype=np.uint8)[:, None]


def unpack(situations: Array) -> tuple[Array, Array, Array]:
    """A card's gap, and the length and heads of its row. If it fits nowhere: the cheapest row."""
    return situations >> 8, situations >> HEADS_BITS & 7, situations & 31


class Tables:
    """The rows, and how a card is placed in them."""

    def __init__(self, rows: Array, seats: int, both_ends: bool) -> None:
        """`rows` holds, by row and table, the first card, the last, the length and the heads."""
        self.first, self.last, self.length, self.heads = rows.astype(np.uint8)
        self.both_ends = both_ends
        self.taken = np.zeros((seats, rows.shape[-1]), np.uint8)
        """The heads that each seat has taken since."""

    @staticmethod
    def summary(rows: Rows) -> Array:
        """One table's rows, as the constructor takes them."""
        facts = [(row[0], row[-1], len(row), heads(row)) for row in rows]
        return np.array(facts, np.uint8).T[:, :, None]

    @staticmethod
    def fresh(cards: Array) -> Array:
        """Rows of one card each, as the constructor takes them."""
        return np.stack([cards, cards, np.ones_like(cards), CARD_HEADS.take(cards)])

    def restart(self, tables: Array, cards: Array) -> None:
        """Begin a round at these tables, with a card for each row."""
        facts = self.first, self.last, self.length, self.heads
        for fact, fresh in zip(facts, self.fresh(cards), strict=True):
            fact[:, tables] = fresh
        self.taken[:, tables] = 0

    def situations(self, cards: Array) -> Array:
        """What each card would meet if it were placed now, as one number for `unpack`."""
        row_facts = (self.length * 32 + self.heads).astype(np.uint16)
        cards = cards.astype(np.uint16, copy=False) * 256
        nearest = np.empty_like(cards)
        cheapest = (self.heads.astype(np.uint16) * 32 + (_ROWS * 8 + self.length)).min(axis=0)
        nearest[...] = NO_FIT * 256 + (cheapest & 7) * 32 + cheapest // 32
        for offset in row_facts - self.last.astype(np.uint16) * 256:
            np.minimum(nearest, cards + offset, out=nearest)
        if self.both_ends:
            for offset in row_facts + self.first.astype(np.uint16) * 256:
                np.minimum(nearest, offset - cards, out=nearest)
        return nearest

    def place_all(self, plays: Array, wishes: Array | None = None) -> None:
        """Place a card for each seat, lowest first. A seat with 0 at every table plays none.

        A seat that has a choice of rows gets the one it wishes for, or else the cheapest.
        """
        card = np.zeros(plays.shape[-1], np.uint8)
        for _ in range(np.count_nonzero(plays[:, 0])):
            above = card + 1
            card = (plays - above).min(axis=0) + above
            seat = _ones(plays == card)
            wish = None if wishes is None else (seat * wishes).max(axis=0)
            self.taken += seat * self.place(card, wish)

    def offers(self, card: Array) -> Array:
        """By row and table: whether the card may go there."""
        gap = self._gaps(card)
        return np.asarray(gap == gap.min(axis=0))

    def place(self, card: Array, wish: Array | None) -> Array:
        """Place a card at each table, or none for 0. Returns the heads that it takes."""
        gap = self._gaps(card)
        cost = self.heads * _ones((self.length == FULL_ROW) | (gap == NO_FIT))
        distance = gap if wish is None else gap + gap + _ones(wish != _ROWS)
        order = _ones(distance != distance.min(axis=0)) * 128 + cost * ROW_COUNT + _ROWS
        hit = _ones((order == order.min(axis=0)) & (card != 0))

        taken = hit * cost
        kept = _ones(taken == 0)
        self.length = self.length * kept + hit
        self.heads = self.heads * kept + hit * CARD_HEADS.take(card)
        self.last = np.maximum(self.last * kept, hit * card)
        self.first = np.minimum(self.first | (kept - 1), card | (hit - 1))
        return np.asarray(taken.max(axis=0))

    def _gaps(self, card: Array) -> Array:
        gap = card - self.last
        if self.both_ends:
            np.minimum(gap, self.first - card, out=gap)
        return np.asarray(np.minimum(gap, np.full_like(card, NO_FIT), out=gap))


class Rounds:
    """Whole rounds: the hands, the turns, and the pause while a row is chosen. 0 is no card."""

    def __init__(self, count: int, seats: int, options: Options) -> None:
        self._seats, self._options = seats, options
        self.tables = Tables(np.zeros((4, ROW_COUNT, count)), seats, options.both_ends)
        self.hands = np.zeros((HAND_SIZE, seats, count), np.uint8)
        self.played = np.zeros((seats, count), np.uint8)
        """The cards of the latest turn."""
        self.waiting = np.zeros((seats, count), np.uint8)
        """Those of them that are yet to be placed."""

    def deal(self, tables: Array, chance: np.random.Generator) -> tuple[Array, Array]:
        """Begin a round at these tables. Returns the rows' cards and the hands, table first."""
        # Sorting by lot is twice as quick as numpy's shuffle. A lot's low bits carry its card.
        deck = np.arange(1, self._options.card_count(self._seats) + 1, dtype=np.int32)
        lots = chance.integers(2**32, size=(len(tables), len(deck)), dtype=np.uint32)
        decks = np.sort(lots.view(np.int32) << 7 | deck) & 127
        rows, hands = decks[:, :ROW_COUNT], decks[:, ROW_COUNT:][:, : HAND_SIZE * self._seats]
        hands = np.sort(hands.reshape(len(tables), self._seats, HAND_SIZE))
        self.tables.restart(tables, rows.T)
        self.hands.T[tables] = hands.astype(np.uint8)
        self.played[:, tables] = self.waiting[:, tables] = 0
        return rows, hands

    def reveal(self, plays: Array) -> None:
        """Take a card from each hand. At a table that has paused, all `plays` are 0."""
        playing = plays[0] != 0
        closes_up = (self.hands >= plays) & playing
        next_higher = np.concatenate([self.hands[1:], np.zeros_like(self.hands[:1])])
        self.hands += closes_up * (next_higher - self.hands)
        self.played = self.played * ~playing + plays
        self.waiting += plays

    def place_until_a_choice(self, wish: Array) -> None:
        """`wish` is the row that was chosen for the lowest waiting card, or NO_WISH."""
        if self._options.row_choice == "cheapest":
            self.tables.place_all(self.waiting)
            self.waiting[:] = 0
            return
        for _ in range(self._seats):
            card = self.lowest_waiting()
            card *= (wish != NO_WISH) | (self.tables.offers(card).sum(axis=0, dtype=np.uint8) == 1)
            seat = self.waiting == card
            self.tables.taken += seat * self.tables.place(card, wish)
            self.waiting *= ~seat
            wish = np.full_like(wish, NO_WISH)

    def lowest_waiting(self) -> Array:
        # Less 1, a byte of 0 is 255, so it is the least only where no card waits.
        return np.asarray((self.waiting - 1).min(axis=0) + 1)

    def are_over(self) -> Array:
        return np.asarray((self.hands[0, 0] == 0) & ~self.waiting.any(axis=0))


def _ones(truth: Array) -> Array:
    return truth.view(np.uint8)
