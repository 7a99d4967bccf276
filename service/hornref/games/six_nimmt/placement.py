"""Where a card goes, and what that costs. These rules need the rows and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW, ROW_COUNT, heads

Rows = Sequence[Sequence[int]]


class Spot(NamedTuple):
    """A row that a card may go to. `side` is None if the card fits nowhere and must take it."""

    row: int
    side: str | None


# Each is built once, as a choice of one: the search below runs for every card played.
_BEHIND = [(Spot(row, "right"),) for row in range(ROW_COUNT)]
_IN_FRONT = [(Spot(row, "left"),) for row in range(ROW_COUNT)]
_ANY_ROW = tuple(Spot(row, None) for row in range(ROW_COUNT))


def spots_for(card: int, rows: Rows, both_ends: bool) -> tuple[Spot, ...]:
    """The card's one spot, or the several that its player chooses from, in the order of rows."""
    nearest: tuple[Spot, ...] = _ANY_ROW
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


def reason_to_take(spot: Spot, rows: Rows) -> str | None:
    if spot.side is None:
        return "no_fit"
    return "sixth_card" if len(rows[spot.row]) == FULL_ROW else None


def cost(spot: Spot, rows: Rows) -> int:
    return heads(rows[spot.row]) if reason_to_take(spot, rows) else 0


def cheapest(spots: Sequence[Spot], rows: Rows) -> Spot:
    """The spot that costs the fewest heads now. Ties go to the first."""
    return min(spots, key=lambda spot: cost(spot, rows))
