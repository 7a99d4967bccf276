"""What the standings and the report need, added up a record at a time in fixed memory."""

import math
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations

from hornref.engine.state import Json
from hornref.referee.tournaments.outcomes import Outcome
from hornref.referee.tournaments.tally import Tally
from hornref.runner.config.model import Config
from hornref.runner.play.faults import Faults
from hornref.text.spreadsheet import csv_file

HEADINGS = ("Rank", "Bot", "Points", "95% interval", "Heads a game", "Faults", "Forfeits")
_OF_WHOLE_GAMES = ("relative_score", "mean_score", "total_score")
_RESAMPLES = 10_000


@dataclass
class EntrantTotals:
    """One entrant's share of the summary."""

    faults: Faults = field(default_factory=Faults)
    ahead_of: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    best_game: int = 0
    """0 if it forfeited them all."""
    best_mark: tuple[bool, Fraction, bool, float] | None = None
    deals_by_points: Counter[Fraction] = field(default_factory=Counter)
    """A deal can give only so many different points, so this stays small."""
    points_this_deal: Fraction = Fraction(0)


class Summary:
    """Points are as `/tournaments/standings` gives them. But a game that forfeits cut short has
    few heads for everyone in it, so it counts in no mean, and a forfeit must never win a tie."""

    def __init__(self, config: Config) -> None:
        self._duplicate, self._tiebreaks = config.duplicate, config.tiebreaks
        self._all_games = Tally(config.entrants, config.points)
        self._whole_games = Tally(config.entrants, config.points)
        self.totals = {name: EntrantTotals() for name in config.entrants}

    def add(self, record: Json) -> None:
        """Add the records in the order of the schedule."""
        meta = record["meta"]
        outcome = Outcome.of_result(record["result"], meta["forfeits"])
        is_whole = record["result"]["reason"] != "resignation"
        self._all_games.add(outcome)
        if is_whole:
            self._whole_games.add(outcome)
        places = _places(outcome)
        ends_deal = not self._duplicate or meta["rotation"] == len(outcome.players)
        mean_score = sum(outcome.scores.values()) / len(outcome.scores)
        for name, points in self._all_games.points_for(outcome).items():
            entrant = self.totals[name]
            entrant.faults.add(meta, name)
            entrant.points_this_deal += points
            if ends_deal:
                entrant.deals_by_points[entrant.points_this_deal] += 1
                entrant.points_this_deal = Fraction(0)
            has_won = places[name] == min(places.values())
            mark = (has_won, points, not outcome.forfeits, mean_score - outcome.scores[name])
            is_best = entrant.best_mark is None or mark > entrant.best_mark
            if is_best and name not in outcome.forfeits:
                entrant.best_mark, entrant.best_game = mark, meta["number"]
        for one, other in permutations(places, 2):
            self.totals[one].met[other] += 1
            self.totals[one].ahead_of[other] += places[one] < places[other]

    def ranking(self) -> list[Json]:
        """Best first. Tied entrants share a rank, and stand in the order of their names."""
        whole = {line["name"]: line for line in self._whole_games.standings()}
        lines = [
            {
                **line,
                **{key: whole[line["name"]][key] for key in _OF_WHOLE_GAMES},
                "faults": self.totals[line["name"]].faults.count,
                "forfeits": self.totals[line["name"]].faults.forfeits,
            }
            for line in self._all_games.standings()
        ]
        lines.sort(key=lambda line: (self._mark(line), line["name"]))
        ranks: dict[tuple[float, ...], int] = {}
        return [
            line | {"rank": ranks.setdefault(self._mark(line), place)}
            for place, line in enumerate(lines, 1)
        ]

    def standings(self) -> list[Json]:
        return [
            line | {"interval": _interval(self.totals[line["name"]].deals_by_points)}
            for line in self.ranking()
        ]

    def _mark(self, line: Json) -> tuple[float, ...]:
        """Lower is better."""
        figures = {**line, "wins": -line["wins"]}
        tiebreaks = (math.inf if figures[key] is None else figures[key] for key in self._tiebreaks)
        return (-line["points"], line["forfeits"], *tiebreaks)


def has_played(line: Json) -> bool:
    """A bot that forfeited every game has only the heads of the referee's default moves."""
    return bool(line["forfeits"] < line["games"])


def _places(outcome: Outcome) -> dict[str, int]:
    last = len(outcome.ranks) + 1
    return {name: last if name in outcome.forfeits else n for name, n in outcome.ranks.items()}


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
    keys = ["rank", "name", "points", "games", "wins", "relative_score", "mean_score"]
    keys += ["faults", "forfeits"]
    rows = ([*(line[key] for key in keys), *line["interval"]] for line in standings)
    return csv_file([[*keys, "interval_low", "interval_high"], *rows])


def as_rows(standings: list[Json]) -> list[list[str]]:
    """For a terminal, under HEADINGS."""
    return [
        [
            *(str(line["rank"]), line["name"], f"{line['points']:.1f}"),
            "{:.1f} to {:.1f}".format(*line["interval"]),
            f"{line['mean_score']:.1f}"
            if has_played(line) and line["mean_score"] is not None
            else "-",
            *(str(line["faults"]), str(line["forfeits"])),
        ]
        for line in standings
    ]
