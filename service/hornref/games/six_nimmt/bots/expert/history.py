"""Recovers the turns of this round from a history that nobody has checked.

It starts at the table in the view and takes the events back one by one, newest first, until one
does not fit. So a history may begin anywhere, and what is recovered agrees with the view.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.games.six_nimmt.bots.position import Position
from hornref.games.six_nimmt.cards import CARD_COUNT, HAND_SIZE, ROW_COUNT
from hornref.games.six_nimmt.checks import row_defects
from hornref.games.six_nimmt.placement import cheapest, cost, slots_for

_KINDS = ("card_placed", "row_taken", "cards_revealed", "rows_started")


class Turn(NamedTuple):
    rows: list[list[int]]
    """As they lay when the cards were chosen."""
    plays: dict[str, int]
    took_cheapest: dict[str, bool]
    """For those who had a choice of rows."""


def past_turns(position: Position, history: Sequence[Json]) -> list[Turn]:
    """Newest first. Each has a card of every player."""
    return list(islice(_rewind(position, history), HAND_SIZE - len(position.hand)))


def _rewind(position: Position, history: Sequence[Json]) -> Iterator[Turn]:
    rows = [row.copy() for row in position.rows]
    plays = dict(position.revealed)
    took_cheapest: dict[str, bool] = {}
    events = (event for event in reversed(history) if event.get("type") in _KINDS)
    for event in events:
        if event["type"] == "cards_revealed" and len(plays) == len(position.players):
            yield Turn([row.copy() for row in rows], plays, took_cheapest)
            plays, took_cheapest = {}, {}
            continue
        player, card, row = event.get("player", ""), event.get("card", 0), event.get("row", -1)
        if event["type"] != "card_placed" or player not in position.players or player in plays:
            return
        if row not in range(ROW_COUNT) or card not in rows[int(row)]:
            return
        card, row = int(card), int(row)
        plays[player] = card
        rows[row].remove(card)
        if not rows[row]:
            rows[row] = _cards_taken(next(events, {}))
            if any(row_defects(rows)):
                return
        slots = slots_for(card, rows, position.options.both_ends)
        if len({cost(slot, rows) for slot in slots}) > 1:
            least = cost(cheapest(slots, rows), rows)
            took_cheapest[player] = any(s.row == row and cost(s, rows) == least for s in slots)


def _cards_taken(event: Json) -> list[int]:
    cards = event.get("cards")
    if event.get("type") != "row_taken" or not isinstance(cards, list | tuple):
        return []
    if len(cards) > CARD_COUNT:
        return []
    return list(map(int, cards)) if all(card in range(1, CARD_COUNT + 1) for card in cards) else []
