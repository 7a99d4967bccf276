"""Takes score sheets through the steps: cells, layout, results and checks."""

from collections.abc import Sequence

from hornref.club import checks, divisions, labels, words
from hornref.club.cells import File, Grid, grids_of
from hornref.club.header import NoHeader
from hornref.club.headings import has_word, is_label, labels_in
from hornref.club.layout import Page, describe, read_page
from hornref.club.options import Counting, Reading
from hornref.club.report import MOST_OF_A_KIND, Report
from hornref.club.results import gather
from hornref.club.scores import work_out
from hornref.club.sheet import Sheet
from hornref.text.wording import counted, join_words, quote


def read_sheets(
    files: Sequence[File],
    reading: Reading,
    counting: Counting,
    report: Report,
    *,
    allow_unplayed: bool = False,
) -> Sheet:
    """With `allow_unplayed`, a table without any score was seated in advance. Raises Unusable."""
    pages = [page for file in files for page in _pages(file, len(files) > 1, reading, report)]
    reading.require_all_met()
    for page in pages:
        labels.complete(page, reading, report)
        report.notes += dict.fromkeys(describe(page))
        checks.score_pad(page, report)
        checks.stages(page, report)
        checks.direction(page, counting)
        report.warn_of_each(checks.other_scores(page))
        report.warn_of_each(checks.totals_of_rounds(page, counting))
    sheet = gather(pages, counting, report)
    divisions.check_columns(pages, sheet, reading, report)
    checks.seats(sheet, report)
    for table in sheet.tables:
        work_out(
            table,
            counting,
            report,
            may_lack="any" if reading.partial else "all" if allow_unplayed else "no",
        )
    report.require_no_mistakes()
    checks.rounds(sheet)
    divisions.check_pieces(pages, sheet, reading, report)
    # A row that was refused leaves a gap at its table, so tables are judged only now.
    checks.tables(sheet, report)
    report.require_no_mistakes()
    report.warn_of_each(checks.heats(sheet))
    report.warn_of_each(checks.places_beside_scores(sheet, counting))
    if files:
        _sum_up(sheet, counting, report)
    return sheet


def _pages(file: File, is_one_of_several: bool, reading: Reading, report: Report) -> list[Page]:
    """A workbook may also hold the list of entrants, notes, or standings of its own."""
    grids = grids_of(file, reading, report)
    pages, refusals = [], []
    for grid in grids:
        tab = grid.tab.name if grid.tab else ""
        if len(grids) > 1 and has_word(tab, words.STANDINGS) and not _is_a_heat(grid):
            report.note(f"{grid.name}: Left aside, as standings that were worked out elsewhere.")
            continue
        try:
            pages.append(
                read_page(grid, _named(grid, is_one_of_several or len(grids) > 1), reading, report)
            )
        except NoHeader as refusal:
            if refusal.is_near or _is_a_heat(grid):
                raise
            refusals.append((grid, refusal))
    if not pages:
        raise refusals[0][1] if refusals else NoHeader(f"{file.name}: No tab has scores.", set())
    for grid, _ in refusals:
        report.note(f"{grid.name}: Left aside, since it has no players with scores.")
    seated = [page for page in pages if any(entry.table for entry in page.entries)]
    for page in list(pages) if seated else ():
        if page not in seated and not _is_a_heat(page.grid):
            report.warn(f"{page.grid.name}: Left aside, since it has no tables, as other tabs do.")
            pages.remove(page)
    return pages


def _named(grid: Grid, is_one_of_several: bool) -> dict[str, str]:
    """What the names of the file and the tab say. Some programs call any lone tab "Table 1"."""
    labels: dict[str, str] = {}
    for name in (grid.stem, grid.tab.name if grid.tab else ""):
        is_meant = is_one_of_several and is_label(name)
        labels |= {role: v for role, v in labels_in(name).items() if role == "heat" or is_meant}
    return labels


def _is_a_heat(grid: Grid) -> bool:
    tab = grid.tab.name if grid.tab else ""
    return bool(labels_in(tab)) or has_word(tab, words.FINALS)


def _sum_up(sheet: Sheet, counting: Counting, report: Report) -> None:
    stages = len({heat.stage for heat in sheet.heats})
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
