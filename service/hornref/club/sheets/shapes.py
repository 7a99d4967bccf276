"""What the shape of a header says of its columns. It outranks their words."""

from collections import defaultdict
from collections.abc import Sequence

from hornref.club import words
from hornref.club.files.grids import Row
from hornref.club.headings import (
    DATE,
    PERIODS,
    VAGUE,
    has_word,
    rank_in,
    series_of,
    subject_of,
)
from hornref.club.options import Reading, key
from hornref.club.sheets.columns import NAME_PARTS, NAMED, NAMES, RESULTS, Column, columns_of
from hornref.club.sheets.pads import players_of_pad


def shaped_columns(header: Row, rows: Sequence[Row], reading: Reading) -> list[Column]:
    """Adds "pad" for a player's own column, "rank" for a place's, and "beside" for its score."""
    columns = columns_of(header, rows, reading)
    _find_ranks(columns)
    _find_series(columns)
    _find_sides(columns)
    if players := players_of_pad(columns):
        for column in players:
            column.role = "pad"
    else:
        _find_repeats(columns)
    return columns


def _find_ranks(columns: list[Column]) -> None:
    """Names under "1st" and "2nd", or under headings that --column calls places."""
    texts = [column for column in columns if column.holds != "numbers"]
    named = [c for c in texts if (c.role, c.doubt) == ("place", NAMED)]
    ranks = {column: rank for rank, column in enumerate(named, 1)} or {
        c: rank for c in texts if c.doubt != NAMED and (rank := rank_in(c.title)) is not None
    }
    has_others = any(c.role == "player" and c.doubt < VAGUE for c in texts if c not in ranks)
    is_first_and_last = sorted(column.role for column in ranks) == ["name_end", "name_start"]
    is_an_order = len(set(ranks.values())) == len(ranks) > 1 and any(c.holds for c in ranks)
    if is_an_order and not (has_others or is_first_and_last):
        for column, rank in ranks.items():
            column.role, column.number = "rank", rank
        for column in (c for c in columns if _is_a_score(c) and c.role != "ignore"):
            column.role = "beside"


def _find_series(columns: list[Column]) -> None:
    """Headings that differ only in a number. Where words do not say, names and scores tell."""
    found = defaultdict(list)
    for column in columns:
        if column.is_headed and column.role != "rank" and (series := series_of(column.title)):
            found[series[0]].append((series[1], column))
    groups = [[column for _, column in each] for each in found.values() if len(dict(each)) > 1]
    numbers = {column: number for each in found.values() for number, column in each}
    for group in groups:
        # --column round="Go 1" says what the numbers count.
        periods = [c.role for c in group if c.doubt == NAMED and c.role in PERIODS]
        for column in group if periods and group[0].holds == "numbers" else ():
            column.role, column.period = "score", f"{periods[0]}!"
            column.doubt = VAGUE
        named = [c.role for c in group if c.doubt == NAMED and c.role in ("player", *RESULTS)]
        for column in group:
            column.number = column.number or numbers[column]
            if named and column.doubt != NAMED:
                column.role, column.doubt = named[0], NAMED
    if not any(column.role in NAMES for column in columns):
        seats = [g for g in groups if g[0].role == "seat" and g[0].holds != "numbers"]
        for group in seats or [
            g for g in groups if g[0].holds == "text" and g[0].role in ("", "score")
        ]:
            for column in group:
                column.role, column.doubt = "player", VAGUE
    has_names = any(c.role in NAMES and c.holds != "numbers" for c in columns)
    if has_names and not any(column.role in ("score", "place") for column in columns):
        has_total = any(column.role == "total" for column in columns)
        for column in (c for g in groups if g[0].holds == "numbers" for c in g if not c.role):
            column.role = "" if has_total else "score"
        dated = [c for c in columns if DATE.fullmatch(c.title) or has_word(c.title, words.MONTHS)]
        for number, column in enumerate((c for c in dated if c.holds != "text"), 1):
            column.role, column.number, column.period = "score", number, "heat"


def _find_sides(columns: list[Column]) -> None:
    """Reads "Home, Away, Home score, Away score" as seats 1 and 2."""
    free = [c for c in columns if c.number is None and c.role not in ("ignore", "beside")]
    scores = list(filter(_is_a_score, free))
    people = [c for c in free if c.role in ("", "player") or has_word(c.title, words.OPPONENTS)]
    texts = {subject_of(c.title): c for c in people if c.holds == "text"}
    names = [texts.get(subject_of(column.title)) for column in scores]
    sides = list(dict.fromkeys(filter(None, names)))
    if not 1 < len(sides) == len(scores):
        return
    # With "Player" and "Opponent", each game may stand twice, once for each of them.
    if sides[0].role != "player" or sorted(sides[0].cells) != sorted(sides[1].cells):
        for number, (name, score) in enumerate(zip(sides, scores, strict=True), 1):
            name.role, score.role, name.number, score.number = "player", "score", number, number


def _is_a_score(column: Column) -> bool:
    return column.holds == "numbers" and has_word(column.title, words.HEADINGS["score"])


def _find_repeats(columns: list[Column]) -> None:
    """Reads "Player, Score, Player, Score" as "Player 1, Score 1, Player 2, Score 2"."""
    alike = defaultdict(list)
    for column in columns:
        if column.role and column.number is None:
            alike[column.role, key(column.title)].append(column)
    counts = {role: len(found) for (role, _), found in alike.items() if len(found) > 1}
    count = next((counts[role] for role in RESULTS if role in counts), 0)
    # "Player 1, Score, Player 2, Score" and "Table, Heat 1, Table, Heat 2" number only one half.
    halves = [[c.number for c in columns if c.role == role] for role in ("player", "score")]
    numberings = {len(half): half for half in halves if len(half) > 1 and None not in half}
    if count in map(counts.get, ("player", "table", *NAME_PARTS)):
        numberings.setdefault(count, list(range(1, count + 1)))
    for found in alike.values():
        for column, number in zip(found, numberings.get(len(found), ()), strict=False):
            column.number = number
