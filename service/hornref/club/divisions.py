"""Checks that two divisions, each with its own table 1, never become one table."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import groupby

from hornref.club import words
from hornref.club.headings import heading, is_word
from hornref.club.layout import Entry, Page
from hornref.club.options import SECTION, Reading, key
from hornref.club.report import Report, Unusable
from hornref.club.sheet import Sheet, Table
from hornref.referee.tournaments.outcomes import SMALLEST_TABLE
from hornref.text.wording import join_words, quote


def check_columns(pages: list[Page], sheet: Sheet, reading: Reading, report: Report) -> None:
    """Where juniors and adults each have a table 1, a column that is not used tells them apart."""
    tables_of = defaultdict(list)
    for table in sheet.tables:
        tables_of[id(table.entries[0].plan)].append(table)
    for plan in (plan for page in pages for plan in page.plans):
        tables, used = tables_of[id(plan)], plan.used
        _check_division(tables, SECTION, lambda entry: entry.section, True, reading, report)
        roles = {column.at: role for role, columns in used.items() for column in columns}
        first_label = min((c.at for r in ("heat", "table") for c in used.get(r, ())), default=0)
        for at, title in enumerate(plan.header.cells):
            kind = heading(title).kind
            if roles.get(at) == "division":
                _check_division(tables, title, lambda entry: entry.division, True, reading, report)
            elif at not in roles and kind in ("", "division", "stage", "game", "other"):
                is_likely = kind in ("division", "stage") or (at < first_label and kind != "other")
                _check_division(tables, title, _cell_at(at), is_likely, reading, report)


def check_pieces(pages: list[Page], sheet: Sheet, reading: Reading, report: Report) -> None:
    tables_of = defaultdict(list)
    for table in sheet.tables:
        if not table.entries[0].round:
            tables_of[id(table.entries[0].plan)].append(table)
    for page in () if "ignore" in reading.roles_for(SECTION) else pages:
        _check_pieces(page, [t for plan in page.plans for t in tables_of[id(plan)]], report)


def _check_pieces(page: Page, tables: list[Table], report: Report) -> None:
    """Where the tables' numbers start again, another division may have begun."""
    runs = groupby(page.entries, lambda entry: (entry.stage, entry.heat, entry.table))
    run_of = {id(entry): at for at, (_, run) in enumerate(runs) for entry in run}
    advice = (
        "If they are two tables, number them apart, or put a title such as Juniors above each "
        f"part. If they are one, give --column ignore={SECTION}."
    )
    split, mixed = _split(tables, lambda entry: bisect(page.header_lines, entry.spot.line))
    for table in split if len(split) > mixed else ():
        first = table.entries[0]
        text = f"{first.spot}: The rows of {table} stand under several headers. {advice}"
        # A page break leaves a table in one run, and rows in no order leave it in many.
        pieces = len({run_of[id(entry)] for entry in table.entries})
        is_restart = pieces == 2 or (pieces > 2 and not mixed)
        if len(tables) == 1 or (is_restart and len(first.plan.blocks) == 1):
            raise Unusable(text)
        report.warn(text)
    if not (split or mixed) and len(page.plans[0].blocks) == 1:
        split, mixed = _split(tables, lambda entry: run_of[id(entry)])
        if split and not mixed:
            spot = split[0].entries[0].spot
            report.warn(f"{spot}: The rows of {split[0]} stand in several places. {advice}")


def _cell_at(at: int) -> Callable[[Entry], str]:
    return lambda entry: key(entry.row.cell(at))


def _split(tables: list[Table], value_of: Callable[[Entry], object]) -> tuple[list[Table], int]:
    """Those that a value splits into tables, and at how many others it leaves someone alone."""
    split, mixed = [], 0
    for table in tables:
        parts = Counter(value for value, _ in {(value_of(e), e.player) for e in table.entries})
        if len(parts) > 1 and min(parts.values()) >= SMALLEST_TABLE:
            split.append(table)
        elif len(parts) > 1:
            mixed += 1
    return split, mixed


def _check_division(
    tables: list[Table],
    title: str,
    value_of: Callable[[Entry], str],
    is_likely: bool,
    reading: Reading,
    report: Report,
) -> None:
    """A column that would leave players alone at their tables only describes them."""
    if "ignore" in reading.roles_for(title):
        return
    split, mixed = _split(tables, value_of)
    if not split:
        return
    table = split[0]
    parts = sorted(set(map(value_of, table.entries)))
    if mixed >= len(split) if is_likely else mixed or "" in parts:
        return
    spelt = {key(cell): cell for e in table.entries for cell in (e.section, *e.row.cells)}
    values = [quote(spelt.get(key(value), value)) for value in parts]
    name = title if title.isalnum() else quote(title)
    text = (
        f"{table.entries[0].spot}: By {quote(title)}, {table} could be {len(parts)} tables: "
        f"{join_words(values)}. To rank one of them, give --where {name}={values[-1]}. "
        f"If it is one table, give --column ignore={name}."
    )
    if len(table.players) < len(table.entries) and not table.entries[0].round:
        heats = [title, *(c.title for c in table.entries[0].block.columns.get("heat", ()))]
        options = " ".join(f"--column heat={quote(each)}" for each in heats)
        text += f" If each has heats of its own, give {options}."
    # A division's rows stand together, as a home town's do only by chance.
    runs = [[value for value, _ in groupby(map(value_of, each.entries))] for each in split]
    is_sorted = all(len(run) == len(set(run)) for run in runs)
    is_named = not all(v.isdecimal() or is_word(v, words.YES | words.NO) for v in parts)
    if is_likely or (is_sorted and is_named and heading(title).kind != "other"):
        raise Unusable(text)
    report.warn(text)
