"""What any table of Rhino Hero has, whether or not the referee knows the hands."""

from abc import ABC, abstractmethod
from typing import Any

from hornref.engine.log import Log
from hornref.engine.state import BaseState
from hornref.games.rhino_hero.cards import WALL_COUNT

MOVE_RHINO = "move_rhino"
PLACE_WALLS = "place_walls"
PLACE_ROOF = "place_roof"
SECOND_ROOF = "second_roof"

CLOCKWISE = "clockwise"
COUNTERCLOCKWISE = "counterclockwise"


class Table(BaseState, ABC):
    active: str
    direction: str
    tower: list[Any]
    """Each floor has `walls`, and under `ROOFS` what is known of its roofs."""
    rhino: int | None
    finished: str | None
    collapsed_by: str | None

    ROOFS: str

    @abstractmethod
    def roofs_left(self, player: str) -> int: ...

    @abstractmethod
    def symbols_held(self, player: str) -> int:
        """How many of the player's roofs show a symbol."""

    @abstractmethod
    def symbols_on(self, floor: int) -> list[str]: ...

    @abstractmethod
    def draw_roof(self, log: Log) -> None:
        """The active player takes the top roof of the pile, if there is one."""

    @abstractmethod
    def phase_after_a_double(self) -> str | None:
        """None if it has to stay uncovered."""

    @property
    def top_floor(self) -> int:
        return len(self.tower) - 1

    @property
    def top_symbol(self) -> str | None:
        return self.symbol_of(self.top_floor) if self.tower else None

    @property
    def walls_left(self) -> int:
        return WALL_COUNT - sum(floor["walls"] for floor in self.tower)

    @property
    def giver(self) -> str:
        """Who helps out when the active player has nothing to lay on their double."""
        if self.finished is None:
            return self._neighbour(self.active, 1)
        return self.player_after(self.active)

    def symbol_of(self, floor: int) -> str | None:
        """That of the roof that counts: the upper one."""
        return next(reversed(self.symbols_on(floor)), None)

    def player_after(self, player: str) -> str:
        return self._neighbour(player, 1 if self.direction == CLOCKWISE else -1)

    def _neighbour(self, player: str, direction: int) -> str:
        seat, count = self.players.index(player), len(self.players)
        around = (self.players[(seat + direction * far) % count] for far in range(1, count + 1))
        return next(neighbour for neighbour in around if neighbour not in self.resigned)
