"""The options that could put an unused column to use. Each is offered only where it would work."""

from collections import Counter, defaultdict
from collections.abc import Iterator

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


def split_by(column: Column, seats: Seats) -> tuple[int, int]:
    """How many tables it divides into tables, and at how many it leaves someone alone."""
    tables = defaultdict(list)
    for row, scores in seats.items():
        for score in scores:
            tables[score.game].append((row.peek(column.at), score.player))
    split, mixed = splits(tables)
    return len(split), mixed


def parts(column: Column, seats: Seats) -> bool:
    """Whether it shows several games in one, as a time or an opponent may."""
    sizes = Counter(score.game for scores in seats.values() for score in scores)
    names = {score.player for scores in seats.values() for score in scores}
    split, mixed = split_by(column, seats)
    return split > mixed or (names.issuperset(column.cells) and len(sizes) < len(seats) / 2)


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
    is_seated = "table" in plan.shared and not has_twice(seats)
    if split and (is_seated or plan.layout is log_of_games):
        yield f"If it tells tables apart, give {joined('table')}."
    if column.holds == "text" or split:
        values = [""] if "" in counts else [value for value, _ in counts.most_common(3)]
        options = join_words((where_option(column.title, value) for value in values), "or")
        yield f"To count only some rows, give {options}."


def as_a_result(column: Column, plan: Plan, seats: Seats, counting: Counting) -> Iterator[str]:
    if column.role == "place" or _marks_the_losers(column, seats, counting):
        yield counting.other_way
    if column.role == "place":
        return
    if plan.layout is log_of_games and parts(column, seats):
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
