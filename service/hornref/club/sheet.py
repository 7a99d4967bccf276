"""The results of an evening, as they were read."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from hornref.club.report import Spot
from hornref.club.score import ONLY_TABLE, Score
from hornref.engine.state import Json
from hornref.referee.tournaments import stages
from hornref.referee.tournaments.outcomes import Outcome
from hornref.text.wording import quote


class Heat(NamedTuple):
    stage: int
    label: str
    source: str = ""
    """Set where several files or tabs each have a heat of this label."""
    is_casual: bool = False
    """A game in a log, which nobody else was expected to play."""

    def __str__(self) -> str:
        stage = f" of stage {self.stage}" if self.stage > 1 else ""
        source = f" in {self.source}" if self.source and not self.is_casual else ""
        return f"{'game' if self.is_casual else 'heat'} {shown_label(self.label)}{stage}{source}"

    @property
    def number(self) -> int | None:
        return int(self.label) if self.label.isdecimal() and len(self.label) <= 10 else None


@dataclass(eq=False)
class Table:
    heat: Heat
    label: str
    """Empty for a score whose table is not known."""
    scores: list[Score]
    result: Json = field(default_factory=dict)
    """As the referee takes it."""

    def __str__(self) -> str:
        if self.label in ("", ONLY_TABLE) or self.heat.label.endswith(f" {self.label}"):
            return str(self.heat)
        return f"table {shown_label(self.label)} of {self.heat}"

    @property
    def spot(self) -> Spot:
        return self.scores[0].spot

    @cached_property
    def players(self) -> list[str]:
        return list(dict.fromkeys(score.player for score in self.scores))

    @cached_property
    def rounds(self) -> dict[str, list[int]]:
        """Each player's scores, by the rounds' numbers or else by their rows."""
        played = [score for score in self.scores if score.round and score.value is not None]
        if all(score.round.isdecimal() for score in played):
            played.sort(key=lambda score: int(score.round[:10]))
        rounds: dict[str, list[int]] = {}
        for score in played:
            rounds.setdefault(score.player, []).append(score.value or 0)
        return rounds

    @property
    def is_played(self) -> bool:
        return "players" not in self.result

    @property
    def outcome(self) -> Outcome:
        """Of a table that was played, and has scores or places."""
        form = Outcome.of_places if "places" in self.result else Outcome.of_scores
        numbers = self.result.get("places") or self.result["scores"]
        return form(numbers, self.result.get("forfeits", ()), self.heat.stage)


@dataclass
class Sheet:
    tables: list[Table] = field(default_factory=list)
    names: dict[str, Spot] = field(default_factory=dict)
    """Everyone, and where each first stands."""
    heats: dict[Heat, set[str]] = field(default_factory=dict)
    """In the order of play, with all who had a seat or a bye."""

    @property
    def played(self) -> list[Table]:
        return [table for table in self.tables if table.is_played]

    @property
    def playing(self) -> list[Table]:
        return [table for table in self.tables if not table.is_played]

    @property
    def fields(self) -> stages.Fields:
        fields = defaultdict[int, set[str]](set)
        for heat, players in self.heats.items():
            fields[heat.stage] |= players
        return dict(fields)

    @property
    def last_stage(self) -> int:
        return stages.last_stage(self.fields)

    @property
    def next_heat(self) -> int:
        numbers = {heat.number for heat in self.heats if heat.number is not None}
        return 1 + (max(numbers, default=0) if len(numbers) == len(self.heats) else len(self.heats))

    @property
    def has_places_only(self) -> bool:
        return bool(self.tables) and all(table.scores[0].is_place for table in self.tables)

    @property
    def has_several_evenings(self) -> bool:
        return any(heat.source and not heat.is_casual for heat in self.heats)


def shown_label(label: str) -> str:
    return label if re.fullmatch(r"[\w ./-]{1,32}", label) else quote(label)
