"""What a tournament needs to know of one game."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.wire.requests import MOST_PLAYERS

SMALLEST_TABLE = 2
LARGEST_TABLE = MOST_PLAYERS


class Outcome(NamedTuple):
    scores: Mapping[str, int]
    ranks: Mapping[str, int]
    """Only their order counts: lower is better, and equal is tied."""
    forfeits: Collection[str] = ()

    @classmethod
    def of_scores(cls, scores: Mapping[str, int], forfeits: Collection[str] = ()) -> "Outcome":
        return cls(scores, scores, forfeits)

    @classmethod
    def of_result(cls, result: Json, forfeits: Collection[str] = ()) -> "Outcome":
        """From a result as /resolve gives it."""
        scores = {line["player"]: line["score"] for line in result["ranking"]}
        ranks = {line["player"]: line["rank"] for line in result["ranking"]}
        return cls(scores, ranks, forfeits)

    @property
    def players(self) -> Collection[str]:
        return self.scores.keys()
