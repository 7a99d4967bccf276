"""A 6 nimmt! table, with every hand."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hornref.engine.state import FORMAT, BaseState, Json
from hornref.games.six_nimmt.options import Options

DRAFT = "draft"
PLAY = "play"
CHOOSE_ROW = "choose_row"

MAX_ROUND_SCORES = 1000
"""Twice the length of the longest real match: a round gives out at least four heads."""


class Revealed(NamedTuple):
    player: str
    card: int


@dataclass(kw_only=True)
class State(BaseState):
    options: Options
    rows: list[list[int]]
    taken: dict[str, list[int]]
    deck: list[int]
    scores: dict[str, int]
    round: int = 1
    chosen: dict[str, int] = field(default_factory=dict)
    revealed: list[Revealed] = field(default_factory=list)
    round_scores: list[dict[str, int]] = field(default_factory=list)
    resigned: list[str] = field(default_factory=list)

    @property
    def card_count(self) -> int:
        return self.options.card_count(len(self.players))

    @property
    def players_left(self) -> int:
        return len(set(self.players).difference(self.resigned))

    def revealed_json(self) -> list[Json]:
        return [{"player": player, "card": card} for player, card in self.revealed]

    def options_json(self) -> Json:
        return self.options._asdict()

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game,
            "options": self.options_json(),
            "players": self.players,
            "seed": self.seed,
            "round": self.round,
            "step": self.step,
            "phase": self.phase,
            "rows": self.rows,
            "hands": self.hands,
            "chosen": {p: self.chosen[p] for p in self.players if p in self.chosen},
            "revealed": self.revealed_json(),
            "taken": self.taken,
            "deck": self.deck,
            "scores": self.scores,
            "round_scores": self.round_scores,
            "resigned": self.resigned,
        }
