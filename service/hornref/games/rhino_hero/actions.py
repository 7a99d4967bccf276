"""What can be done at a Rhino Hero table. A move is sent after the tower has borne it."""

from dataclasses import dataclass

from hornref.engine.actions import Action, Move, PlayerAction
from hornref.engine.state import DEAL
from hornref.games.rhino_hero.state import GIVE_ROOF
from hornref.games.rhino_hero.table import MOVE_RHINO, PLACE_ROOF, PLACE_WALLS, SECOND_ROOF


@dataclass
class MoveRhino(Move):
    type = "move_rhino"
    phases = (MOVE_RHINO,)


@dataclass
class PlaceWalls(Move):
    type = "place_walls"
    phases = (PLACE_WALLS,)


@dataclass
class PlaceRoof(Move):
    type = "place_roof"
    phases = (PLACE_ROOF, SECOND_ROOF)
    card: int


@dataclass
class GiveRoof(Move):
    type = "give_roof"
    phases = (GIVE_ROOF,)
    card: int


@dataclass
class Collapse(PlayerAction):
    type = "collapse"


@dataclass
class DealRoofs(Action):
    type = "deal_roofs"
    phases = (DEAL,)
    hands: dict[str, list[int]]
    deck: list[int]
