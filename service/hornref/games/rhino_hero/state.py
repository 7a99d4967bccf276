"""A Rhino Hero table, with every hand and the draw pile."""

from dataclasses import dataclass, field
from typing import TypedDict

from hornref.engine.state import BaseState
from hornref.games.rhino_hero.cards import WALL_COUNT
from hornref.games.rhino_hero.options import Options

MOVE_RHINO = "move_rhino"
PLACE_WALLS = "place_walls"
PLACE_ROOF = "place_roof"
GIVE_ROOF = "give_roof"
SECOND_ROOF = "second_roof"
BUILDING_PHASES = (MOVE_RHINO, PLACE_WALLS, PLACE_ROOF, GIVE_ROOF, SECOND_ROOF)

CLOCKWISE = "clockwise"
COUNTERCLOCKWISE = "counterclockwise"


class Floor(TypedDict):
    walls: int
    roofs: list[int]


def roof_of(floor: Floor) -> int | None:
    """The roof that counts."""
    return floor["roofs"][-1] if floor["roofs"] else None


@dataclass(kw_only=True)
class State(BaseState):
    game: str
    options: Options
    players: list[str]
    seed: str | None = None
    step: int = 1
    phase: str = PLACE_WALLS
    active: str
    direction: str = CLOCKWISE
    hands: dict[str, list[int]]
    deck: list[int]
    tower: list[Floor] = field(default_factory=list)
    rhino: int | None = None
    finished: str | None = None
    collapsed_by: str | None = None

    @property
    def top_floor(self) -> int:
        return len(self.tower) - 1

    @property
    def top_roof(self) -> int | None:
        return roof_of(self.tower[-1]) if self.tower else None

    @property
    def walls_left(self) -> int:
        return WALL_COUNT - sum(floor["walls"] for floor in self.tower)

    @property
    def deck_size(self) -> int:
        return len(self.deck)

    @property
    def giver(self) -> str:
        """Who helps out when the active player has nothing to lay on their double."""
        if self.finished is None:
            return self._seat_from(self.active, 1)
        return self.player_after(self.active)

    def player_after(self, player: str) -> str:
        return self._seat_from(player, 1 if self.direction == CLOCKWISE else -1)

    def _seat_from(self, player: str, offset: int) -> str:
        return self.players[(self.players.index(player) + offset) % len(self.players)]
