"""The bot that looks no further than its own card."""

from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import ChooseRow, Draft
from hornref.games.six_nimmt.bots.position import read_position
from hornref.games.six_nimmt.cards import CARD_COUNT
from hornref.games.six_nimmt.placement import Rows, cheapest, cost, slots_for
from hornref.wire.bots import Decision


def choose(decision: Decision) -> Json:
    position = read_position(decision.view)
    moves, rows = position.moves, position.rows
    if position.action == ChooseRow.type:
        return moves[cheapest(position.open_slots(), rows).row]
    if position.action == Draft.type:
        # With no rows yet, all cards cost the same.
        return moves[min(moves)]
    return moves[min(moves, key=lambda card: price(card, rows, position.options.both_ends))]


def price(card: int, rows: Rows, both_ends: bool) -> tuple[int, int, int]:
    """The heads that the card would take now, the length of its row, and the gap it leaves."""
    slot = cheapest(slots_for(card, rows, both_ends), rows)
    row = rows[slot.row]
    gap = {"right": card - row[-1], "left": row[0] - card, None: CARD_COUNT}[slot.side]
    return cost(slot, rows), len(row), gap
