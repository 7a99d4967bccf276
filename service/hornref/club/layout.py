"""The second step: from rows in any layout to an entry for each score."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

from xlsxwriter.utility import xl_col_to_name

from hornref.club import words
from hornref.club.cells import ROWS_SEARCHED, Grid, Row, as_name
from hornref.club.columns import Block, Plan, plan_for, plan_for_players, shown, without_empty_names
from hornref.club.header import NUMBER, find_header, is_header_again
from hornref.club.headings import is_label, is_word, label, labels_in
from hornref.club.options import SECTION, Reading, key
from hornref.club.report import Report, Spot
from hornref.referee.tournaments.outcomes import LARGEST_TABLE
from hornref.text.wording import join_words, quote

_MOST_BARREN_ROWS = 1000
_DIGIT = re.compile(r"\d")
LABELS = ("division", "stage", "heat", "table", "round")


@dataclass(slots=True)
class Entry:
    """What one block of one row says, still as text."""

    row: Row
    plan: Plan
    block: Block
    section: str
    division: str
    stage: str
    heat: str
    table: str
    round: str
    player: str
    result: str
    """The score or the place."""
    forfeit: str
    has_own_table: bool
    """Its table is not one that was carried down from a row above."""

    @property
    def spot(self) -> Spot:
        return self.row.spot

    @property
    def is_place(self) -> bool:
        return "place" in self.block.columns

    @property
    def is_blank(self) -> bool:
        return not (self.player or self.result)


@dataclass(eq=False)
class Page:
    """What one grid holds."""

    grid: Grid
    plans: list[Plan]
    entries: list[Entry]
    header_lines: list[int] = field(default_factory=list)
    """Where the header stands again."""


def read_page(grid: Grid, named: dict[str, str], reading: Reading, report: Report) -> Page:
    """`named` has the labels in the grid's name. Raises NoHeader, or Unusable."""
    rows = grid.rows()
    top = list(islice(rows, ROWS_SEARCHED))
    position, header, holds_names = find_header(grid, top, reading)
    titles = top[:position]
    if filled := [row for row in titles if any(map(NUMBER.fullmatch, row.cells[1:]))]:
        report.warn(f"{filled[0].spot}: This is above the header, and is left aside.")
    if not holds_names:
        header = without_empty_names(header, top[position + 1 :])
    plan = _plan(header, holds_names, titles, named, reading)
    page = Page(grid, [plan], [])
    above, barren = header, 0
    for row, below in pairwise(chain(top[position + 1 :], rows, [Row(header.spot, [])])):
        if (barren := barren + 1) > _MOST_BARREN_ROWS:
            why = f"The last {_MOST_BARREN_ROWS:,} rows have no scores. Is this the right file?"
            report.object_to(row.spot, why)
            report.require_no_mistakes()
        if _is_same(row, plan.header) or _is_same(row, top[position]):
            page.header_lines.append(row.spot.line)
        elif not holds_names and is_header_again(row, reading):
            plan = _plan(row, False, titles[-1:], plan.blocks[0].titled, reading)
            page.plans.append(plan)
        elif _is_title(row, above, below, plan):
            titles.append(row)
            _take_title(plan, row, is_inside=True)
        elif row.is_broken:
            report.object_to(row.spot, "A quotation mark opens here and swallows the rows below.")
        elif any(row.cells[len(plan.header.cells) :]):
            why = f"Put quotation marks around a cell that holds a {quote(grid.separator)}."
            report.object_to(row.spot, f"This row has more cells than the header. {why}")
        else:
            page.entries += _entries(row, plan)
            barren = 0 if _DIGIT.search("".join(row.cells)) else barren
        above = row
    for plan in page.plans:
        reading.meet(plan.header.cells)
    return page


def describe(page: Page) -> Iterator[str]:
    """Which columns were used, and which were not."""
    for plan in page.plans:
        used, parts = plan.used, []
        for role in ("stage", "heat", "table", "round", "player", "score", "place", "forfeit"):
            if role in used:
                parts.append(f"{role} from {join_words(map(shown, used[role]))}")
            elif role in plan.blocks[0].given:
                parts.append(f"{role} from the headings")
            elif role in plan.blocks[0].titled and role != "round":
                parts.append(f"{role} from a title or the name")
        taken = {c.at for role, columns in used.items() if role != "division" for c in columns}
        rows = [entry.row for entry in page.entries if entry.block is plan.blocks[0]]
        aside = [
            quote(title) if title else f"column {xl_col_to_name(at)}"
            for at, title in enumerate(plan.header.cells)
            if at not in taken and (title or any(row.cell(at) for row in rows))
        ]
        text = f"{page.grid.name}: Took {', '.join(parts)}."
        if "round" in used or "round" in plan.blocks[0].given:
            text += " A player's rounds are added up."
        yield f"{text} Left aside: {', '.join(aside)}." if aside else text


