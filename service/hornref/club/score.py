"""What every layout and every record comes down to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from hornref.club.report import Spot
from hornref.referee.tournaments.outcomes import SMALLEST_TABLE

ONLY_TABLE = "only"
"""The table of a game in a log."""
Key = TypeVar("Key")


@dataclass(slots=True, eq=False)
class Score:
    """One player's result in one game, or in one round of it."""

    spot: Spot
    stage: int
    heat: str
    table: str
    """Empty if it is not known."""
    round: str
    """Empty for a whole game."""
    player: str
    value: int | None
    """None where nothing is entered."""
    is_place: bool = False
    kind: Literal["played", "forfeit", "bye", "total"] = "played"
    is_casual: bool = False
    """Of a game that belongs to no heat, so that nobody else was expected to play."""
    has_own_table: bool = True
    """Its table does not come from a merged cell or a title."""
    claims: tuple[tuple[str, str], ...] = ()
    """Places and winners that stand beside it, each with its heading. They only check it."""
    section: str = ""
    """The title above it."""
    run: tuple[int, int] = (0, 0)
    """Shared by the scores of a table that stand together: where they begin, down and across."""

    @property
    def game(self) -> tuple[int, str, str]:
        return self.stage, self.heat, self.table


def named_in(cell: str, players: Iterable[str]) -> list[str]:
    """Those of the players that a cell such as "Ann & Bob" names, in full or by first name."""
    parts = {cell, *re.split(r" ?[&,/+] ?| and ", cell)}
    return [name for name in players if name in parts or name.partition(" ")[0] in parts]


def splits(tables: Mapping[Key, Iterable[tuple[object, str]]]) -> tuple[list[Key], int]:
    """Each table's players have marks, such as their divisions.

    Gives the tables that the marks divide into tables, and at how many they leave someone alone.
    """
    split, mixed = [], 0
    for table, seats in tables.items():
        marks = [mark for mark, _ in set(seats)]
        if len(set(marks)) > 1:
            if min(Counter(marks).values()) >= SMALLEST_TABLE:
                split.append(table)
            else:
                mixed += 1
    return split, mixed


def never_mix(scores: Iterable[Score]) -> bool:
    """Whether the same players always sit together, and do so more than once."""
    tables = defaultdict(set)
    for score in scores:
        tables[score.game].add(score.player)
    seatings = Counter(frozenset(players) for game, players in tables.items() if game[2])
    are_apart = sum(map(len, seatings)) == len(set[str]().union(*seatings))
    return are_apart and min(seatings.values(), default=0) > 1
