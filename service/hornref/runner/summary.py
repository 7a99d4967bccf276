"""What the standings and the report need, added up a record at a time in fixed memory."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations

from hornref.engine.state import Json
from hornref.referee.tournaments.outcomes import Outcome
from hornref.referee.tournaments.tally import Tally
from hornref.runner.config import Config
from hornref.text.spreadsheet import as_text

HEADINGS = ("Rank", "Bot", "Points", "95% interval", "Heads a game", "Faults", "Forfeits")
_NUMBERS = re.compile(r"\d+(?:(?:, | or )\d+)*(?: more)?")
_RESAMPLES = 10_000
_CAUSES_KEPT = 4
"""For each entrant. Further ones are counted under their reason alone."""


@dataclass
class Cause:
    reason: str
    detail: str
    """Of the first such fault. Empty for those that are lumped together."""
    first_game: int
    count: int = 0


@dataclass
class Dossier:
    """One entrant's share of the summary."""

    forfeits: int = 0
    causes: dict[tuple[str, str], Cause] = field(default_factory=dict)
    ahead_of: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    best_game: int = 0
    best_mark: tuple[bool, Fraction, float] | None = None
    deals_by_points: Counter[Fraction] = field(default_factory=Counter)
    """A deal can give only so many different points, so this stays small."""
    points_this_deal: Fraction = Fraction(0)

    @property
    def faults(self) -> int:
        return sum(cause.count for cause in self.causes.values())

    def add_fault(self, reason: str, detail: str, game: int) -> None:
        # One bug gives illegal answers that differ only in their cards.
        key = (reason, _NUMBERS.sub("#", detail) if reason == "illegal" else detail)
        if key not in self.causes and len(self.causes) >= _CAUSES_KEPT:
            key, detail = (reason, ""), ""
        self.causes.setdefault(key, Cause(reason, detail, game)).count += 1


class Summary:
    def __init__(self, config: Config) -> None:
        self._duplicate = config.duplicate
        self.tally = Tally(config.entrants, config.points, config.tiebreaks)
        self.dossiers = {name: Dossier() for name in config.entrants}

    def add(self, record: Json) -> None:
        """Add the records in the order of the schedule."""
        meta = record["meta"]
        outcome = Outcome.of_result(record["result"], meta["forfeits"])
        self.tally.add(outcome)
        ends_deal = not self._duplicate or meta["rotation"] == len(outcome.players)
        mean_score = sum(outcome.scores.values()) / len(outcome.scores)
        for name, points in self.tally.points_for(outcome).items():
            dossier = self.dossiers[name]
            dossier.forfeits += name in outcome.forfeits
            dossier.points_this_deal += points
            if ends_deal:
                dossier.deals_by_points[dossier.points_this_deal] += 1
                dossier.points_this_deal = Fraction(0)
            mark = (not outcome.forfeits, points, mean_score - outcome.scores[name])
            if dossier.best_mark is None or mark > dossier.best_mark:
                dossier.best_mark, dossier.best_game = mark, meta["number"]
        self._add_duels(outcome)
        for fault in meta["faults"]:
            self.dossiers[fault["player"]].add_fault(
                fault["reason"], fault["detail"], meta["number"]
            )

    def standings(self) -> list[Json]:
        return [
            {
                **line,
                "faults": self.dossiers[line["name"]].faults,
                "forfeits": self.dossiers[line["name"]].forfeits,
                "interval": _interval(self.dossiers[line["name"]].deals_by_points),
            }
            for line in self.tally.standings()
        ]

    def _add_duels(self, outcome: Outcome) -> None:
        last = len(outcome.ranks) + 1
        places = {n: last if n in outcome.forfeits else rank for n, rank in outcome.ranks.items()}
        for one, other in permutations(places, 2):
            self.dossiers[one].met[other] += 1
            self.dossiers[one].ahead_of[other] += places[one] < places[other]


def _interval(deals_by_points: Counter[Fraction]) -> list[float]:
    """The 95% percentile bootstrap interval of the summed points.

    Drawing deals with replacement is the same as drawing how often each value of points comes up.
    """
    import numpy as np

    points, counts = zip(*sorted(deals_by_points.items()), strict=True)
    deal_count = sum(counts)
    chances = np.array(counts) / deal_count
    draws = np.random.default_rng(0).multinomial(deal_count, chances, _RESAMPLES)
    sums = draws @ np.array(points, float)
    return [round(float(end), 9) for end in np.quantile(sums, [0.025, 0.975])]


def as_csv(standings: list[Json]) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    numbers = ("points", "games", "wins", "relative_score", "mean_score", "faults", "forfeits")
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["rank", "name", *numbers, "interval_low", "interval_high"])
    for line in standings:
        figures = [*(line[key] for key in numbers), *line["interval"]]
        writer.writerow([line["rank"], as_text(line["name"]), *(round(f, 4) for f in figures)])
    return sheet.getvalue().encode("utf-8-sig")


def as_rows(standings: list[Json]) -> list[list[str]]:
    """For a terminal, under HEADINGS."""
    return [
        [
            *(str(line["rank"]), line["name"], f"{line['points']:.1f}"),
            "{:.1f} to {:.1f}".format(*line["interval"]),
            "-" if line["mean_score"] is None else f"{line['mean_score']:.1f}",
            *(str(line["faults"]), str(line["forfeits"])),
        ]
        for line in standings
    ]