def _plan(
    header: Row, holds_names: bool, titles: list[Row], named: dict[str, str], reading: Reading
) -> Plan:
    if holds_names:
        plan = plan_for_players(header, reading)
    else:
        banner = sum(map(bool, titles[-1].cells)) if titles else 0
        is_titled = "heat" in named or any("heat" in labels_in(_text(row)) for row in titles)
        plan = plan_for(header, reading, banner=banner, heat_is_titled=is_titled)
    for block in plan.blocks:
        block.titled = dict(named)
    for row in titles:
        _take_title(plan, row, is_inside=False)
    return plan


def _is_same(row: Row, header: Row) -> bool:
    if len(row.cells) != len(header.cells):
        return False
    return all(a.casefold() == b.casefold() for a, b in zip(row.cells, header.cells, strict=True))


def _is_title(row: Row, above: Row, below: Row, plan: Plan) -> bool:
    """A row between the scores, such as "Heat 2" or "Juniors"."""
    if any(map(NUMBER.fullmatch, row.cells)):
        return False
    filled = {at: cell for at, cell in enumerate(row.cells) if cell}
    roles = {c.at: role for block in plan.blocks for role, cs in block.columns.items() for c in cs}
    is_heading_a_header = _is_same(below, plan.header)
    if all(map(is_label, filled.values())):
        # In its own column, a label is carried down like any other.
        return any(roles.get(at) not in labels_in(cell) for at, cell in filled.items())
    if len(filled) > 1:
        is_one_each = len(filled) <= len(plan.blocks)
        return is_heading_a_header and is_one_each and any(map(is_label, filled.values()))
    role = roles.get(next(iter(filled)))
    if role == "player":
        return is_heading_a_header and row.spot.line > above.spot.line + 1
    return role not in ("score", "place") and not row.is_broken


def _take_title(plan: Plan, row: Row, *, is_inside: bool) -> None:
    """In a banner, which has several cells, each holds for the blocks from its column on."""
    filled = [(at, cell) for at, cell in enumerate(row.cells) if cell]
    is_banner = len(filled) > 1 and len(plan.blocks) > 1 and plan.row_is != "table"
    for block in plan.blocks:
        own = [cell for at, cell in filled if at <= block.last]
        text = own[-1] if is_banner and own else _text(row)
        labels = labels_in(text)
        if not labels and (is_banner or is_inside):
            labels = {"heat": text}
        if is_inside:
            # A label of the block's own column is that of the row, as with merged cells.
            labels = {role: value for role, value in labels.items() if role not in block.columns}
        block.titled |= labels if is_label(text) else labels | {SECTION: text}


def _text(row: Row) -> str:
    return " ".join(filter(None, row.cells))


def _entries(row: Row, plan: Plan) -> list[Entry]:
    entries = [_entry(row, plan, block) for block in plan.blocks]
    if plan.row_is == "table":
        entries = [e for e in entries if e.result or ("player" in e.block.columns and e.player)]
        has_names_above = "player" in plan.blocks[0].given
        for entry in entries:
            # Without a label, the row itself is the table, and may be all of its heat.
            if "table" not in entry.block.columns and "round" not in entry.block.columns:
                is_a_crowd = has_names_above and len(entries) > LARGEST_TABLE
                entry.table = (
                    "" if is_a_crowd else entry.table or f"in {row.spot.unit} {row.spot.line}"
                )
            elif "table" not in entry.block.columns:
                entry.table = entry.table or "1"
            if not entry.block.columns.keys() & {"heat", "round"} and (
                not entry.heat or has_names_above
            ):
                entry.heat = f"{entry.heat} in {row.spot.unit} {row.spot.line}".strip()
    return entries


def _entry(row: Row, plan: Plan, block: Block) -> Entry:
    stage, heat, table, round_ = (label(block.value(role, row), role) for role in LABELS[1:])
    result = block.value("place" if "place" in block.columns else "score", row)
    if plan.row_is != "entry" and is_word(result, words.NOT_PLAYED):
        result = ""
    if plan.row_is == "player" and is_word(block.value("table", row), words.NOT_PLAYED):
        table = ""
    section = block.titled.get(SECTION, "")
    if plan.row_is == "entry" and len(plan.blocks) > 1 and not block.given.get("round"):
        section = f"{section} up to column {xl_col_to_name(block.last)}".strip()
    return Entry(
        row,
        plan,
        block,
        section,
        key(division) if (division := block.value("division", row)) else "",
        stage,
        heat,
        table,
        round_,
        as_name(block.value("player", row)),
        result,
        block.value("forfeit", row),
        has_own_table=bool(table),
    )
