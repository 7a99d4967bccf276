"""What a tournament needs to know of one game."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from hornref.engine.state import Json
from hornref.wire.requests import MOST_PLAYERS

SMALLEST_TABLE = 2
LARGEST_TABLE = MOST_PLAYERS
LAST_STAGE = 100


class Outcome(NamedTuple):
    scores: Mapping[str, int]
    """Empty where only the places are known."""
    ranks: Mapping[str, int]
    """Only their order counts, and equal is tied. Lower is better, unless they are the scores."""
    forfeits: Collection[str] = ()
    stage: int = 1
    form: Literal["scores", "ranking", "places"] = "ranking"

    @classmethod
    def of_scores(
        cls, scores: Mapping[str, int], forfeits: Collection[str] = (), stage: int = 1
    ) -> "Outcome":
        return cls(scores, scores, forfeits, stage, "scores")

    @classmethod
    def of_places(
        cls, places: Mapping[str, int], forfeits: Collection[str] = (), stage: int = 1
    ) -> "Outcome":
        return cls({}, places, forfeits, stage, "places")

    @classmethod
    def of_result(cls, result: Json, forfeits: Collection[str] = (), stage: int = 1) -> "Outcome":
        """From a result as /resolve gives it."""
        scores = {line["player"]: line["score"] for line in result["ranking"]}
        ranks = {line["player"]: line["rank"] for line in result["ranking"]}
        return cls(scores, ranks, forfeits, stage)

    @property
    def players(self) -> Collection[str]:
        return self.ranks.keys()
