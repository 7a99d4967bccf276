"""A Rhino Hero table, with every hand and the draw pile."""

from bisect import insort
from dataclasses import dataclass, field
from typing import TypedDict

from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.games.rhino_hero.cards import PLAIN, SYMBOLS, without_doubles
from hornref.games.rhino_hero.options import Options
from hornref.games.rhino_hero.table import (
    CLOCKWISE,
    MOVE_RHINO,
    PLACE_ROOF,
    PLACE_WALLS,
    SECOND_ROOF,
    Table,
)

GIVE_ROOF = "give_roof"
BUILDING_PHASES = (MOVE_RHINO, PLACE_WALLS, PLACE_ROOF, GIVE_ROOF, SECOND_ROOF)


class Floor(TypedDict):
    walls: int
    roofs: list[int]


def roof_of(floor: Floor) -> int | None:
    """The roof that counts."""
    return floor["roofs"][-1] if floor["roofs"] else None


@dataclass(kw_only=True)
class State(Table):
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
    resigned: list[str] = field(default_factory=list)

    ROOFS = "roofs"

    @property
    def deck_size(self) -> int:
        return len(self.deck)

    @property
    def walls_due(self) -> int:
        shown = self.options.walls_shown(roof_of(self.tower[-1]) if self.tower else None)
        return min(shown, self.walls_left)

    def roofs_left(self, player: str) -> int:
        return len(self.hands[player])

    def symbols_held(self, player: str) -> int:
        return sum(SYMBOLS[roof] != PLAIN for roof in self.hands[player])

    def symbols_on(self, floor: int) -> list[str]:
        return [SYMBOLS[roof] for roof in self.tower[floor]["roofs"]]

    def draw_roof(self, log: Log) -> None:
        if self.deck:
            roof = self.deck.pop(0)
            insort(self.hands[self.active], roof)
            event = {"type": "roof_drawn", "player": self.active, "card": roof}
            log.confide(event, secret_field="card")

    def phase_after_a_double(self) -> str | None:
        if without_doubles(self.hands[self.active]):
            return SECOND_ROOF
        return GIVE_ROOF if without_doubles(self.hands[self.giver]) else None

    def to_json(self) -> Json:
        written = super().to_json()
        if not self.resigned:
            # Without the key, a replica of release 1.0 takes the state too.
            del written["resigned"]
        return written
