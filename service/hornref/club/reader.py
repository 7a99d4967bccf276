"""The pipeline: files, headers, layouts, results, checks."""

import gc
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

from hornref.club import checks, heats, records, results, words
from hornref.club.checks import labels
from hornref.club.files.grids import Grid, grids_of
from hornref.club.files.standings_csv import is_standings_csv
from hornref.club.files.storage import File
from hornref.club.headings import NUMBER, has_word, heading, is_label, label, labels_in
from hornref.club.options import Counting, Reading, column_option, if_harmless, where_option
from hornref.club.report import MOST_OF_A_KIND, Report, Unusable
from hornref.club.score import Score
from hornref.club.sheet import Sheet
from hornref.club.sheets import guesses
from hornref.club.sheets.columns import NAMED
from hornref.club.sheets.header import NoHeader, Part, parts_of
from hornref.club.sheets.layouts import A_GAME_A_ROW, Plan, finishing_order, log_of_games
from hornref.club.sheets.leftovers import account_for
from hornref.club.sheets.plans import plan_for
from hornref.club.sheets.totals import without_totals
from hornref.text.wording import counted, join_words, quote

# The least of these may be a podium, or a list of fees by month.
_MAYBE_A_SUMMARY, _HAS_SCORES, _HAS_TABLES = range(3)


