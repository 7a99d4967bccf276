"""On a score pad, the columns that may be no players, and the rows that may be no games."""

from collections.abc import Iterator

from hornref.club.headings import EXACT, PERIODS, final_in
from hornref.club.options import column_option, if_harmless
from hornref.club.report import Unusable
from hornref.club.score import Score
from hornref.club.sheets.columns import Column, counts_up, numbers_in
from hornref.club.sheets.header import Part
from hornref.club.sheets.labels import LABELS
from hornref.club.sheets.layouts import Plan
from hornref.club.sheets.pads import is_a_word

_SMALL_COUNT = 20


def edges(part: Part, plan: Plan) -> Iterator[str]:
    """At either end of the players' columns, a heading and its numbers may not agree."""
    first, *_, last = plan.columns("score", "place")
    for column in (first, last, *plan.columns(*LABELS)):
        if column.doubt <= EXACT or column.holds != "numbers":
            continue
        start = f"{part.header.spot}: {column}"
        as_a_player = f"If it is a player, give {column_option('player', column.title)}."
        is_counting = counts_up(column) and (
            is_a_word(column)
            or (column is first and column.cells[0] == "1" and len(column.cells) > 1)
        )
        if column.role != "pad":
            is_a_label = is_counting and (column.role in PERIODS or _divides(column, plan))
            if column.at > first.at or (
                column.role != "game" and is_a_word(column) and not is_a_label
            ):
                yield f"{start} is taken for the {column.role}. {as_a_player}"
        elif is_counting and column is first and not plan.columns("heat", "round"):
            as_games = f"If it counts the games, give {column_option('heat', column.title)}."
            raise Unusable(f"{start} counts up. {as_games} {as_a_player}")
        elif (
            (is_counting and (is_a_word(column) or len(column.cells) > 2))
            or (column.kind != "pad" and (is_a_word(column) or first.kind != last.kind))
            or _stands_apart(column, plan)
        ):
            yield f"{start} counts as a player. {as_a_player} {if_harmless(column.title)}"


def _stands_apart(column: Column, plan: Plan) -> bool:
    """It is always the same, or small and below every score of the others, as a count would be."""
    ours = numbers_in(column)
    if len(ours) < 3 or not any(ours):
        return False
    theirs = (n for other in plan.columns("score") if other != column for n in numbers_in(other))
    return len(set(ours)) == 1 or (max(ours) <= _SMALL_COUNT and max(ours) < min(theirs, default=0))


def _divides(column: Column, plan: Plan) -> bool:
    """Stages rise, and tables rise too unless they are those of several heats."""
    has_heats = any(len(set(c.cells)) < len(column.cells) for c in plan.columns("heat", "round"))
    return has_heats or column.cells == sorted(column.cells, key=lambda cell: (len(cell), cell))


def odd_rows(scores: list[Score]) -> Iterator[str]:
    """Among numbered or dated games, a word may stand before a summary."""
    labels = {score.spot: score.round or score.heat for score in scores}
    odd = [spot for spot, text in labels.items() if not (text[:1].isdigit() or final_in(text))]
    for spot in odd if 2 * len(odd) <= len(labels) else ():
        yield f"{spot}: This row has no number, but counts. If it only sums up, remove it."
