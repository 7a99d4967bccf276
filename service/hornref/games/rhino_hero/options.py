"""The options, which say how many walls each floor needs."""

from typing import NamedTuple

from hornref.engine.state import Json
from hornref.games.rhino_hero.cards import ROOF_COUNT

GAME = "rhino_hero"
FOUNDATION_WALLS = {"easy": 2, "expert": 1}


class Options(NamedTuple):
    foundation: str = "easy"
    # The rulebook does not say which roofs show one wall, so the default is an assumption.
    one_wall_roofs: tuple[int, ...] = tuple(range(3, ROOF_COUNT + 1, 3))

    def walls_shown(self, roof: int | None) -> int:
        """The walls marked on a roof, or (None) on the foundation."""
        if roof is None:
            return FOUNDATION_WALLS[self.foundation]
        return 1 if roof in self.one_wall_roofs else 2

    def to_json(self) -> Json:
        return {"foundation": self.foundation, "one_wall_roofs": list(self.one_wall_roofs)}
