"""The third step: from entries to heats and tables. `scores` then gives each its result."""

from hornref.club import words
from hornref.club.cells import fault_in_name
from hornref.club.headings import is_word, label, labels_in
from hornref.club.layout import Entry, Page
from hornref.club.options import Counting
from hornref.club.report import Report, Unusable
from hornref.club.sheet import Heat, Sheet, Table
from hornref.referee.tournaments.outcomes import LAST_STAGE
from hornref.text.wording import quote

_CHOOSE = "Give only one of the files, or choose a tab with --where tab=..."


def gather(pages: list[Page], counting: Counting, report: Report) -> Sheet:
    """The tables, still without results. No table reaches over two files or tabs."""
    sheet, source = Sheet(), ""
    seated: dict[tuple[int, str, str], Table] = {}
    contents: dict[frozenset[tuple[str, str, str]], Page] = {}
    for page in pages:
        if len(pages) > 1 and any(e.result and not e.is_place for e in page.entries):
            content = frozenset((e.table, e.player, e.result) for e in page.entries)
            if (twin := contents.setdefault(content, page)) is not page:
                text = f"{page.grid.name}: It has the very scores of {twin.grid.name}"
                if not (page.entries[0].heat and twin.entries[0].heat):
                    raise Unusable(f"{text}, and would count twice. {_CHOOSE}")
                report.warn(f"{text}. Is it a copy?")
        unnamed = _name_of(page) if len(pages) > 1 else "1"
        tables, byes = _tables_on(page, unnamed, sheet, counting, report)
        if _starts_anew(tables, seated, sheet, source, report):
            source = page.grid.name
        for table in [*tables, *byes]:
            table.heat = table.heat._replace(source=source)
            sheet.heats.setdefault(table.heat, set()).update(table.players)
        seated |= {(t.heat.stage, t.heat.label, t.label): t for t in tables if t.label}
        sheet.tables += tables
    sources = {name: at for at, name in enumerate(dict.fromkeys(h.source for h in sheet.heats))}
    order = sorted(
        sheet.heats, key=lambda h: (h.stage, sources[h.source], h.number is None, h.number or 0)
    )
    sheet.heats = {heat: sheet.heats[heat] for heat in order}
    return sheet


def _tables_on(
    page: Page, unnamed: str, sheet: Sheet, counting: Counting, report: Report
) -> tuple[list[Table], list[Table]]:
    """The tables, and the byes. `unnamed` is the heat of the rows that give none."""
    tables: dict[tuple[Heat, str, str], Table] = {}
    byes = []
    for entry in page.entries:
        columns = entry.block.columns
        if entry.player and entry.player not in sheet.names and not _is_dummy(entry):
            sheet.names[entry.player] = entry.spot
            if fault := fault_in_name(entry.player):
                report.object_to(entry.spot, fault)
        if _sat_out(entry):
            continue
        is_bye = is_word(entry.table, words.BYE) or is_word(entry.result, words.BYE)
        needed = ("heat", "player") if is_bye else ("heat", "table", "player")
        if lacking := [role for role in needed if role in columns and not getattr(entry, role)]:
            report.object_to(entry.spot, f"This row has no {' and no '.join(lacking)}.")
            continue
        heat = Heat(_stage(entry, report), entry.heat or unnamed)
        if is_bye:
            byes.append(Table(heat, entry.table, [entry]))
        elif entry.table or (counting.by_total and not entry.is_place):
            where = (heat, entry.table, "" if entry.table else entry.player)
            if where not in tables:
                tables[where] = Table(heat, entry.table, [])
            tables[where].entries.append(entry)
        else:
            raise _no_tables(entry)
    for where, table in list(tables.items()):
        if any(map(_is_dummy, table.entries)):
            table.entries = [entry for entry in table.entries if not _is_dummy(entry)]
            if len(table.entries) < 2:
                byes.append(tables.pop(where))
    if names := [quote(name) for bye in byes for name in bye.players]:
        report.note(f"{page.grid.name}: A bye is no game: {', '.join(dict.fromkeys(names))}.")
    return list(tables.values()), byes


def _sat_out(entry: Entry) -> bool:
    """An empty score at a known table is still to come. Without a table, there was no game."""
    has_seat = entry.table or ("table" in entry.block.columns and entry.plan.row_is != "player")
    return not (entry.result or entry.forfeit or has_seat)


def _is_dummy(entry: Entry) -> bool:
    return entry.result in ("", "0") and is_word(entry.player, words.BYE)


def _stage(entry: Entry, report: Report) -> int:
    stage = int(entry.stage[:10] or 1)
    if not 1 <= stage <= LAST_STAGE:
        advice = "If this column means something else, leave it aside with --column ignore=..."
        report.object_to(entry.spot, f"Stages run from 1 to {LAST_STAGE}, not {stage}. {advice}")
    return stage


def _name_of(page: Page) -> str:
    """Where nothing gives the heat, the whole tab or file is one."""
    tab = page.grid.tab.name if page.grid.tab else ""
    name = f"{page.grid.stem} {tab}".strip()
    return "1" if "table" in labels_in(name) else label(name, "heat") or "1"


def _no_tables(entry: Entry) -> Unusable:
    found = ", ".join(map(quote, filter(None, entry.plan.header.cells[:12])))
    likely = next((column.title for column in entry.block.columns.get("division", ())), "...")
    total = (
        "" if entry.is_place else "To rank by the sum of the scores, give --rank-by total_score. "
    )
    return Unusable(
        f"{entry.plan.header.spot}: Nothing says who sat at which table, so there are no places "
        f"to give points for. The columns are {found}. {total}"
        f"If one gives the table, name it with --column table={quote(likely)}."
    )


def _starts_anew(
    tables: list[Table],
    seated: dict[tuple[int, str, str], Table],
    sheet: Sheet,
    source: str,
    report: Report,
) -> bool:
    """Whether a file has heats of its own, under labels that an earlier one has used."""
    twins = [
        (t, twin) for t in tables if (twin := seated.get((t.heat.stage, t.heat.label, t.label)))
    ]
    if not twins:
        return False
    for table, twin in twins:
        if _is_a_copy(table, twin):
            raise Unusable(
                f"{table.entries[0].spot}: This looks like a copy of {twin} in "
                f"{twin.entries[0].spot}, and would count twice. {_CHOOSE}"
            )
    is_anew = any(
        not sheet.heats.get(table.heat._replace(source=source), set()).isdisjoint(table.players)
        for table in tables
    )
    table, twin = twins[0]
    report.warn(
        f"{table.entries[0].spot.source} and {twin.entries[0].spot.source} both have {table}. They "
        f"count as different {'heats' if is_anew else 'tables'}, and all are ranked together. To "
        "rank them apart, give one file, or choose a tab with --where tab=..."
    )
    return is_anew


def _is_a_copy(table: Table, twin: Table) -> bool:
    """It may be a corrected one, or the empty sheet from which the other was filled in."""
    ours, theirs = ({e.player: e.result for e in each.entries} for each in (table, twin))
    alike = sum(
        not (a and b) or a == b for a, b in ((ours[n], theirs[n]) for n in ours.keys() & theirs)
    )
    return 2 * alike >= max(len(ours), len(theirs), 3) or (
        ours.keys() == theirs.keys() and alike > 0
    )
