"""The search behind `mixed`: a tabu search over swaps of two entrants.

The best seating is NP-hard to find (it is the social golfer problem), so the search takes a fixed
number of steps and keeps the best that it saw. It uses integers alone, and so gives the same
seating on every machine.
"""

import hashlib
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

_MOST_STEPS = 2500
_SWAPS_WEIGHED_PER_STEP = 2000
_SEATS_COUNTED_AT_ONCE = 10_000
_FORBIDDEN = 2**62


class Meetings:
    """How often the entrants 0, 1, 2, ... have met. The next number stands for any drop-out."""

    def __init__(self, entrant_count: int) -> None:
        self._counts = np.zeros((entrant_count + 1, entrant_count + 1), np.int64)
        self._seats = np.zeros(entrant_count + 1, np.int64)
        self._uncounted: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, table: list[int]) -> None:
        uncounted = self._uncounted[len(table)]
        uncounted += table
        if len(uncounted) > _SEATS_COUNTED_AT_ONCE:
            self._count()

    def by_pair(self) -> Integers:
        """An entrant meets themselves in each of their games."""
        self._count()
        return self._counts[:-1, :-1]

    def small_tables(self) -> Integers:
        """For each entrant, the seats by which their tables fell short of the largest so far."""
        games = self.by_pair().diagonal()
        return max(self._uncounted, default=0) * games - self._seats[:-1]

    def _count(self) -> None:
        for size, uncounted in self._uncounted.items():
            tables = np.array(uncounted, np.intp).reshape(-1, size)
            pairs = tables[:, :, None] * len(self._counts) + tables[:, None, :]
            np.add.at(self._counts.ravel(), pairs.ravel(), 1)
            np.add.at(self._seats, tables.ravel(), size)
            uncounted.clear()


def improve(order: list[int], sizes: list[int], meetings: Meetings, lots: bytes) -> list[int]:
    """A better order in which to fill tables of these sizes with the entrants 0, 1, 2, ..."""
    if len(sizes) == 1:
        return order
    seating, count = _Seating(order, sizes, meetings), len(order)
    # Few entrants need few steps, and with many, each step is costly.
    steps = min(4 * count**2, _MOST_STEPS, _MOST_STEPS * 600 // count)
    chances = np.frombuffer(hashlib.shake_256(lots).digest(3 * 4 * steps), ">u4")
    # An entrant who has just moved rests for a step or more, or the next swap would undo the last.
    rests_until = np.zeros(count, np.int64)
    longest_rest = max(1, min(count // 6, 4))

    best, best_cost, cost, best_step = seating.table_of.copy(), 0, 0, 0
    for step, (start, pick, rest) in enumerate(chances.reshape(steps, 3).tolist()):
        burdens = seating.burdens()
        movers = _some(burdens.nonzero()[0], max(1, _SWAPS_WEIGHED_PER_STEP // count), start)
        if not len(movers):
            break
        changes = seating.changes(movers, burdens)
        resting = rests_until > step
        changes[(resting[movers, None] | resting) & (changes >= best_cost - cost)] = _FORBIDDEN
        # After a long time without gain, a few swaps at random lead out of the rut.
        is_wandering = (step - best_step) % (5 * count) >= 5 * count - count // 2
        worst_allowed = _FORBIDDEN - 1 if is_wandering else min(changes.min(), _FORBIDDEN - 1)
        allowed = (changes.ravel() <= worst_allowed).nonzero()[0]
        if not len(allowed):
            continue
        row, other = divmod(int(allowed[pick % len(allowed)]), count)
        seating.swap(movers[row], other)
        rests_until[movers[row]] = step + 2 + rest % longest_rest
        rests_until[other] = step + 2 + (rest >> 8) % longest_rest
        cost += int(changes[row, other])
        if cost < best_cost:
            best, best_cost, best_step = seating.table_of.copy(), cost, step
    tables: list[int] = best.tolist()
    return sorted(order, key=tables.__getitem__)


def _some(entrants: NDArray[np.intp], most: int, start: int) -> NDArray[np.intp]:
    if len(entrants) <= most:
        return entrants
    return entrants.take(np.arange(most) + start % len(entrants), mode="wrap")


class _Seating:
    """A seating, and what each entrant would cost at each table of it."""

    def __init__(self, order: list[int], sizes: list[int], meetings: Meetings) -> None:
        self._everyone = np.arange(len(order))
        self.table_of = np.empty(len(order), np.int64)
        self.table_of[order] = np.repeat(range(len(sizes)), sizes)

        self._costs = _unfairness(sizes, meetings.small_tables())
        # What every pair has in common is no reason to prefer one seating to another.
        self._rematch = meetings.by_pair() - meetings.by_pair().min()
        np.fill_diagonal(self._rematch, 0)
        # One rematch outweighs all unfairness.
        self._rematch *= 1 + self._costs.max(axis=0).sum()
        for entrant, table in enumerate(self.table_of):
            self._costs[table] += self._rematch[entrant]

    def burdens(self) -> Integers:
        """What each entrant costs where they sit."""
        return self._costs[self.table_of, self._everyone]

    def changes(self, movers: NDArray[np.intp], burdens: Integers) -> Integers:
        """What a swap of each mover (a row) with each entrant (a column) adds to the cost."""
        homes = self.table_of[movers]
        changes: Integers = self._costs.T[movers].take(self.table_of, axis=1)
        changes += self._costs[homes]
        changes -= burdens
        changes -= burdens[movers, None]
        # Each was counted as meeting the other, who will have left.
        changes -= 2 * self._rematch[movers]
        changes[homes[:, None] == self.table_of] = _FORBIDDEN
        return changes

    def swap(self, one: int, other: int) -> None:
        here, there = self.table_of[one], self.table_of[other]
        difference = self._rematch[other] - self._rematch[one]
        self._costs[here] += difference
        self._costs[there] -= difference
        self.table_of[one], self.table_of[other] = there, here


def _unfairness(sizes: list[int], small_tables: Integers) -> Integers:
    """By table and entrant. It is zero for all if the small tables go to those who had fewest."""
    is_small = np.array(sizes) < sizes[0]
    small_seats = int(is_small.sum()) * sizes[-1]
    if not small_seats:
        return np.zeros((len(sizes), len(small_tables)), np.int64)
    excess = small_tables - np.sort(small_tables)[small_seats - 1]
    unfairness: Integers = np.where(is_small[:, None], excess, -excess).clip(min=0)
    return unfairness
