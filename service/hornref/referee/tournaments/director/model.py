"""The state of a tournament. Heats and tables count from 1."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee.tournaments.outcomes import Outcome
from hornref.referee.tournaments.stages import Fields
from hornref.referee.tournaments.tally import Points

FORMAT = 1
MOST_PLAYERS = 2_000
MOST_HEATS = 100
MOST_STAGES = 16
MOST_SEATS = 25_000
"""In all heats together."""

Status = Literal["open", "reported", "disputed", "confirmed", "cancelled"]
STATUSES: tuple[Status, ...] = ("open", "reported", "disputed", "confirmed", "cancelled")
SETTLED: tuple[Status, ...] = ("confirmed", "cancelled")
Roster = dict[str, Literal["playing", "withdrawn"]]
"""Every player, in the order of entering."""


@dataclass(frozen=True)
class Setup:
    game: str
    table_size: int
    options: Any
    seed: str
    points: Points | None
    tiebreaks: list[str]
    rank_by: str

    @cached_property
    def sizes(self) -> list[int]:
        """Those that a table may have, by the game and by the points."""
        listing = listing_of(self.game)
        sizes = range(listing["min_players"], listing["max_players"] + 1)
        return [size for size in sizes if self.points is None or size in self.points]

    def to_json(self) -> Json:
        points = {str(size): list(each) for size, each in (self.points or {}).items()}
        return {
            "game": self.game,
            "table_size": self.table_size,
            "options": self.options.to_json(),
            "seed": self.seed,
            "points": points or None,
            "tiebreaks": list(self.tiebreaks),
            "rank_by": self.rank_by,
        }


def listing_of(game: str) -> Json:
    return next(listing for listing in GAMES[game].listings if listing["id"] == game)


class Report(NamedTuple):
    player: str
    result: Outcome


@dataclass
class Table:
    number: int
    players: list[str]
    status: Status = "open"
    reports: list[Report] = field(default_factory=list)
    result: Outcome | None = None

    @property
    def is_settled(self) -> bool:
        return self.status in SETTLED

    def to_json(self) -> Json:
        return {
            "table": self.number,
            "players": list(self.players),
            "status": self.status,
            "reports": [
                {"player": player, "result": result_json(result)} for player, result in self.reports
            ],
            "result": self.result and result_json(self.result),
        }


class CutMade(NamedTuple):
    """A cut as it was made, to hold later corrections against."""

    among: set[str]
    qualified: set[str]
    """Empty if all of them were unseated, and then removed from the roster."""


@dataclass
class Heat:
    number: int
    stage: int
    tables: list[Table]
    is_started: bool = False
    is_by_standings: bool = False
    cut: CutMade | None = None

    @cached_property
    def seats(self) -> dict[str, Table]:
        """By player. Whoever moves a player keeps it up to date."""
        return {name: table for table in self.tables for name in table.players}

    def to_json(self) -> Json:
        return {
            "heat": self.number,
            "stage": self.stage,
            "started": self.is_started,
            "by_standings": self.is_by_standings,
            "cut": self.cut and {key: sorted(names) for key, names in self.cut._asdict().items()},
            "tables": [table.to_json() for table in self.tables],
        }


@dataclass
class Tournament:
    setup: Setup
    roster: Roster = field(default_factory=dict)
    heats: list[Heat] = field(default_factory=list)
    is_finished: bool = False

    @property
    def draft(self) -> Heat | None:
        return self.heats[-1] if self.heats and not self.heats[-1].is_started else None

    @property
    def playing(self) -> list[str]:
        return [name for name, status in self.roster.items() if status == "playing"]

    def started_tables(self) -> Iterator[tuple[Heat, Table]]:
        return ((heat, table) for heat in self.heats if heat.is_started for table in heat.tables)

    def fields(self, *, with_draft: bool = False) -> Fields:
        fields: dict[int, set[str]] = {}
        for heat in self.heats:
            if heat.is_started or with_draft:
                fields.setdefault(heat.stage, set()).update(heat.seats)
        return fields

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            **self.setup.to_json(),
            "finished": self.is_finished,
            "players": [
                {"name": name, "withdrawn": status == "withdrawn"}
                for name, status in self.roster.items()
            ],
            "heats": [heat.to_json() for heat in self.heats],
        }


def result_json(result: Outcome) -> Json:
    if result.form == "ranking":
        written: Any = [
            {"player": name, "rank": rank, "score": result.scores[name]}
            for name, rank in result.ranks.items()
        ]
    else:
        written = dict(result.ranks)
    return {result.form: written} | ({"forfeits": list(result.forfeits)} if result.forfeits else {})
