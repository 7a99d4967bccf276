"""Results that can be counted, but may not be what was meant. They are the same in any layout."""

from hornref.club.checks import claims, labels, scores
from hornref.club.options import Counting, Reading
from hornref.club.report import Report
from hornref.club.sheet import Sheet


def check(sheet: Sheet, reading: Reading, counting: Counting, report: Report) -> None:
    # A record was replayed, so it holds no slips.
    tables = [table for table in sheet.played if "ranking" not in table.result]
    for warnings in (
        *scores.unlikely(tables),
        scores.falling(tables, counting)
        if reading.running_totals
        else scores.rising(sheet, tables, counting),
        () if reading.running_totals else scores.wrong_totals(tables, counting),
        claims.contradictions(tables, counting),
        labels.odd_names(sheet, reading),
        labels.odd_tables(tables),
        labels.unstaged_heats(sheet),
    ):
        report.warn_of_each(warnings)
