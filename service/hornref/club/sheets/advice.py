"""The options that could put an unused column to use. Each is offered only where it would work."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from hornref.club import words
from hornref.club.files.grids import Row
from hornref.club.headings import is_word
from hornref.club.options import Counting, column_option, where_option
from hornref.club.score import Score, named_in, splits
from hornref.club.sheets.columns import Column, counts_up
from hornref.club.sheets.layouts import Plan, log_of_games
from hornref.text.wording import join_words

Seats = dict[Row, list[Score]]
"""The scores that each row gave."""


@dataclass
class Effect:
    """What an unused column would do to the games. Each answer takes a pass over all scores."""

    column: Column
    seats: Seats

    @cached_property
    def on_tables(self) -> tuple[int, int]:
        """How many tables it divides into tables, and at how many it leaves someone alone."""
        tables = defaultdict(list)
        for row, scores in self.seats.items():
            for score in scores:
                tables[score.game].append((row.peek(self.column.at), score.player))
        split, mixed = splits(tables)
        return len(split), mixed

    @property
    def splits_tables(self) -> bool:
        split, mixed = self.on_tables
        return split > mixed

    @cached_property
    def shows_several_games(self) -> bool:
        """In what was taken for one, as a time or an opponent may."""
        scores = list(chain.from_iterable(self.seats.values()))
        games, names = {s.game for s in scores}, {s.player for s in scores}
        has_opponents = names.issuperset(self.column.cells) and len(games) < len(self.seats) / 2
        return has_opponents or self.splits_tables

    @cached_property
    def twice_without_it(self) -> bool:
        """Whether someone is twice in a heat."""
        return self._has_twice(lambda row: "")

    @cached_property
    def twice_with_it(self) -> bool:
        """Whether someone still is, if the column tells heats apart."""
        return self._has_twice(lambda row: row.peek(self.column.at))

    @property
    def tells_heats_apart(self) -> bool:
        return self.twice_without_it and not self.twice_with_it

    def _has_twice(self, mark: Callable[[Row], str]) -> bool:
        found = [
            (mark(row), score.stage, score.heat, score.round, score.player)
            for row, scores in self.seats.items()
            for score in scores
        ]
        return len(set(found)) < len(found)


def as_a_label(effect: Effect, plan: Plan) -> Iterator[str]:
    column, (split, mixed) = effect.column, effect.on_tables

    def joined(role: str) -> str:
        return column_option(role, column.title, *(c.title for c in plan.shared.get(role, ())))

    counts = Counter(row.peek(column.at) for row in effect.seats)
    if column.role == "named stage":
        yield "To rank a later stage above the rest, number the stages from 1."
    if len(counts) < 2 or mixed >= max(1, split):
        return
    if effect.twice_without_it:
        # A remark beside a row that was entered twice could be on the right one or the wrong one.
        if "" in counts:
            return
        if effect.tells_heats_apart:
            yield f"If it tells the heats apart, give {joined('heat')}."
            if split and counts_up(column):
                yield f"If it counts the rounds of a game, give {joined('round')}."
    is_seated = "table" in plan.shared and not effect.twice_without_it
    if split and (is_seated or plan.layout is log_of_games):
        yield f"If it tells tables apart, give {joined('table')}."
    if column.holds == "text" or split:
        values = [""] if "" in counts else [value for value, _ in counts.most_common(3)]
        options = join_words((where_option(column.title, value) for value in values), "or")
        yield f"To count only some rows, give {options}."


def as_a_result(effect: Effect, plan: Plan, counting: Counting) -> Iterator[str]:
    column, seats = effect.column, effect.seats
    if column.role == "place" or _marks_the_losers(column, seats, counting):
        yield counting.other_way
    if column.role == "place":
        return
    if plan.layout is log_of_games and effect.shows_several_games:
        yield "As it stands, all the rows of a date or a game count as one table."
    elif any(len({(s.game, s.player) for s in scores}) > 1 for scores in seats.values()):
        if column.holds == "numbers":
            yield "If it is a heat or a round, give its heading a number."
    elif column.holds != "numbers":
        if 0 < 2 * sum(not is_word(cell, words.NO) for cell in column.cells) <= len(seats):
            yield f"If all of these are forfeits, give {column_option('forfeit', column.title)}."
    elif (used := plan.shared.get("score")) and not plan.groups:
        if "total" not in (column.kind, used[0].kind):
            option = column_option("score", *(each.title for each in (*used, column)))
            yield f"To add it to the score, give {option}."
        if len(column.cells) >= len(seats):
            yield f"If it is the score, give {column_option('score', column.title)}."


def _marks_the_losers(column: Column, seats: Seats, counting: Counting) -> bool:
    """It names whoever comes last in each game, or has a sign for them alone."""
    games, totals = defaultdict(list), Counter[tuple[object, str]]()
    for row, scores in seats.items():
        for score in (score for score in scores if not score.is_place):
            games[score.game].append((score.player, row.peek(column.at)))
            totals[score.game, score.player] += score.value or 0
    theirs, others, are_named = set[str](), set[str](), True
    for game, seated in games.items():
        worst = (min if counting.highest_wins else max)(totals[game, name] for name, _ in seated)
        last = [name for name, _ in seated if totals[game, name] == worst]
        for name, cell in seated:
            (theirs if name in last else others).add(cell)
            are_named &= not cell or bool(named_in(cell, last))
    is_a_sign = len(theirs) == len(others) == 1 and theirs.isdisjoint({"", *others})
    return bool(games) and (are_named or (is_a_sign and (column.holds == "text" or "1" in theirs)))
