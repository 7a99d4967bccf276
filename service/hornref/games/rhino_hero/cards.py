"""What is in the box."""

from collections import Counter

ROOF_COUNT = 31
WALL_COUNT = 28
MIN_PLAYERS = 2
MAX_PLAYERS = 5

PLAIN = "plain"
REVERSE = "reverse"
SKIP = "skip"
DRAW = "draw"
DOUBLE = "double"
RHINO = "rhino"

ROOFS_IN_THE_BOX = {PLAIN: 7, REVERSE: 3, SKIP: 3, DRAW: 3, DOUBLE: 3, RHINO: 12}
SYMBOLS = dict(enumerate(Counter(ROOFS_IN_THE_BOX).elements(), start=1))


def hand_size(player_count: int) -> int:
    return 7 if player_count == 2 else 5


def most_roofs_left(options: object, player_count: int) -> int:
    """Of a player who laid none, and had to draw as often as anyone can."""
    return hand_size(player_count) + ROOFS_IN_THE_BOX[DRAW]


def without_doubles(roofs: list[int]) -> list[int]:
    """The roofs that may go on a double."""
    return [roof for roof in roofs if SYMBOLS[roof] != DOUBLE]
