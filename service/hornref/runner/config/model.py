"""What a tournament file says, once it has been checked."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.referee.play import games
from hornref.referee.tournaments.seating import table_sizes
from hornref.referee.tournaments.tally import Points
from hornref.runner.bots.entrants import Command, Function, Source
from hornref.runner.bots.starting import obstacle
from hornref.runner.play.game import GameSettings
from hornref.text.names import fold
from hornref.text.wording import counted, quote

LISTINGS = {game["id"]: game for game in games()["games"]}


@dataclass(frozen=True, kw_only=True)
class Config:
    game: str
    options: Json
    table_size: int
    heats: int
    deals: int
    time_limit_ms: int
    startup_ms: int
    pairing: str
    duplicate: bool
    points: Points | None
    tiebreaks: Sequence[str]
    seed: str | None
    language: str | None
    entrants: dict[str, Source]
    fingerprint: dict[str, str]
    """A digest of each key's value. Comments and layout may change, and a password is not kept."""

    @property
    def rules(self) -> GameSettings:
        return GameSettings(self.game, self.options, self.time_limit_ms, self.language)

    @property
    def listing(self) -> Json:
        return dict(LISTINGS[self.game])

    @property
    def table_sizes(self) -> list[int]:
        return table_sizes(len(self.entrants), self.table_size)

    @property
    def game_count(self) -> int:
        games_a_deal = len(self.entrants) if self.duplicate else len(self.table_sizes)
        return self.heats * self.deals * games_a_deal

    def warnings(self, jobs: int) -> Iterator[str]:
        """What is allowed but may not be meant."""
        by_look: dict[str, str] = {}
        for name, source in self.entrants.items():
            if (twin := by_look.setdefault(" ".join(fold(name).split()), name)) != name:
                yield f"{quote(twin)} and {quote(name)} look alike, but count as two entrants."
            if cause := obstacle(source):
                yield f"{quote(name)} is likely to forfeit every game. {cause}"
        yield from about_cores(self.entrants.values(), jobs)
        if self.duplicate and len(set(self.table_sizes)) > 1:
            yield (
                "With duplicate, a larger table plays more games and so earns more points. "
                "Add built-in bots until all tables are of one size."
            )


class Terms(NamedTuple):
    """The settings of a tournament that check-bot and compare play by."""

    rules: GameSettings
    table_size: int
    startup_ms: int


def about_cores(sources: Collection[Source], jobs: int) -> Iterator[str]:
    """A warning if bots that are timed on this machine would have to share its cores."""
    if jobs > 1 and any(isinstance(source, Command | Function) for source in sources):
        import loky  # Slow to import. Unlike os.cpu_count, it knows a container's limits.

        if jobs > (cores := loky.cpu_count()):
            yield f"With {jobs} jobs on {counted(cores, 'core')}, bots share cores and may be late."
