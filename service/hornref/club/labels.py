"""Completes the entries' labels, and keeps those that --where asks for."""

from collections import defaultdict
from collections.abc import Iterator

from hornref.club import words
from hornref.club.headings import is_word, label
from hornref.club.layout import LABELS, Entry, Page
from hornref.club.options import SECTION, TAB, Reading, key
from hornref.club.report import Report
from hornref.text.wording import join_words, quote


def complete(page: Page, reading: Reading, report: Report) -> None:
    report.warn_of_each(
        f"{spot}: This row of totals is left aside."
        for spot in dict.fromkeys(entry.spot for entry in page.entries if _is_summary(entry))
    )
    page.entries = [entry for entry in page.entries if not _is_summary(entry)]
    _leave_aside_named_stages(page, report)
    by_block = defaultdict(list)
    for entry in page.entries:
        by_block[id(entry.block)].append(entry)
    for entries in by_block.values():
        _carry_down(entries)
    page.entries = [entry for entry in page.entries if not entry.is_blank]
    for title in dict.fromkeys(key(title) for title, _ in reading.where):
        _keep_where(page, title, reading, report)


def _is_summary(entry: Entry) -> bool:
    """With a table of its own, "Sum" may be a name. `checks` then looks at its score."""
    if entry.plan.row_is == "table":
        return any(is_word(cell, words.SUMMARY) for cell in (entry.heat, entry.table, entry.round))
    is_seated = entry.table and "table" in entry.block.columns
    is_total = is_word(entry.player, words.SUMMARY) and not is_seated
    return is_total or is_word(entry.round or ("" if entry.player else entry.heat), words.SUMMARY)


def _leave_aside_named_stages(page: Page, report: Report) -> None:
    named = next((e for e in page.entries if e.stage and not e.stage.isdecimal()), None)
    if named:
        report.warn(
            f"{named.spot}: The stage {quote(named.block.value('stage', named.row))} is not a "
            "number, so the stages are left aside and all heats count alike. Number them from 1."
        )
        for entry in page.entries:
            entry.stage = ""
            entry.block.columns.pop("stage", None)


def _carry_down(entries: list[Entry]) -> None:
    """Merged cells leave a label on the first row of its group alone.

    It is carried down only if the whole column is written so: elsewhere an empty cell is a slip,
    and a guess could seat someone at the wrong table.
    """
    columns, row_is = entries[0].block.columns, entries[0].plan.row_is
    roles = ["stage", "heat", "table", "round"]
    if row_is == "player":
        return
    if row_is == "table":
        # The innermost label is that of the row.
        roles = roles[: 3 if "round" in columns else 2]
    groups: list[tuple[str, ...]] = [()] * len(entries)
    for role in ["division", *roles] if entries[0].division else roles:
        cells = [(group, getattr(e, role)) for group, e in zip(groups, entries, strict=True)]
        written = [
            cell for cell, e in zip(cells, entries, strict=True) if cell[1] and not e.is_blank
        ]
        is_merged = role in columns and len(set(written)) == len(written)
        if is_merged:
            for entry, value in zip(entries, _carried(cells), strict=True):
                setattr(entry, role, value)
        if is_merged or role != "division":
            groups = [(*g, getattr(e, role)) for g, e in zip(groups, entries, strict=True)]


def _carried(cells: list[tuple[tuple[str, ...], str]]) -> Iterator[str]:
    """Each cell comes with the group that it lies in, and no label is carried out of its group."""
    above = cells[0]
    for group, value in cells:
        if value or group != above[0]:
            above = (group, value)
        yield above[1]


def _keep_where(page: Page, title: str, reading: Reading, report: Report) -> None:
    places = {
        id(plan): next(
            (at for at, cell in enumerate(plan.header.cells) if key(cell) == title), None
        )
        for plan in page.plans
    }
    if None in places.values() and title != SECTION:
        if title != TAB:
            report.note(f"{page.grid.name}: It has no column {quote(title)}, so --where keeps all.")
        return
    kept, found = [], dict[str, None]()
    for entry in page.entries:
        role, value = _cell(entry, places[id(entry.plan)])
        found[value] = None
        if label(value, role) in {label(key(each), role) for each in reading.values_for(title)}:
            kept.append(entry)
    if page.entries and not kept:
        has = f"Its values are {join_words(map(quote, found))}."
        report.warn(f"{page.grid.name}: --where keeps no row by {quote(title)}. {has}")
    else:
        report.note(f"{page.grid.name}: --where keeps {len(kept)} of {len(page.entries)} scores.")
    page.entries = kept


def _cell(entry: Entry, at: int | None) -> tuple[str, str]:
    """Its role if it is a label, and its value after any carrying down."""
    if at is None:
        return "", key(entry.section)
    for role in LABELS:
        if [column.at for column in entry.block.columns.get(role, ())] == [at]:
            return role, getattr(entry, role)
    return "", key(entry.row.cell(at))
