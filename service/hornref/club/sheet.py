"""The score sheets of an evening, as they were read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hornref.club.layout import Entry
from hornref.club.report import Spot
from hornref.engine.state import Json
from hornref.text.wording import quote


class Heat(NamedTuple):
    stage: int
    label: str
    source: str = ""
    """Set where several files or tabs each have a heat of this label."""

    def __str__(self) -> str:
        stage = f" of stage {self.stage}" if self.stage > 1 else ""
        source = f" in {self.source}" if self.source else ""
        return f"heat {shown_label(self.label)}{stage}{source}"

    @property
    def number(self) -> int | None:
        return int(self.label) if self.label.isdecimal() and len(self.label) <= 10 else None


@dataclass(slots=True)
class Table:
    heat: Heat
    label: str
    """Empty for a score whose table is not known."""
    entries: list[Entry]
    result: Json = field(default_factory=dict)
    """As the referee takes it."""

    def __str__(self) -> str:
        return f"table {shown_label(self.label)} of {self.heat}"

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(entry.player for entry in self.entries))

    @property
    def is_played(self) -> bool:
        return "players" not in self.result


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
    def last_stage(self) -> int:
        return max((heat.stage for heat in self.heats), default=1)

    @property
    def next_heat(self) -> int:
        numbers = {heat.number for heat in self.heats if heat.number is not None}
        return 1 + (max(numbers, default=0) if len(numbers) == len(self.heats) else len(self.heats))

    @property
    def has_places_only(self) -> bool:
        return bool(self.tables) and all(table.entries[0].is_place for table in self.tables)


def shown_label(label: str) -> str:
    return label if label.replace(" ", "").isalnum() and len(label) <= 16 else quote(label)
