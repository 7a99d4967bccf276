"""Standings, added up one game at a time.

Every sum is an integer, so the order of the games changes nothing, floating point never decides
a rank, and an entrant takes the same memory after a million games as after one.
"""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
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


RANK_BY = ("points", "total_score")
TIEBREAKS = ("relative_score", "mean_score", "wins")
DEFAULT_TIEBREAKS = ("relative_score", "mean_score")

_Mark = tuple[Fraction | float, ...]
"""What an entrant is ranked by. Lower is better."""


@dataclass(slots=True)
class _Account:
    """One entrant's sums in one stage."""

    games: int = 0
    forfeits: int = 0
    point_units: int = 0
    win_units: int = 0
    scores: int = 0
    score_sum: int = 0
    relative_scores: int = 0
    relative_units: int = 0
    mark: _Mark | None = None
    """Kept until the next game, since a tournament ranks its early stages again for each cut."""

    @property
    def wins(self) -> Fraction:
        return Fraction(self.win_units, _WHOLE_WIN)

    @property
    def mean_score(self) -> Fraction | None:
        return Fraction(self.score_sum, self.scores) if self.scores else None

    @property
    def relative_mark(self) -> int | None:
        """The relative score times _COMPARED_TO. Integers sort much faster than fractions."""
        if not self.relative_scores:
            return None
        return round(
            Fraction(self.relative_units * _COMPARED_TO, self.relative_scores * _SUMMED_TO)
        )

    @property
    def relative_score(self) -> Fraction | None:
        mark = self.relative_mark
        return None if mark is None else Fraction(mark, _COMPARED_TO)


class Tally:
    """The standings of `entrants`. Anyone else counts as an opponent, but gets no line."""

    def __init__(
        self,
        entrants: Iterable[str],
        points: Points | None = None,
        tiebreaks: Sequence[str] = DEFAULT_TIEBREAKS,
        *,
        rank_by: str = "points",
        highest_wins: bool = False,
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
        # A score whose table is not known has beaten nobody.
        self._shares[1] = [[(0, 0)]]
        self._tiebreaks, self._rank_by, self._highest_wins = tiebreaks, rank_by, highest_wins
        self._accounts = {name: defaultdict(_Account, {1: _Account()}) for name in sorted(entrants)}

    def add(self, outcome: Outcome) -> None:
        """Count one game, at a table of a size that the points cover."""
        scores, total = outcome.scores, sum(outcome.scores.values())
        is_relative = len(scores) >= SMALLEST_TABLE and not self._highest_wins
        per_head = len(scores) * _SUMMED_TO // total if total else 0
        for name, (point_units, win_units) in self._awards(outcome):
            if by_stage := self._accounts.get(name):
                account = by_stage[outcome.stage]
                account.games, account.mark = account.games + 1, None
                account.forfeits += name in outcome.forfeits
                account.point_units += point_units
                account.win_units += win_units
                if scores:
                    account.scores += 1
                    account.score_sum += scores[name]
                if is_relative:
                    account.relative_scores += 1
                    account.relative_units += scores[name] * per_head if total else _SUMMED_TO

    def points_for(self, outcome: Outcome) -> dict[str, Fraction]:
        """What each player gets for one game. It is not added."""
        awards = self._awards(outcome)
        return {name: Fraction(units, self._whole_point) for name, (units, _) in awards}

    def standings(self, among: Container[str] | None = None) -> list[Json]:
        """Best first. Tied entrants share a rank, and stand in the order of their names."""
        # The last stage comes first, and each earlier one breaks the ties that are left.
        marks = {
            name: [
                (-stage, self._mark(by_stage[stage])) for stage in sorted(by_stage, reverse=True)
            ]
            for name, by_stage in self._accounts.items()
            if among is None or name in among
        }
        lines, rank, previous = [], 0, None
        for place, name in enumerate(sorted(marks, key=marks.__getitem__), 1):
            if marks[name] != previous:
                rank, previous = place, marks[name]
            lines.append(self._line(name, rank))
        return lines

    def _mark(self, account: _Account) -> _Mark:
        account.mark = account.mark or self._new_mark(account)
        return account.mark

    def _new_mark(self, account: _Account) -> _Mark:
        sign = -1 if self._highest_wins else 1
        relative, mean = account.relative_mark, account.mean_score
        tiebreaks: dict[str, Fraction | float] = {
            "relative_score": math.inf if relative is None else relative,
            "mean_score": math.inf if mean is None else sign * mean,
            "wins": -account.win_units,
        }
        if self._rank_by == "total_score":
            first: _Mark = (account.forfeits - account.games, sign * account.score_sum)
        else:
            first = (-account.point_units,)
        return (*first, *(tiebreaks[name] for name in self._tiebreaks))

    def _awards(self, outcome: Outcome) -> Iterable[tuple[str, tuple[int, int]]]:
        """Each player's points and wins, in units."""
        ranks, shares = outcome.ranks, self._shares[len(outcome.ranks)]
        if self._highest_wins and outcome.form == "scores":
            ranks = {name: -score for name, score in ranks.items()}
        if outcome.forfeits:
            ranks = {name: rank for name, rank in ranks.items() if name not in outcome.forfeits}
        order = sorted(ranks.values())
        awards = dict.fromkeys(outcome.ranks, (0, 0))
        for name, rank in ranks.items():
            awards[name] = shares[order.index(rank)][order.count(rank) - 1]
        return awards.items()

    def _line(self, name: str, rank: int) -> Json:
        stage = max(self._accounts[name])
        account = self._accounts[name][stage]
        return {
            "name": name,
            "rank": rank,
            "points": _number(Fraction(account.point_units, self._whole_point)),
            "games": account.games,
            "wins": _number(account.wins),
            "relative_score": _number(account.relative_score),
            "mean_score": _number(account.mean_score),
            "stage": stage,
            "total_score": account.score_sum,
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
