"""Who sits with whom in the next heat.

Wherever chance has a say, lots are drawn from a hash. So a seating depends on the seed and on what
has been played, but not on the order of the entrants or of the results.
"""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from itertools import cycle, islice

from hornref.engine.state import Json

Tables = list[list[str]]

PAIRINGS = ("mixed", "swiss", "snake")


class History:
    """Who has met whom, added up one table at a time. Its size depends on the entrants alone."""

    def __init__(self, entrants: Iterable[str]) -> None:
        # It needs numpy, which is slow to import.
        from hornref.referee.tournaments.mixing import Meetings

        self.entrants = sorted(entrants)
        self.table_count = 0
        self.meetings = Meetings(len(self.entrants))
        self._number = {name: number for number, name in enumerate(self.entrants)}

    def add(self, players: Collection[str]) -> None:
        """Count one table. Those at it who are not entrants have dropped out."""
        number, dropped_out = self._number.get, len(self.entrants)
        self.table_count += 1
        self.meetings.add([number(name, dropped_out) for name in players])


def table_sizes(entrant_count: int, table_size: int) -> list[int]:
    """As few tables as will do, as equal as can be, the larger first."""
    table_count = -(-entrant_count // table_size)
    size, larger = divmod(entrant_count, table_count)
    return [size + 1] * larger + [size] * (table_count - larger)


def seat(
    names: list[str], table_size: int, pairing: str, met: Iterable[Collection[str]], seed: str
) -> Tables:
    """For swiss and snake, `names` are best first. `met` has the players of each earlier table."""
    if pairing == "swiss":
        return in_order(names, table_size)
    if pairing == "snake":
        return snake(names, table_size)
    history = History(names)
    for players in met:
        history.add(players)
    return mixed(history, table_size, seed)


def mixed(history: History, table_size: int, seed: str = "") -> Tables:
    """Avoid rematches first, then give the small tables to those who have had the fewest."""
    from hornref.referee.tournaments.mixing import improve

    names, draw = history.entrants, f"{history.table_count}/{seed}"
    sizes = table_sizes(len(names), table_size)
    order = sorted(range(len(names)), key=lambda entrant: _lot(names[entrant], draw))
    order = improve(order, sizes, history.meetings, _lot("", draw))
    # The search is not fair to seats, and in some games the first seat has an edge.
    tables = _split([names[entrant] for entrant in order], sizes)
    return [sorted(table, key=lambda name: _lot(name, f"seat/{draw}")) for table in tables]


def swiss(standings: Sequence[Json], table_size: int, seed: str = "") -> Tables:
    return in_order(seeding(standings, seed), table_size)


def seeding(standings: Sequence[Json], seed: str = "") -> list[str]:
    """The names, best first. Lots break ties."""
    draw = f"{sum(line['games'] for line in standings)}/{seed}"
    lines = sorted(standings, key=lambda line: (line["rank"], _lot(line["name"], draw)))
    return [line["name"] for line in lines]


def in_order(names: list[str], table_size: int) -> Tables:
    """The leaders at the first table, the next at the second, and so on."""
    return _split(names, table_sizes(len(names), table_size))


def snake(names: list[str], table_size: int) -> Tables:
    """Dealt out back and forth, so that the tables are about equally strong."""
    tables: Tables = [[] for _ in table_sizes(len(names), table_size)]
    for name, table in zip(names, cycle([*tables, *reversed(tables)])):
        table.append(name)
    return sorted(tables, key=len, reverse=True)


def _lot(name: str, draw: str) -> bytes:
    return hashlib.sha256(f"hornref/seating/{draw}\n{name}".encode()).digest()


def _split(names: list[str], sizes: list[int]) -> Tables:
    rest = iter(names)
    return [list(islice(rest, size)) for size in sizes]
