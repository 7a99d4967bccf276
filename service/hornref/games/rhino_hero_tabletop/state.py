"""A real Rhino Hero table, as an onlooker knows it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.games.rhino_hero.cards import ROOFS_IN_THE_BOX
from hornref.games.rhino_hero.table import (
    CLOCKWISE,
    MOVE_RHINO,
    PLACE_ROOF,
    PLACE_WALLS,
    SECOND_ROOF,
    Table,
)

GAME = "rhino_hero_tabletop"

GIVEN_ROOF = "given_roof"
COUNT_SYMBOLS = "count_symbols"
BUILDING_PHASES = (MOVE_RHINO, PLACE_WALLS, PLACE_ROOF, SECOND_ROOF, GIVEN_ROOF)


class Options(NamedTuple):
    foundation: str = "easy"

    def to_json(self) -> Json:
        return self._asdict()


class Floor(TypedDict):
    walls: int
    symbols: list[str]


@dataclass(kw_only=True)
class State(Table):
    game: str
    options: Options
    players: list[str]
    step: int = 1
    phase: str = PLACE_WALLS
    active: str
    direction: str = CLOCKWISE
    hand_sizes: dict[str, int]
    deck_size: int
    tower: list[Floor] = field(default_factory=list)
    rhino: int | None = None
    finished: str | None = None
    collapsed_by: str | None = None
    resigned: list[str] = field(default_factory=list)
    symbol_counts: dict[str, int] = field(default_factory=dict)

    ROOFS = "symbols"

    @property
    def unseen(self) -> Counter[str]:
        """By symbol, the roofs that are in a hand or in the pile."""
        unseen = Counter(ROOFS_IN_THE_BOX)
        unseen.subtract(symbol for floor in self.tower for symbol in floor["symbols"])
        return unseen

    def roofs_left(self, player: str) -> int:
        return self.hand_sizes[player]

    def symbols_held(self, player: str) -> int:
        # Whoever was not asked has a rank that does not depend on it.
        return self.symbol_counts.get(player, 0)

    def symbols_on(self, floor: int) -> list[str]:
        return self.tower[floor]["symbols"]

    def draw_roof(self, log: Log) -> None:
        if self.deck_size:
            self.deck_size -= 1
            self.hand_sizes[self.active] += 1
            log.announce({"type": "roof_drawn", "player": self.active})

    def phase_after_a_double(self) -> str:
        # Only the players know whether it can be covered.
        return SECOND_ROOF

    def order_by_seat(self) -> None:
        self.resigned.sort(key=self.players.index)
        counts = self.symbol_counts
        self.symbol_counts = {player: counts[player] for player in self.players if player in counts}
