"""Names, tables and heats that may be something other than they were taken for."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from hornref.club import words
from hornref.club.headings import DATE, final_in, is_word
from hornref.club.options import SECTION, Reading, column_option, where_option
from hornref.club.report import Report, Unusable
from hornref.club.score import splits
from hornref.club.sheet import Sheet, Table
from hornref.text.wording import join_words, quote

_NO_NAMES = (
    words.SUMMARY
    | words.FORFEIT
    | words.BYE
    | {"?", "#n/a", "#ref!", "n/a", "none", "nobody", "tbd"}
)
_PLAIN_LABEL = re.compile(r"\d* ?[a-z]? ?\d*")


def require_whole_tables(sheet: Sheet, reading: Reading, report: Report) -> None:
    """Two divisions, each with its own table 1, must never become one table. Raises Unusable."""
    as_one = f"If it is one table, give --column ignore={SECTION}."
    tables = [] if reading.ignores(SECTION) else [table for table in sheet.tables if table.label]
    titled = (table for table in tables if len({score.section for score in table.scores}) > 1)
    split, mixed = splits({t: [(s.section, s.player) for s in t.scores] for t in titled})
    if len(split) > mixed:
        titles = dict.fromkeys(score.section for score in split[0].scores)
        options = join_words((where_option(SECTION, title) for title in titles), "or")
        raise Unusable(
            f"{split[0].spot}: By the titles above its rows, {split[0]} could be {len(titles)} "
            f"tables. To rank one of them, give {options}. {as_one}"
        )
    # With a row for each round, only where each player first stands tells.
    scattered = (table for table in tables if len({score.run for score in table.scores}) > 1)
    firsts = {t: {s.player: (s.run, s.player) for s in reversed(t.scores)} for t in scattered}
    split, mixed = splits({table: seats.values() for table, seats in firsts.items()})
    # Rows in no order leave most tables in scraps.
    if len(split) > 2 * mixed:
        report.warn(
            f"{split[0].spot}: The rows of {split[0]} stand in several places. If they are two "
            f"tables, number them apart. {as_one}"
        )


def odd_names(sheet: Sheet, reading: Reading) -> Iterator[str]:
    """Raises Unusable for a table's total."""
    # A score may be the sum of those above by chance, so only one that always is draws doubt.
    sums, others = set[str](), set[str]()
    for *above, last in (table.scores for table in sheet.played):
        is_sum = len(above) > 1 and 0 != last.value == sum(score.value or 0 for score in above)
        if is_sum and is_word(last.player, words.SUMMARY) and not reading.roles_for(last.player):
            why = f"{quote(last.player)} is the table's total. Remove this row."
            raise Unusable(f"{last.spot}: {why}")
        is_loose = not (last.is_place or last.has_own_table or last.is_casual)
        (sums if is_sum and is_loose else others).add(last.player)
        others.update(score.player for score in above)
    for name, spot in sheet.names.items():
        parts = [*name.split(), *map(" ".join, pairwise(name.split()))]
        is_odd = any(is_word(part, _NO_NAMES) or DATE.fullmatch(part) for part in parts)
        if (is_odd or (name in sums and name not in others)) and not reading.roles_for(name):
            advice = f"If it is somebody, give {column_option('player', name)}."
            yield f"{spot}: {quote(name)} counts as a player. If it is nobody, remove it. {advice}"


def odd_tables(tables: list[Table]) -> Iterator[str]:
    labelled = [table for table in tables if table.scores[0].has_own_table]
    if any(table.label.isdecimal() for table in labelled):
        for table in (table for table in labelled if not _PLAIN_LABEL.fullmatch(table.label)):
            yield f"{table.spot}: {quote(table.label)} counts as a table, like those with numbers."


def unstaged_heats(sheet: Sheet) -> Iterator[str]:
    first, finals = (
        [heat for heat in sheet.heats if heat.stage == 1],
        defaultdict[str, set[str]](set),
    )
    for heat in first:
        finals[final_in(heat.label)] |= sheet.heats[heat]
    # Semi-finals have more players than the final.
    if names := sorted(filter(None, finals), key=lambda name: -len(finals[name])):
        yield (
            f"A heat called {join_words(map(quote, names), 'or')} counts like any other. To rank "
            f"its players above the rest, give {column_option('stage', *names)}."
        )
    opening = min((h.number for h in sheet.heats if h.stage > 1 and h.number), default=1)
    for heat in () if sheet.has_several_evenings else first:
        if 1 < opening < (heat.number or 0):
            yield f"The {heat} counts for stage 1, though a later stage had begun. Give its stage."
