"""The bot that weighs the risk of each card."""

from math import comb

from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import Play
from hornref.games.six_nimmt.bots import greedy
from hornref.games.six_nimmt.bots.position import Position, read_position
from hornref.games.six_nimmt.cards import CARD_COUNT, FULL_ROW
from hornref.wire.bots import Decision


def choose(decision: Decision) -> Json:
    position = read_position(decision.view)
    if position.action != Play.type:
        return greedy.choose(decision)
    return position.moves[min(position.moves, key=lambda card: _risk(card, position))]


def _risk(card: int, position: Position) -> float:
    heads, length, gap = greedy.price(card, position.rows, position.options.both_ends)
    if heads:
        return heads
    others, needed, chance = len(position.players) - 1, FULL_ROW - length, (gap - 1) / CARD_COUNT
    return 8 * comb(others, needed) * chance**needed
