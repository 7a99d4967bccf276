"""A tournament is a list of seats, and the referee says what its standings are."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

import hornref
from tests.club.writing.words import FIRST_NAMES, JAPANESE_NAME, LAST_NAMES


class Seat(NamedTuple):
    stage: int
    heat: int
    table: int | None
    """None is a bye."""
    halves: tuple[str, ...]
    value: int | None = None
    """The score or the place. A forfeit may have none."""
    rounds: tuple[int, ...] = ()
    forfeits: bool = False

    @property
    def name(self):
        return " ".join(self.halves)


def grouped(seats, *fields):
    groups = defaultdict(list)
    for seat in seats:
        groups[tuple(getattr(seat, field) for field in fields)].append(seat)
    return list(groups.values())


def tables_of(seats):
    return grouped([seat for seat in seats if seat.table is not None], "stage", "heat", "table")


def standings(seats, form):
    """`form` is "scores", "places" or "scores without tables". Raises Problem."""
    results, has_tables = [], form != "scores without tables"
    for table in tables_of(seats):
        for game in [table] if has_tables else [[seat] for seat in table]:
            worst = len(game) if form == "places" else max(seat.value or 0 for seat in game)
            values = {seat.name: worst if seat.value is None else seat.value for seat in game}
            forfeits = [seat.name for seat in game if seat.forfeits]
            results.append({form.split()[0]: values, "forfeits": forfeits, "stage": game[0].stage})
    request = {"entrants": sorted({seat.name for seat in seats}), "results": results}
    return hornref.standings(request | ({} if has_tables else {"rank_by": "total_score"}))


def people(ways, count):
    if "names alike" in ways.taken:
        return ways.sample(list(product(FIRST_NAMES[:6], LAST_NAMES[:5])), count)
    names = list(zip(ways.sample(FIRST_NAMES, count), ways.sample(LAST_NAMES, count), strict=True))
    return [*names[1:], JAPANESE_NAME] if ways.maybe("a Japanese name") else names


def tournament(ways, form):
    """It has what `ways` has taken so far, and no scores that look like a slip."""
    is_small = "one table" in ways.taken
    everyone = people(ways, ways.randint(3, 6) if is_small else ways.randint(6, 14))
    while True:
        seats, heats = [], ways.randint(2, 4)
        for heat in range(1, heats + 1):
            seats += _heat(ways, form, 1, heat, everyone)
        if "stages" in ways.taken:
            best = [line["name"] for line in standings(seats, form)["standings"][:4]]
            finalists = [halves for halves in everyone if " ".join(halves) in best]
            seats += _heat(ways, form, 2, heats + 1, finalists)
        if not _looks_like_a_slip(seats, form):
            return seats


def _heat(ways, form, stage, heat, field):
    present, seats = ways.sample(field, len(field)), []
    if heat == 2 and "someone absent" in ways.taken:
        present.pop()
    if heat == 1 and "a bye" in ways.taken:
        seats.append(Seat(stage, heat, None, present.pop()))
    is_small = "one table" in ways.taken or stage > 1
    count = 1 if is_small else max(2, -(-len(present) // ways.randint(4, 6)))
    for number in range(1, count + 1):
        names = present[number - 1 :: count]
        rounds = [tuple(ways.randrange(24) for _ in range(3)) for _ in names]
        values = [sum(each) for each in rounds]
        if "finishing_order" in ways.taken:
            values = range(1, len(names) + 1)
        elif form == "places":
            values = [1 + sum(other < value for other in values) for value in values]
        table = [Seat(stage, heat, number, *own) for own in zip(names, values, rounds, strict=True)]
        if (heat, number) == (2, 1) and ways.taken & {"DNF", "a forfeit column"}:
            # The last, so that the places of the others need not move up.
            at = values.index(max(values)) if form == "places" else 0
            has_score = "DNF" not in ways.taken and ways.maybe("a forfeit with a score", 0.5)
            table[at] = table[at]._replace(forfeits=True, value=values[at] if has_score else None)
        seats += table
    return seats


def _looks_like_a_slip(seats, form):
    """Zeros, running totals, a total among the players or a copy, which all deserve a warning."""
    tables = tables_of(seat for seat in seats if seat.value is not None)
    results = {frozenset((seat.name, seat.value) for seat in table) for table in tables}
    careers = [[s.value or 0 for s in own] for own in grouped(seats, "name")]
    if len(results) < len(tables) or all(map(_rises, careers)) or not all(map(any, careers)):
        return True
    return form != "places" and any(
        all(_rises(seat.rounds) for seat in table)
        or not all(map(any, zip(*(seat.rounds for seat in table), strict=True)))
        or any(2 * seat.value == sum(other.value for other in table) for seat in table)
        for table in tables
    )


def _rises(numbers):
    return list(numbers) == sorted(numbers)
