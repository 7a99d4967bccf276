"""Says how a header was read, and speaks up wherever it could be read in another way."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from hornref.club import words
from hornref.club.headings import has_word, labels_in
from hornref.club.options import SECTION, column_option, if_harmless
from hornref.club.report import Unusable
from hornref.club.score import Score, never_mix
from hornref.club.sheets import pad_doubts
from hornref.club.sheets.columns import NAMED, RESULTS
from hornref.club.sheets.header import Part
from hornref.club.sheets.labels import LABELS
from hornref.club.sheets.layouts import Plan, column_per_player
from hornref.referee.tournaments.doubts import only_rise
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.text.wording import join_words, quote

_SHOWN_ROLES = (*LABELS, "player", "score", "place", "forfeit", "status")
_SCORE = re.compile(r"-?[0-9]{1,10}")


def described(part: Part, plan: Plan, scores: list[Score]) -> str:
    names = {"score": "players", "place": "players"} if plan.layout is column_per_player else {}
    taken = {role: dict.fromkeys(map(str, plan.columns(role))) for role in _SHOWN_ROLES}
    parts = (
        f"{names.get(r, r)} from {join_words(titles)}" for r, titles in taken.items() if titles
    )
    text, used = f"Took {', '.join(parts)}.", {c.at for c in plan.columns(*_SHOWN_ROLES)}
    if any(score.round for score in scores):
        how = "total counts" if "score" in plan.shared and plan.groups else "rounds are added up"
        text += f" A player's {'last round counts' if part.reading.running_totals else how}."
    aside = [str(c) for c in part.columns if c.at not in used and (c.is_headed or c.cells)]
    return f"{text} Left aside: {', '.join(aside)}." if aside else text


def question(part: Part, plan: Plan, scores: list[Score], *, is_alone: bool) -> None:
    """`is_alone` says that no other header was read. Raises Unusable."""
    if plan.layout is column_per_player:
        part.report.warn_of_each(pad_doubts.edges(part, plan))
        part.report.warn_of_each(pad_doubts.odd_rows(scores))
    else:
        part.report.warn_of_each(_guessed_scores(part, plan))
        part.report.warn_of_each(_scores_out_of_order(part))
    if text := _rounds_or_heats(part, plan, scores):
        if is_alone:
            raise Unusable(text)
        part.report.warn(text)
    wished = [column for column in part.columns if part.reading.values_for(column.title)]
    if not scores and (wished or part.reading.values_for(SECTION)):
        has = (f" {c} has {join_words(map(quote, dict.fromkeys(c.cells)))}." for c in wished)
        part.report.warn(f"{part.grid.name}: --where keeps no row.{''.join(has)}")


def _guessed_scores(part: Part, plan: Plan) -> Iterator[str]:
    guessed = [column for column in plan.columns("score") if column.doubt != NAMED]
    bare = [column for column in guessed if not column.is_worded]
    for column in guessed:
        start, option = f"{part.header.spot}: {column}", column_option("score", column.title)
        # Scores that count down need not go below zero, so a heading may be the only sign.
        if has_word(column.title, words.COUNTING_DOWN) and not part.counting.highest_wins:
            advice = f"If so, give --highest-wins. If the lowest score wins, give {option}."
            raise Unusable(f"{start} may count down. {advice}")
        if bare == [column]:
            yield f"{start} is taken for a score. If so, give {option}. {if_harmless(column.title)}"
    # Two rounds rise too easily for the numbers alone to tell.
    so_far = [c for c in guessed if c.number and has_word(c.title, words.CUMULATIVE)]
    if len(so_far) == 2 and not (part.reading.running_totals or "score" in plan.shared):
        yield (
            f"{part.header.spot}: {join_words(so_far)} are added up. If they are totals so far, "
            "give --running-totals."
        )


def _scores_out_of_order(part: Part) -> Iterator[str]:
    """Beside names in finishing order, they may rise or fall."""
    beside = [column for column in part.columns if column.role == "beside"]
    option = column_option("ignore", *dict.fromkeys(column.title for column in beside))
    for row in part.rows if beside else ():
        numbers = [int(row.take(c.at)) for c in beside if _SCORE.fullmatch(row.peek(c.at))]
        if sorted(set(numbers)) not in (numbers, numbers[::-1]):
            yield (
                f"{row.spot}: The names count in their order, which their scores do not bear out. "
                f"If the order is right, give {option}."
            )


def _rounds_or_heats(part: Part, plan: Plan, scores: list[Score]) -> str | None:
    """A "Round" is a heat, but where nobody changes tables it may be a part of one game."""
    column = next((c for c in plan.columns("heat") if c.role == "round"), None)
    if not column or not scores or scores[0].is_place:
        return None
    as_rounds = f"To add them up, give {column_option('round', column.title)}."
    has_titles = any(row.is_title and "heat" in labels_in(str(row)) for row in part.rows)
    has_twice = len({(score.heat, score.player) for score in scores}) < len(scores)
    if has_titles and (has_twice or never_mix(scores)):
        return f"{part.header.spot}: {column} starts again under each heat's title. {as_rounds}"
    if part.reading.running_totals or not never_mix(scores):
        return None
    text, series = (
        f"{part.header.spot}: The same players meet in every {column}.",
        defaultdict(list),
    )
    for score in scores:
        series[score.player].append(score.value or 0)
    if only_rise(series.values(), may_fall=part.counting.highest_wins):
        text += f" The scores of {join_words(map(quote, series))} look like running totals."
        text += " If they are, give --running-totals."
    return f"{text} If each is a game, give {column_option('heat', column.title)}. {as_rounds}"


def lone_table_one(part: Part) -> Iterator[str]:
    """Apple Numbers calls every table of cells so. For sheets that have no other table."""
    for title in map(str, part.titles):
        is_meant = "table" in part.named or part.reading.roles_for(title)
        if labels_in(title) == {"table": "1"} and not is_meant:
            yield (
                f"{part.grid.name}: By the title {quote(title)}, all sat at one table. If they "
                f"did, give {column_option('table', title)}. If it is just the title that Numbers "
                f"gives every table, give {column_option('ignore', title)} --rank-by total_score."
            )


def require_tables(part: Part, scores: list[Score]) -> None:
    loose = [s for s in scores if not s.table and s.value is not None and s.kind != "bye"]
    if not loose or (part.counting.by_total and not loose[0].is_place):
        return
    text = f"{part.header.spot}: Nothing says who sat at which table, so no points can be given."
    if not loose[0].is_place:
        text += " To rank by the sum of the scores, give --rank-by total_score."
    rows = {row.spot: row for row in part.rows}
    for column in (c for c in part.columns if c.cells and c.role not in ("player", *RESULTS)):
        sizes = Counter((score.heat, rows[score.spot].peek(column.at)) for score in loose).values()
        if SMALLEST_TABLE <= min(sizes) <= max(sizes) <= LARGEST_TABLE:
            text += f" If each {column} is one table, give {column_option('table', column.title)}."
    raise Unusable(text)
