"""A 6 nimmt! table, with every hand."""

from dataclasses import dataclass, field
from typing import TypedDict

from hornref.engine.state import BaseState, Json
from hornref.games.six_nimmt.cards import heads
from hornref.games.six_nimmt.options import Options

DRAFT = "draft"
PLAY = "play"
CHOOSE_ROW = "choose_row"

MAX_ROUND_SCORES = 1000
"""Twice the length of the longest real match: a round gives out at least four heads."""


class Revealed(TypedDict):
    player: str
    card: int


@dataclass(kw_only=True)
class State(BaseState):
    game: str
    options: Options
    players: list[str]
    seed: str | None = None
    round: int = 1
    step: int = 1
    phase: str = PLAY
    rows: list[list[int]] = field(default_factory=list)
    hands: dict[str, list[int]] = field(default_factory=dict)
    chosen: dict[str, int] = field(default_factory=dict)
    revealed: list[Revealed] = field(default_factory=list)
    taken: dict[str, list[int]] = field(default_factory=dict)
    deck: list[int] = field(default_factory=list)
    scores: dict[str, int]
    round_scores: list[dict[str, int]] = field(default_factory=list)
    resigned: list[str] = field(default_factory=list)

    @property
    def card_count(self) -> int:
        return self.options.card_count(len(self.players))

    @property
    def row_heads(self) -> list[int]:
        return [heads(row) for row in self.rows]

    def to_json(self) -> Json:
        # In seat order, so that the order of choosing leaves no trace.
        chosen = {player: self.chosen[player] for player in self.players if player in self.chosen}
        return super().to_json() | {"chosen": chosen}
