"""What a run has to say about the organiser's files."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

MOST_OF_A_KIND = 20
# A file with this many is the wrong file, and not worth reading to its end.
_MOST_MISTAKES = 200


class Unusable(Exception):
    """The files or the options have mistakes. The message has a line for each."""


class Spot(NamedTuple):
    """A line of a text file, or a row of a workbook's tab."""

    source: str
    line: int
    unit: str = "line"

    def __str__(self) -> str:
        return f"{self.source}, {self.unit} {self.line}"

    def seen_from(self, other: "Spot") -> str:
        return f"{self.unit} {self.line}" if self.source == other.source else str(self)


@dataclass
class Report:
    notes: list[str] = field(default_factory=list)
    """How the files were read."""
    warnings: list[str] = field(default_factory=list)
    """What may be a mistake."""
    _mistakes: list[tuple[Spot, str]] = field(default_factory=list)

    def note(self, text: str) -> None:
        self.notes.append(text)

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def warn_of_each(self, texts: Iterable[str]) -> None:
        first = list(islice(texts, MOST_OF_A_KIND + 1))
        if len(first) > MOST_OF_A_KIND:
            first[-1] = "There are more of this kind."
        self.warnings += first

    def absorb(self, other: "Report") -> None:
        """Takes over all that the other holds."""
        self.notes += other.notes
        self.warnings += other.warnings
        self._mistakes += other._mistakes
        other.notes, other.warnings, other._mistakes = [], [], []

    def object_to(self, spot: Spot, why: str) -> None:
        """Note a mistake and read on, so that all can be mended at once."""
        self._mistakes.append((spot, why))
        if len(self._mistakes) >= _MOST_MISTAKES:
            self.require_no_mistakes()

    def require_no_mistakes(self) -> None:
        lines = [f"{spot}: {why}" for spot, why in sorted(set(self._mistakes))]
        if len(lines) > MOST_OF_A_KIND:
            at_least = "at least " if len(self._mistakes) >= _MOST_MISTAKES else ""
            lines[MOST_OF_A_KIND:] = [f"And {at_least}{len(lines) - MOST_OF_A_KIND} more."]
        if lines:
            raise Unusable("\n".join(lines))
