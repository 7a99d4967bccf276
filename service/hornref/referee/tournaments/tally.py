"""Standings, added up one game at a time.

Every sum is an integer, so the order of the games changes nothing, floating point never decides
a rank, and an entrant takes the same memory after a million games as after one.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from hornref.engine.state import Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE, Outcome

Points = Mapping[int, Sequence[float | Fraction]]
"""By the size of a table, the points for each place from first to last."""

DEFAULT_POINTS: Points = {
    size: [Fraction(beaten, size - 1) for beaten in reversed(range(size))]
    for size in range(SMALLEST_TABLE, LARGEST_TABLE + 1)
}

# Any number of tied players can split this without a remainder.
_WHOLE_WIN = math.lcm(*range(1, LARGEST_TABLE + 1))

# As a fraction, a sum of relative scores gains digits with every new table total, and 25,000 games
# would take minutes. So it is summed to 90 decimal places and compared to 50, where what was cut
# off each term has long vanished: 1/3 + 2/3 ties with 1/2 + 1/2.
_SUMMED_TO = 10**90
_COMPARED_TO = 10**50


@dataclass(slots=True)
class _Account:
    games: int = 0
    point_units: int = 0
    win_units: int = 0
    score_sum: int = 0
    relative_units: int = 0

    @property
    def wins(self) -> Fraction:
        return Fraction(self.win_units, _WHOLE_WIN)

    @property
    def mean_score(self) -> Fraction | None:
        return Fraction(self.score_sum, self.games) if self.games else None

    @property
    def relative_score(self) -> Fraction | None:
        if not self.games:
            return None
        mean = Fraction(self.relative_units, self.games * _SUMMED_TO)
        return Fraction(round(mean * _COMPARED_TO), _COMPARED_TO)


def _or_worst(value: Fraction | None) -> Fraction | float:
    return math.inf if value is None else value


TIEBREAKS: Mapping[str, Callable[[_Account], Fraction | float]] = {
    "relative_score": lambda account: _or_worst(account.relative_score),
    "mean_score": lambda account: _or_worst(account.mean_score),
    "wins": lambda account: -account.wins,
}
"""Each judges an entrant. Lower is better."""

DEFAULT_TIEBREAKS = ("relative_score", "mean_score")


class Tally:
    """The standings of `entrants`. Anyone else counts as an opponent, but gets no line."""

    def __init__(
        self,
        entrants: Iterable[str],
        points: Points | None = None,
        tiebreaks: Sequence[str] = DEFAULT_TIEBREAKS,
    ) -> None:
        # By way of the decimal string, so that 0.1 + 0.2 is 0.3.
        exact = {
            size: [Fraction(str(value)) for value in values]
            for size, values in (DEFAULT_POINTS if points is None else points).items()
        }
        denominators = [value.denominator for values in exact.values() for value in values]
        self._whole_point = _WHOLE_WIN * math.lcm(*denominators)
        self._shares = {
            size: _shares([int(value * self._whole_point) for value in values])
            for size, values in exact.items()
        }
        self._tiebreaks = [TIEBREAKS[name] for name in tiebreaks]
        self._accounts = {name: _Account() for name in sorted(entrants)}

    def add(self, outcome: Outcome) -> None:
        """Count one game, at a table of a size that the points cover."""
        accounts, scores = self._accounts, outcome.scores
        total = sum(scores.values())
        per_head = len(scores) * _SUMMED_TO // total if total else 0
        for name, (point_units, win_units) in self._awards(outcome):
            if account := accounts.get(name):
                score = scores[name]
                account.games += 1
                account.point_units += point_units
                account.win_units += win_units
                account.score_sum += score
                account.relative_units += score * per_head if total else _SUMMED_TO

    def points_for(self, outcome: Outcome) -> dict[str, Fraction]:
        """What each player gets for one game. It is not added."""
        awards = self._awards(outcome)
        return {name: Fraction(units, self._whole_point) for name, (units, _) in awards}

    def standings(self) -> list[Json]:
        """Best first. Tied entrants share a rank, and stand in the order of their names."""
        marks = {
            name: (-account.point_units, *(judge(account) for judge in self._tiebreaks))
            for name, account in self._accounts.items()
        }
        lines, rank, previous = [], 0, None
        for place, name in enumerate(sorted(marks, key=marks.__getitem__), 1):
            if marks[name] != previous:
                rank, previous = place, marks[name]
            lines.append(self._line(name, rank))
        return lines

    def _awards(self, outcome: Outcome) -> Iterable[tuple[str, tuple[int, int]]]:
        """Each player's points and wins, in units."""
        ranks, shares = outcome.ranks, self._shares[len(outcome.ranks)]
        if outcome.forfeits:
            ranks = {name: rank for name, rank in ranks.items() if name not in outcome.forfeits}
        order = sorted(ranks.values())
        awards = dict.fromkeys(outcome.ranks, (0, 0))
        for name, rank in ranks.items():
            awards[name] = shares[order.index(rank)][order.count(rank) - 1]
        return awards.items()

    def _line(self, name: str, rank: int) -> Json:
        account = self._accounts[name]
        return {
            "name": name,
            "rank": rank,
            "points": _number(Fraction(account.point_units, self._whole_point)),
            "games": account.games,
            "wins": _number(account.wins),
            "relative_score": _number(account.relative_score),
            "mean_score": _number(account.mean_score),
        }


def _shares(points: list[int]) -> list[list[tuple[int, int]]]:
    """A player's points and wins, by how many are ahead of them and how many others are level."""
    return [
        [
            (sum(points[ahead : ahead + tied]) // tied, 0 if ahead else _WHOLE_WIN // tied)
            for tied in range(1, len(points) - ahead + 1)
        ]
        for ahead in range(len(points))
    ]


def _number(value: Fraction | None) -> float | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else float(value)
