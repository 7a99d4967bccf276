"""The options that could put an unused column to use. Each is offered only where it would work."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from hornref.club import words
from hornref.club.files.grids import Row
from hornref.club.headings import is_word
from hornref.club.options import Counting, column_option, where_option
from hornref.club.score import Score, splits
from hornref.club.sheets.columns import Column
from hornref.club.sheets.layouts import Plan
from hornref.club.sheets.shapes import counts_up
from hornref.text.wording import join_words

Seats = dict[Row, list[Score]]
"""The scores that each row gave."""


def split_by(column: Column, seats: Seats) -> tuple[int, int]:
    """How many tables it divides into tables, and at how many it leaves someone alone."""
    tables = defaultdict(list)
    for row, scores in seats.items():
        for score in scores:
            tables[score.game].append((row.peek(column.at), score.player))
    split, mixed = splits(tables)
    return len(split), mixed


def has_twice(seats: Seats, column: Column | None = None) -> bool:
    """Whether someone is twice in a heat, even if `column` tells heats apart."""
    found = [
        (column and row.peek(column.at), score.stage, score.heat, score.round, score.player)
        for row, scores in seats.items()
        for score in scores
    ]
    return len(set(found)) < len(found)


def as_a_label(column: Column, plan: Plan, seats: Seats) -> Iterator[str]:
    def joined(role: str) -> str:
        return column_option(role, column.title, *(c.title for c in plan.shared.get(role, ())))

    counts, (split, mixed) = Counter(row.peek(column.at) for row in seats), split_by(column, seats)
    if column.role == "named stage":
        yield "To rank a later stage above the rest, number the stages from 1."
    if len(counts) < 2 or mixed >= max(1, split):
        return
    if has_twice(seats):
        # A remark beside a row that was entered twice could be on the right one or the wrong one.
        if "" in counts:
            return
        if not has_twice(seats, column):
            yield f"If it tells the heats apart, give {joined('heat')}."
            if split and counts_up(column):
                yield f"If it counts the rounds of a game, give {joined('round')}."
    elif split and "table" in plan.shared:
        yield f"If it tells tables apart, give {joined('table')}."
    if column.holds == "text" or split:
        values = [""] if "" in counts else [value for value, _ in counts.most_common(3)]
        options = join_words((where_option(column.title, value) for value in values), "or")
        yield f"To count only some rows, give {options}."


def as_a_result(column: Column, plan: Plan, seats: Seats, counting: Counting) -> Iterator[str]:
    names = {score.player for scores in seats.values() for score in scores}
    if names.issuperset(column.cells) or column.role == "place":
        yield counting.other_way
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
