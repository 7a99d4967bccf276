"""Accounts for every filled cell that no layout took: it is harmless, or something is said."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, zip_longest

from hornref.club import words
from hornref.club.files.grids import FORMULA_ERROR, Row
from hornref.club.headings import DATE, NUMBER, VAGUE, has_word, is_harmless, is_numbering, is_word
from hornref.club.options import SECTION, column_option, if_harmless
from hornref.club.report import Unusable
from hornref.club.score import Score
from hornref.club.sheets import advice
from hornref.club.sheets.advice import Seats
from hornref.club.sheets.columns import NAMED, RESULTS, Column, counts_up
from hornref.club.sheets.header import Part
from hornref.club.sheets.layouts import Plan, column_per_player, log_of_games
from hornref.text.wording import join_words, quote

_VALUES_SHOWN, _ROWS_SHOWN = 8, 3
_DIVIDING = ("division", "date", "game", "named game", "named stage")
_CALLED_OFF, _DATES = words.FORFEIT | words.WAITING, words.HEADINGS["date"]
_EMAIL = re.compile(r"\S+@\S+\.\w+")


def account_for(part: Part, plan: Plan, scores: list[Score]) -> None:
    """Raises Unusable where a column shows two tables to have been read as one."""
    rows = {row.spot: row for row in part.rows if not row.is_title}
    unused = unused_columns(part.columns, rows.values())
    seats: Seats = defaultdict(list)
    for score in scores if unused else ():
        seats[rows[score.spot]].append(score)
    labels = plan.columns("stage", "heat", "table", "round")
    for column in labels:
        for error in filter(FORMULA_ERROR.fullmatch, set(column.cells)):
            spot = next(spot for spot, row in rows.items() if row.peek(column.at) == error)
            part.report.object_to(spot, f"{column} has {quote(error)}, the error of a formula.")
    # Words in a label's column, where the row has no score, are a remark.
    remarks = [row for column in labels for row in unused.pop(column, ())]
    part.report.warn_of_each(
        f"{row.spot}: {quote(str(row))} is not used. {if_harmless(str(row))}"
        for row in dict.fromkeys([*_unused_titles(part), *remarks])
        if not (part.reading.ignores(str(row)) or part.reading.ignores(SECTION))
    )
    texts = [_about(column, its_rows, part, plan, seats) for column, its_rows in unused.items()]
    part.report.warn_of_each(filter(None, texts))


def unused_columns(columns: list[Column], rows: Iterable[Row]) -> dict[Column, list[Row]]:
    """Each with the rows in which its cell is left over."""
    found = defaultdict(list)
    for row in rows:
        for at in row.leftovers():
            found[at].append(row)
    return {c: found.pop(c.at) for c in columns if c.at in found and c.role != "ignore"}


def _unused_titles(part: Part) -> Iterator[Row]:
    """A title above a header needs no use, unless it holds scores or calls something off."""
    for row in part.titles if part.is_first else ():
        if row.width > 1 and any(map(NUMBER.fullmatch, row.cells)):
            yield row
    for row, below in zip_longest(part.rows, part.rows[1:]):
        if row.is_title and row.cells:
            is_unused = below is None or (row.leftovers() and below.cells)
            if is_unused or has_word(str(row), words.WAITING):
                yield row


def _about(column: Column, rows: list[Row], part: Part, plan: Plan, seats: Seats) -> str | None:
    is_chosen = bool(part.reading.values_for(column.title))
    may_be_a_player = plan.layout is column_per_player and column.holds == "numbers"
    may_be_a_player &= not (is_numbering(column.title) and counts_up(column))
    effect = advice.Effect(column, seats)
    is_a_division = (
        (is_chosen or (column.role in _DIVIDING and column.doubt < VAGUE))
        and effect.splits_tables
        and any(own[0].table for own in seats.values())
    )
    is_telling = may_be_a_player or (plan.layout is log_of_games and effect.shows_several_games)
    is_settled = is_chosen or (is_harmless_column(column, rows, len(seats)) and not is_telling)
    is_a_heat = column.role in _DIVIDING and effect.tells_heats_apart
    if not (is_a_division or is_a_heat) and (
        is_settled or _follows_from_scores(column, rows, part, plan, seats)
    ):
        return None
    offers = list(advice.as_a_label(effect, plan))
    if may_be_a_player and column.is_headed:
        offers.append(f"If it is a player, give {column_option('player', column.title)}.")
    elif not (is_a_division or effect.twice_without_it):
        offers += advice.as_a_result(effect, plan, part.counting)
    names = {row: own[0].player for row, own in seats.items() if own[0].player == own[-1].player}
    if not effect.tells_heats_apart:
        offers.append(if_harmless(column.title))
    text = " ".join([showing(column, rows, names), *offers])
    if is_a_division:
        raise Unusable(text)
    return text


def is_harmless_column(column: Column, rows: list[Row], all_rows: int) -> bool:
    """Known to be so by its heading or by a value in every row."""
    cells = [row.peek(column.at) for row in rows]
    values = set(cells)
    if any(is_word(cell, _CALLED_OFF) for cell in values):
        return False
    if has_word(column.title, words.EVENTS) and len(values) > 1:
        return False
    # A date beside only some rows may say when they were called off.
    is_a_date = column.kind == "date" and (is_word(column.title, _DATES) or len(cells) >= all_rows)
    if column.is_headed and (is_harmless(column.title) or is_a_date):
        return True
    if is_numbering(column.title) and all(any(map(str.isdigit, cell)) for cell in cells):
        return True
    return len(cells) >= max(2, all_rows) and (
        (column.role in ("division", "named game") and len(values) == 1)
        or all(is_word(cell, words.PLAYED) for cell in values)
        or all(DATE.fullmatch(cell) or _EMAIL.fullmatch(cell) for cell in cells)
        or (column.at == 0 and cells == [str(number) for number in range(1, len(cells) + 1)])
    )


def _follows_from_scores(
    column: Column, rows: list[Row], part: Part, plan: Plan, seats: Seats
) -> bool:
    """A sum, a mean or a rank of the club's own is harmless if it bears the scores out."""
    is_chosen = any(score.doubt == NAMED for score in plan.shared.get("score", ()))
    is_a_result = column.role in RESULTS and column.holds == "numbers" and column.is_worded
    if is_a_result and ("place" in plan.shared or is_chosen):
        # Places have the last word, and so has the organiser's choice among the scores.
        return not (is_chosen and has_word(column.title, words.PENALTIES))
    cells = [row.peek(column.at).replace(",", ".") for row in rows]
    if not all(re.fullmatch(r"-?\d+(\.\d*)?", cell) for cell in cells):
        return False
    values = [[s.value for s in seats.get(row, ()) if s.value is not None] for row in rows]
    pairs = list(zip(map(float, cells), values, strict=True))
    if column.role == "place":
        return part.counting.agrees_with((place, sum(own)) for place, own in pairs)
    if column.role == "average":
        return all(abs(number * len(own) - sum(own)) <= len(own) / 2 for number, own in pairs)
    return column.role in RESULTS and all(number == sum(own) for number, own in pairs)


def showing(column: Column, rows: list[Row], names: Mapping[Row, str]) -> str:
    """The start of a warning. The rarest values come first, as the likeliest to matter."""
    counts, shown = Counter(row.peek(column.at) for row in rows), []
    for value in sorted(counts, key=counts.__getitem__)[:_VALUES_SHOWN]:
        its_rows = islice((row for row in rows if row.peek(column.at) == value), _ROWS_SHOWN)
        where = [_whose(row, names) for row in its_rows]
        more = counts[value] - len(where)
        shown.append(f"{quote(value)} {join_words(where + [f'{more} more'] * bool(more))}")
    shown += ["and more"] * (len(counts) > _VALUES_SHOWN)
    subject = f"the column {column}" if column.is_headed else column
    return f"{rows[0].spot}: Nothing uses {subject}. It has {'; '.join(shown)}."


def _whose(row: Row, names: Mapping[Row, str]) -> str:
    line = row.spot.seen_from(row.spot)
    return f"for {quote(names[row])} ({line})" if row in names else f"on {line}"
