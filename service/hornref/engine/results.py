"""From each player's standing to a ranking."""

from collections.abc import Callable, Mapping, Sequence

from hornref.engine.state import Json

Criterion = Callable[[str], int]
"""Judges a player. Lower is better."""


def rank(reason: str, scores: Mapping[str, int], criteria: Sequence[Criterion]) -> Json:
    """Rank by the first criterion that tells two players apart. `scores` is in seat order."""
    marks = {player: [criterion(player) for criterion in criteria] for player in scores}
    ranks = {player: 1 + sum(other < marks[player] for other in marks.values()) for player in marks}
    order = sorted(ranks, key=ranks.__getitem__)
    return {
        "reason": reason,
        "winners": [player for player in order if ranks[player] == 1],
        "ranking": [
            {"player": player, "rank": ranks[player], "score": scores[player]} for player in order
        ],
    }
