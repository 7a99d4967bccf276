"""The cards, and the heads on them."""

from collections.abc import Iterable

CARD_COUNT = 104
HAND_SIZE = 10
ROW_COUNT = 4
FULL_ROW = 5
MIN_PLAYERS = 2
MAX_PLAYERS = 10


def _printed_heads(card: int) -> int:
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    if card % 5 == 0:
        return 2
    return 1


HEADS = {card: _printed_heads(card) for card in range(1, CARD_COUNT + 1)}


def heads(cards: Iterable[int]) -> int:
    return sum(map(HEADS.__getitem__, cards))
