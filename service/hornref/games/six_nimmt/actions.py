"""What can be done at a 6 nimmt! table."""

from dataclasses import dataclass

from hornref.engine.actions import Action, Move
from hornref.engine.state import DEAL
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, PLAY


@dataclass
class Play(Move):
    type = "play"
    phases = (PLAY,)
    card: int


@dataclass
class ChooseRow(Move):
    type = "choose_row"
    phases = (CHOOSE_ROW,)
    row: int


@dataclass
class Draft(Move):
    type = "draft"
    phases = (DRAFT,)
    card: int


@dataclass
class DealCards(Action):
    type = "deal_cards"
    phases = (DEAL,)
    hands: dict[str, list[int]]
    rows: list[list[int]]


@dataclass
class ScoreRound(Action):
    type = "score_round"
    phases = (DEAL,)
    heads: dict[str, int]