class _Read(NamedTuple):
    part: Part
    plan: Plan
    scores: list[Score]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """What is read stays in use, yet looking for garbage would slow a long sheet by a quarter."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_sheets(
    files: Sequence[File],
    reading: Reading,
    counting: Counting,
    report: Report,
    *,
    allow_unplayed: bool = False,
) -> Sheet:
    """With `allow_unplayed`, a table without any score was seated in advance. Raises Unusable."""
    # A pattern such as *.csv also finds what --csv wrote.
    kept = [file for file in files if not is_standings_csv(file.content)]
    if files and not kept:
        raise Unusable(f"{files[0].name}: These are standings, and there is no sheet of scores.")
    pages = _pages([f for f in kept if not records.holds_records(f)], reading, counting, report)
    games = list(records.tables_in(list(filter(records.holds_records, kept)), report))
    sheet = heats.gather(pages, games, report)
    labels.require_whole_tables(sheet, reading, report)
    may_lack: results.MayLack = "any" if reading.partial else "all" if allow_unplayed else "no"
    results.work_out(sheet, counting, report, may_lack, is_running=reading.running_totals)
    checks.check(sheet, reading, counting, report)
    if files:
        _sum_up(sheet, counting, report)
    return sheet


def _pages(
    files: list[File], reading: Reading, counting: Counting, report: Report
) -> list[heats.Page]:
    """Nothing knows of columns after this."""
    found = [
        each for f in files for each in _read_file(f, len(files) > 1, reading, counting, report)
    ]
    notes, scores_of = defaultdict[str, dict[str, None]](dict), defaultdict[Grid, list[Score]](list)
    for part, plan, scores in found:
        notes[guesses.described(part, plan, scores)][part.grid.name] = None
        scores_of[part.grid] += scores
    report.notes += [f"{join_words(names)}: {text}" for text, names in notes.items()]
    pages = []
    for grid, scores in scores_of.items():
        heat = _heat_of(grid, len(files) > 1) if len(scores_of) > 1 else "1"
        results.stage_finals(scores, heat, reading)
        pages.append(heats.Page(grid.name, grid.path.parent, heat, scores))
    texts = (chain(part.texts(), (score.player for score in scores)) for part, _, scores in found)
    reading.require_all_met(chain.from_iterable(texts))
    is_one_table = all(score.table in ("", "1") for *_, scores in found for score in scores)
    for part, plan, scores in found:
        report.absorb(part.report)
        part.report = report
        guesses.question(part, plan, scores, is_alone=len(found) == 1)
        guesses.require_tables(part, scores)
        account_for(part, plan, scores)
        if is_one_table and "table" not in plan.shared and plan.layout not in A_GAME_A_ROW:
            report.warn_of_each(guesses.lone_table_one(part))
        if reading.running_totals:
            results.as_one_game(scores)
    return pages


def _read_file(
    file: File, is_one_of_several: bool, reading: Reading, counting: Counting, report: Report
) -> list[_Read]:
    """A workbook may also hold the list of entrants, notes, or standings of its own."""
    grids = grids_of(file, reading, report)
    found, refusals = {}, {}
    for grid in grids:
        if len(grids) > 1 and has_word(grid.tab, words.STANDINGS) and not _is_a_heat(grid):
            report.note(f"{grid.name}: Left aside, as standings that were worked out elsewhere.")
            continue
        named = _labels_in_name(grid, is_one_of_several or len(grids) > 1)
        try:
            # What is said of a tab is kept back until it is known to count.
            found[grid] = list(map(_read_part, parts_of(grid, named, reading, counting, Report())))
        except NoHeader as refusal:
            if _is_a_heat(grid) or (refusal.is_near and len(grids) == 1):
                raise
            if refusal.is_near:
                option = column_option("ignore", grid.tab)
                raise Unusable(f"{refusal} If this tab has no results, give {option}.") from None
            refusals[grid] = refusal
    if not found:
        raise next(iter(refusals.values()), NoHeader(f"{file.name}: No tab has scores."))
    likeness = {grid: max(map(_likeness, parts)) for grid, parts in found.items()}
    likeliest = max(likeness.values())
    aside = [grid for grid in found if likeness[grid] < likeliest and not _is_a_heat(grid)]
    for grid in aside:
        report.warn(
            f"{grid.name}: Left aside, since other tabs look more like results. To read it "
            f"alone, give {where_option('tab', grid.tab)}. {if_harmless(grid.tab)}"
        )
    for grid in refusals:
        text = f"{grid.name}: Left aside, since it has no players with scores."
        if _may_hold_scores(grid):
            report.warn(f"{text} {if_harmless(grid.tab)}")
        else:
            report.note(text)
    return [each for grid, parts in found.items() if grid not in aside for each in parts]


def _read_part(part: Part) -> _Read:
    plan = plan_for(part)
    scores = sorted(plan.layout(part, plan), key=lambda score: score.spot.line)
    return _Read(part, plan, without_totals(part, scores))


def _likeness(read: _Read) -> int:
    """How much it looks like the evening's results, beside the workbook's other tabs."""
    is_a_log = read.plan.layout is log_of_games and "table" not in read.plan.shared
    if read.plan.layout is finishing_order:
        return _MAYBE_A_SUMMARY
    if any(score.table and not (is_a_log and score.is_casual) for score in read.scores):
        return _HAS_TABLES
    results = read.plan.columns("score", "place")
    is_headed = any(column.doubt == NAMED or heading(column.title).kind for column in results)
    return _HAS_SCORES if is_headed else _MAYBE_A_SUMMARY


def _may_hold_scores(grid: Grid) -> bool:
    is_a_list = heading(grid.tab).kind == "player" or has_word(grid.tab, words.TITLES)
    return not is_a_list and any(NUMBER.fullmatch(c) for row in grid.rows() for c in row.cells[1:])


def _labels_in_name(grid: Grid, is_one_of_several: bool) -> dict[str, str]:
    """Some programs call any lone tab "Table 1"."""
    found: dict[str, str] = {}
    for name in (grid.path.stem, grid.tab):
        is_meant = is_one_of_several and is_label(name)
        found |= {role: v for role, v in labels_in(name).items() if role == "heat" or is_meant}
    return found


def _is_a_heat(grid: Grid) -> bool:
    return bool(labels_in(grid.tab)) or has_word(grid.tab, words.FINALS)


def _heat_of(grid: Grid, is_in_one_of_several: bool) -> str:
    """Where nothing gives the heat, the whole tab or file is one."""
    name = f"{grid.path.stem} {grid.tab}".strip() if is_in_one_of_several else grid.tab
    return "1" if "table" in labels_in(name) else label(name, "heat") or "1"


def _sum_up(sheet: Sheet, counting: Counting, report: Report) -> None:
    stages = len(sheet.fields)
    read = [counted(stages, "stage")] if stages > 1 else []
    read += [counted(len(sheet.heats), "heat")]
    read += [counted(sum(bool(table.label) for table in sheet.tables), "table")]
    read += [counted(len(sheet.names), "player")]
    way = "The highest score wins." if counting.highest_wins else "The lowest score wins."
    report.note(f"Read {join_words(read)}. {'Place 1 wins.' if sheet.has_places_only else way}")
    if sheet.playing:
        report.note(f"Not counted, as the scores are not all in: {join_words(sheet.playing)}.")
    forfeits = [(name, t.heat) for t in sheet.tables for name in t.result.get("forfeits", ())]
    for name, heat in forfeits[:MOST_OF_A_KIND]:
        report.note(f"{quote(name)} forfeits {heat}.")
