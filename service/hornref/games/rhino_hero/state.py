"""A Rhino Hero table, with every hand and the draw pile."""

from dataclasses import dataclass, field

from hornref.engine.state import FORMAT, BaseState, Json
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


@dataclass
class Floor:
    walls: int
    roofs: list[int]

    @property
    def top_roof(self) -> int | None:
        return self.roofs[-1] if self.roofs else None


@dataclass(kw_only=True)
class State(BaseState):
    options: Options
    active: str
    deck: list[int]
    direction: str = CLOCKWISE
    tower: list[Floor] = field(default_factory=list)
    rhino: int | None = None
    finished: str | None = None
    collapsed_by: str | None = None

    @property
    def top_floor(self) -> int:
        return len(self.tower) - 1

    @property
    def top_roof(self) -> int | None:
        return self.tower[-1].top_roof if self.tower else None

    @property
    def walls_left(self) -> int:
        return WALL_COUNT - sum(floor.walls for floor in self.tower)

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

    def tower_json(self) -> list[Json]:
        return [{"walls": floor.walls, "roofs": floor.roofs.copy()} for floor in self.tower]

    def options_json(self) -> Json:
        return self.options.to_json()

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game,
            "options": self.options_json(),
            "players": self.players,
            "seed": self.seed,
            "step": self.step,
            "phase": self.phase,
            "active": self.active,
            "direction": self.direction,
            "hands": self.hands,
            "deck": self.deck,
            "tower": self.tower_json(),
            "rhino": self.rhino,
            "finished": self.finished,
            "collapsed_by": self.collapsed_by,
        }
