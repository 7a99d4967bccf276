"""Where a card goes, and what that costs. These rules need the rows and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW, ROW_COUNT, heads

Rows = Sequence[Sequence[int]]


class Slot(NamedTuple):
    """A row that a card may go to. `side` is None if the card fits nowhere and must take it."""

    row: int
    side: str | None


# The answers of slots_for are built in advance, since it runs for every card played.
_BEHIND = [(Slot(row, "right"),) for row in range(ROW_COUNT)]
_IN_FRONT = [(Slot(row, "left"),) for row in range(ROW_COUNT)]
_ANY_ROW = tuple(Slot(row, None) for row in range(ROW_COUNT))


def slots_for(card: int, rows: Rows, both_ends: bool) -> tuple[Slot, ...]:
    """The card's one slot, or the several that its player chooses from, in the order of rows."""
    nearest: tuple[Slot, ...] = _ANY_ROW
    smallest_gap = CARD_COUNT
    for row, cards in enumerate(rows):
        if (gap := card - cards[-1]) > 0:
            end = _BEHIND
        elif both_ends and (gap := cards[0] - card) > 0:
            end = _IN_FRONT
        else:
            continue
        if gap < smallest_gap:
            smallest_gap, nearest = gap, end[row]
        elif gap == smallest_gap:
            nearest += end[row]
    return nearest


def reason_to_take(slot: Slot, rows: Rows) -> str | None:
    if slot.side is None:
        return "no_fit"
    return "sixth_card" if len(rows[slot.row]) == FULL_ROW else None


def cost(slot: Slot, rows: Rows) -> int:
    return heads(rows[slot.row]) if reason_to_take(slot, rows) else 0


def cheapest(slots: Sequence[Slot], rows: Rows) -> Slot:
    """The slot that costs the fewest heads now. Ties go to the first."""
    return min(slots, key=lambda slot: cost(slot, rows))
