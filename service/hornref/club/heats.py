"""From plain scores to heats and tables. `results` then gives each table its result."""

from collections.abc import Iterable
from itertools import chain
from pathlib import PurePath
from typing import NamedTuple

from hornref.club import words
from hornref.club.files.grids import fault_in_name
from hornref.club.headings import is_word
from hornref.club.report import Report, Unusable
from hornref.club.score import Score
from hornref.club.sheet import Heat, Sheet, Table
from hornref.text.wording import join_words, quote


class Page(NamedTuple):
    """The scores of one file or tab. No table reaches over two pages."""

    name: str
    folder: PurePath
    heat: str
    """Of the scores that have none."""
    scores: list[Score]


def gather(pages: list[Page], recorded: list[Table], report: Report) -> Sheet:
    """`recorded` are the games of records, which have their results already."""
    sheet, found = Sheet(), [(page, *_tables_on(page, report)) for page in pages]
    for score in chain(*(p.scores for p in pages), *(table.scores for table in recorded)):
        if score.player not in sheet.names and not _is_dummy(score):
            sheet.names[score.player] = score.spot
            if fault := fault_in_name(score.player):
                report.object_to(score.spot, fault)
    are_apart = len(pages) > 1 and _start_anew(
        [(page, tables) for page, tables, _ in found], report
    )
    for page, tables, byes in found:
        for table in (*tables, *byes):
            if are_apart or table.heat.is_casual:
                table.heat = table.heat._replace(source=page.name)
            sheet.heats.setdefault(table.heat, set()).update(table.players)
        sheet.tables += tables
    for table in recorded:
        sheet.heats.setdefault(table.heat, set()).update(table.players)
        sheet.tables.append(table)
    sources = {name: at for at, name in enumerate(dict.fromkeys(h.source for h in sheet.heats))}
    order = sorted(
        sheet.heats, key=lambda h: (h.stage, sources[h.source], h.number is None, h.number or 0)
    )
    sheet.heats = {heat: sheet.heats[heat] for heat in order}
    return sheet


def _tables_on(page: Page, report: Report) -> tuple[list[Table], list[Table]]:
    """The tables, and the byes."""
    tables: dict[tuple[object, ...], Table] = {}
    for score in page.scores:
        # An empty score at a known table is still to come. Without a table, there was no game.
        if score.table or score.value is not None or score.kind != "played":
            alone = score.player if score.kind == "bye" or not score.table else ""
            if (where := (score.stage, score.heat, score.table, alone)) not in tables:
                heat = Heat(score.stage, score.heat or page.heat, is_casual=score.is_casual)
                tables[where] = Table(heat, score.table, [])
            tables[where].scores.append(score)
    games, byes = list[Table](), list[Table]()
    for table in tables.values():
        real = [score for score in table.scores if not _is_dummy(score)]
        is_bye = table.scores[0].kind == "bye" or (real != table.scores and len(real) < 2)
        table.scores = real
        (byes if is_bye else games).append(table)
    if names := dict.fromkeys(quote(name) for bye in byes for name in bye.players):
        report.note(f"{page.name}: A bye is no game: {', '.join(names)}.")
    return games, byes


def _is_dummy(score: Score) -> bool:
    """An opponent called "bye"."""
    return not score.value and is_word(score.player, words.BYE)


def _start_anew(pages: list[tuple[Page, list[Table]]], report: Report) -> bool:
    """Whether pages have heats of their own under the same labels. Raises Unusable for a copy."""
    seated: dict[tuple[Heat, str], tuple[Page, Table]] = {}
    contents: dict[frozenset[tuple[str, int | None]], Page] = {}
    clashes, heats, are_apart = [], dict[Heat, set[str]](), False
    for page, tables in pages:
        twins = [(t, *twin) for t in tables if (twin := seated.get((t.heat, t.label)))]
        copies = [other for table, other, twin in twins if _is_a_copy(table, twin)]
        if any(score.value and not score.is_place for score in page.scores):
            same = contents.setdefault(frozenset((s.player, s.value) for s in page.scores), page)
            if same is not page and not (page.scores[0].heat and same.scores[0].heat):
                copies, twins = [same], []
        if copies and 2 * len(copies) >= len(twins):
            raise Unusable(
                f"{page.name}: This looks like a copy of {copies[0].name}, and would count twice. "
                "Give only one of them."
            )
        if twins and not tables[0].heat.is_casual:
            clashes.append((page, *twins[0]))
            are_apart |= any(not heats.get(t.heat, set()).isdisjoint(t.players) for t in tables)
        for table in tables:
            heats.setdefault(table.heat, set()).update(table.players)
            if table.label:
                seated.setdefault((table.heat, table.label), (page, table))
    if clashes:
        page, table, other, _ = clashes[0]
        report.warn(
            f"{page.name} and {other.name} both have {table}. "
            f"{_advice((p for p, *_ in clashes), other, are_apart)}"
        )
    return are_apart


def _advice(pages: Iterable[Page], first: Page, are_apart: bool) -> str:
    folders = dict.fromkeys(str(page.folder) for page in (first, *pages))
    if len(folders) > 1:
        return (
            f"The folders {join_words(map(quote, folders))} look like several evenings. All are "
            "ranked together, and every finalist above the rest. To rank one, give only its files."
        )
    return (
        f"They count as different {'heats' if are_apart else 'tables'}, and all are ranked "
        "together. To rank them apart, give one file or one tab at a time."
    )


def _is_a_copy(table: Table, twin: Table) -> bool:
    """It may be a corrected one, or the empty sheet from which the other was filled in."""
    ours, theirs = ({s.player: s.value for s in each.scores} for each in (table, twin))
    pairs = ((ours[name], theirs[name]) for name in ours.keys() & theirs)
    alike = sum(a is None or b is None or a == b for a, b in pairs)
    return 2 * alike >= max(len(ours), len(theirs), 0 if ours.keys() == theirs.keys() else 3)
