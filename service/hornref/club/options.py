"""What the organiser says about the files, and about how to count."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hornref.club.report import Unusable
from hornref.engine.state import Json
from hornref.text.names import fold
from hornref.text.wording import join_words, quote

ROLES = ("stage", "heat", "table", "round", "player", "score", "place", "forfeit", "ignore")
TAB = "tab"
SECTION = "section"
"""The title above a row counts as one more column, with this heading."""


@dataclass(frozen=True)
class Counting:
    points: Json | None = None
    tiebreaks: list[str] | None = None
    rank_by: str | None = None
    highest_wins: bool = False

    @property
    def by_total(self) -> bool:
        return self.rank_by == "total_score"


@dataclass(frozen=True)
class Reading:
    """Each --column and --where holds for the files that have its heading, and one must."""

    encoding: str | None = None
    columns: Sequence[tuple[str, str]] = ()
    """A role, and the heading of the column that has it."""
    where: Sequence[tuple[str, str]] = ()
    """A heading, and a value for which a row is kept."""
    partial: bool = False
    _seen: dict[str, str] = field(default_factory=dict, init=False)
    _tabs: dict[str, str] = field(default_factory=dict, init=False)

    def roles_for(self, heading: str) -> list[str]:
        return [role for role, name in self.columns if key(name) == key(heading)]

    def values_for(self, heading: str) -> set[str]:
        return {value for name, value in self.where if key(name) == key(heading)}

    def chooses_tab(self, name: str) -> bool:
        self._tabs[key(name)] = name
        return key(name) in map(key, self.values_for(TAB))

    def meet(self, headings: Sequence[str]) -> None:
        self._seen.update({key(heading): heading for heading in headings if heading})

    def require_all_met(self) -> None:
        named = [("--column", name) for _, name in self.columns]
        for name, value in self.where:
            if key(name) != TAB or TAB in self._seen:
                named.append(("--where", name))
            elif key(value) not in self._tabs:
                raise _not_found("--where", "tab", value, self._tabs)
        for option, name in named:
            if key(name) not in (*self._seen, SECTION):
                raise _not_found(option, "column", name, self._seen)


def key(text: str) -> str:
    """What is compared of a heading or a value that an option names."""
    return fold(text).rstrip(":")


def _not_found(option: str, what: str, name: str, seen: dict[str, str]) -> Unusable:
    found = join_words(map(quote, seen.values()))
    return Unusable(f"{option} names the {what} {quote(name)}, but the files have {found}.")
