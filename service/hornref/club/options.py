"""What the organiser says about the files, and about how to count."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hornref.club.report import Unusable
from hornref.engine.state import Json
from hornref.text.names import fold
from hornref.text.wording import join_words, quote

ROLES = ("stage", "heat", "table", "round", "player", "score", "place", "forfeit", "ignore")
# Options treat these as further columns: a row's tab, the title above it, and how it is shown.
TAB, SECTION, HIDDEN, STRUCK = "tab", "section", "hidden", "struck"
_FURTHER_COLUMNS = (TAB, SECTION, HIDDEN, STRUCK)


@dataclass(frozen=True)
class Counting:
    points: Json | None = None
    tiebreaks: list[str] | None = None
    rank_by: str | None = None
    highest_wins: bool = False

    @property
    def by_total(self) -> bool:
        return self.rank_by == "total_score"

    def agrees_with(self, placed: Iterable[tuple[float, int]]) -> bool:
        """Each is a place and a score. Whether the scores run from best to worst by place."""
        scores = [score for _, score in sorted(placed, key=lambda pair: pair[0])]
        return scores == sorted(scores, reverse=self.highest_wins)

    @property
    def other_way(self) -> str:
        way = "leave out" if self.highest_wins else "give"
        return f"If the wrong end wins, {way} --highest-wins."


@dataclass(frozen=True)
class Reading:
    """Each --column and --where holds for the files that have its heading, and one must."""

    encoding: str | None = None
    columns: Sequence[tuple[str, str]] = ()
    """A role, and the heading of the column that has it."""
    where: Sequence[tuple[str, str]] = ()
    """A heading, and a value for which a row is kept."""
    partial: bool = False
    running_totals: bool = False
    _seen: dict[str, str] = field(default_factory=dict, init=False)
    _tabs: dict[str, str] = field(default_factory=dict, init=False)

    def roles_for(self, heading: str) -> list[str]:
        return [role for role, name in self.columns if key(name) == key(heading)]

    def ignores(self, text: str) -> bool:
        """`text` is a heading, a title, a tab's name or a remark."""
        return "ignore" in self.roles_for(text)

    def values_for(self, heading: str) -> set[str]:
        return {key(value) for name, value in self.where if key(name) == key(heading)}

    def chooses_tab(self, name: str) -> bool:
        self._tabs[key(name)] = name
        return key(name) in self.values_for(TAB)

    def meet(self, headings: Iterable[str]) -> None:
        self._seen.update({key(heading): heading for heading in headings if heading})

    def require_all_met(self, texts: Iterable[str]) -> None:
        """--column may also name one of `texts`, such as a title, a remark or a player."""
        for name, value in self.where:
            if key(name) == TAB and TAB not in self._seen and key(value) not in self._tabs:
                raise _not_found("--where", "tab", value, self._tabs)
            if key(name) not in (*self._seen, *_FURTHER_COLUMNS):
                raise _not_found("--where", "column", name, self._seen)
        known = {*self._seen, *self._tabs, *_FURTHER_COLUMNS}
        if unmet := [name for _, name in self.columns if key(name) not in known]:
            known |= set(map(key, set(texts)))
        for name in unmet:
            if key(name) not in known:
                raise _not_found("--column", "column", name, self._seen)


def key(text: str) -> str:
    """What is compared of a heading or a value that an option names."""
    return fold(text).rstrip(":")


def column_option(role: str, *headings: str) -> str:
    return " ".join(f"--column {role}={typed(heading)}" for heading in headings)


def where_option(heading: str, value: str) -> str:
    return f"--where {heading if heading.isalnum() else typed(heading)}={typed(value)}"


def if_harmless(text: str) -> str:
    return f"If it does not matter, give {column_option('ignore', text)}."


def typed(text: str) -> str:
    """As a shell takes it. Double quotes are preferred, since Windows knows no others."""
    if not text.isprintable():
        return quote(re.sub("[$`!]", "", text))
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'


def _not_found(option: str, what: str, name: str, seen: dict[str, str]) -> Unusable:
    found = join_words(map(quote, seen.values()))
    return Unusable(f"{option} names the {what} {quote(name)}, but the files have {found}.")
