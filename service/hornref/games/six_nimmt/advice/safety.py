"""Proves that a card takes no row in this turn, whatever the others hold, play and choose.

Only lower cards matter, because they are placed first. The proof may miss a safe card, but it
never passes one that can take a row.
"""

from collections.abc import Iterable, Sequence

from hornref.games.six_nimmt.cards import FULL_ROW, heads
from hornref.games.six_nimmt.options import Options
from hornref.games.six_nimmt.placement import Rows

Row = Sequence[int]


class Others:
    """The other players. Each plays one card of their pool: the cards that they may hold."""

    def __init__(self, pools: Iterable[Iterable[int]]) -> None:
        self._pools = [set(pool) for pool in pools]
        self._cards: set[int] = set().union(*self._pools)
        self.count = len(self._pools)

    def between(self, low: int, high: int) -> set[int]:
        return self._cards.intersection(range(low + 1, high))

    def most(self, cards: set[int]) -> int:
        """No more of these cards can be played in one turn."""
        return min(len(cards), sum(not pool.isdisjoint(cards) for pool in self._pools))

    def fewest(self, cards: set[int]) -> int:
        """So many players have nothing else to play."""
        return self.count - self.most(self._cards - cards)


def is_safe(card: int, rows: Rows, others: Others, options: Options) -> bool:
    below = sorted((row for row in rows if row[-1] < card), key=lambda row: -row[-1])
    if options.both_ends:
        return not _may_take_at_either_end(card, below, rows, others)
    return not _may_take(card, below, rows, others, options)


def may_be_taken_first(row: Row, rows: Rows, others: Others, options: Options) -> bool:
    """Without both_ends: whether a card that fits nowhere can take this row.

    Only the lowest card of a turn can fit nowhere, since all the others fit behind it.
    """
    is_on_offer = options.row_choice == "player" or row == min(rows, key=heads)
    return is_on_offer and bool(others.between(0, min(each[-1] for each in rows)))


def _may_take(card: int, below: list[Row], rows: Rows, others: Others, options: Options) -> bool:
    """`below` has the rows that end below the card, nearest first."""

    def may_be_sixth(end: int, length: int, fewest: int, most: int) -> bool:
        gap = others.between(end, card)
        counts = range(max(fewest, others.fewest(gap)), min(most, others.most(gap)) + 1)
        # A sixth card starts the row again, so five more leave it as long as it was.
        return any((length + count) % FULL_ROW == 0 for count in counts)

    if not below:
        # Either it is the lowest and fits nowhere, or it joins the row that the lowest starts.
        return may_be_sixth(0, 0, 0, others.count)
    row, *lower = below
    if may_be_sixth(row[-1], len(row), 0, others.count):
        return True
    if not may_be_taken_first(row, rows, others, options):
        return False
    # With its row gone, the card falls to the next, or else to the one that the low card starts.
    if lower:
        return may_be_sixth(lower[0][-1], len(lower[0]), 0, others.count - 1)
    return may_be_sixth(0, 0, 1, others.count)


def _may_take_at_either_end(card: int, below: list[Row], rows: Rows, others: Others) -> bool:
    def may_fill(row: Row, players: int) -> bool:
        gap, in_front = others.between(row[-1], card), others.between(0, row[0])
        # Cards come in ascending order, so only one in a turn can go in front of a row.
        most = min(players, others.most(gap | in_front), others.most(gap) + 1)
        return len(row) + most >= FULL_ROW

    # A lower card that goes in front of a row above this card closes that row to it.
    lower_cards = others.most(others.between(0, card))
    above = sorted((row for row in rows if row[0] > card), key=lambda row: row[0])
    for row in above[: lower_cards + 1]:
        if len(row) == FULL_ROW and (not below or row[0] - card <= card - below[0][-1]):
            return True
    if not below:
        return lower_cards >= len(above)
    if may_fill(below[0], others.count):
        return True
    if not _one_may_fit_nowhere(rows, others):
        return False
    return may_fill(below[1], others.count - 1) if below[1:] else lower_cards >= FULL_ROW


def _one_may_fit_nowhere(rows: Rows, others: Others) -> bool:
    """With both_ends that is a card within every row, once lower ones have gone in front."""
    return any(
        sum(row[0] > card for row in rows) < others.most(others.between(0, card + 1))
        for card in others.between(0, min(row[-1] for row in rows))
    )
