"""What can be reported of a real table, besides `move_rhino`, `collapse` and `resign`."""

from dataclasses import dataclass

from hornref.engine.actions import Move
from hornref.games.rhino_hero.table import PLACE_ROOF, PLACE_WALLS, SECOND_ROOF
from hornref.games.rhino_hero_tabletop.state import COUNT_SYMBOLS, GIVEN_ROOF


@dataclass
class ReportWalls(Move):
    type = "report_walls"
    phases = (PLACE_WALLS,)
    walls: int


@dataclass
class ReportRoof(Move):
    type = "report_roof"
    phases = (PLACE_ROOF, SECOND_ROOF, GIVEN_ROOF)
    symbol: str


@dataclass
class ReportGift(Move):
    type = "report_gift"
    phases = (SECOND_ROOF,)


@dataclass
class Pass(Move):
    type = "pass"
    phases = (SECOND_ROOF,)


@dataclass
class ReportSymbols(Move):
    type = "report_symbols"
    phases = (COUNT_SYMBOLS,)
    symbols: int
