"""Reads one set of columns down the rows. Every layout is made of this."""

from collections.abc import Iterator, Sequence
from itertools import chain

from hornref.club import words
from hornref.club.files.grids import Row, as_name
from hornref.club.headings import is_word, label
from hornref.club.options import SECTION, column_option, key
from hornref.club.score import Score
from hornref.club.sheets.columns import NAMED, Column
from hornref.club.sheets.header import Part
from hornref.club.sheets.labels import LABELS, Titled, fill_merged_cells, titled_rows
from hornref.club.sheets.roles import Roles
from hornref.club.sheets.values import place_in, score_in
from hornref.referee.tournaments.outcomes import LAST_STAGE
from hornref.text.wording import quote

_EMPTY = words.NOT_PLAYED | {""}


def scores_in(
    part: Part,
    roles: Roles,
    *,
    merged: Sequence[str] = ("division", *LABELS),
    is_beside_others: bool = False,
    player: str = "",
) -> Iterator[Score]:
    """A score for each row that has a player or a result in these columns.

    `merged` are the roles whose cells may be merged, and `player` is a name from the header.
    """
    results = roles.get("place") or roles.get("score") or []
    across = max(column.at for column in results or roles["player"])
    rows = list(titled_rows(part, roles, across if is_beside_others else None))
    seated = {row for column in roles.get("table", ()) for row, _ in rows if row.peek(column.at)}
    suspects = (row for row, _ in rows if part.footers and not part.footers.isdisjoint(row.cells))
    totals = {row for row in suspects if _is_a_total(row, part, roles, row in seated)}
    fill_merged_cells([row for row, _ in rows if row not in totals], roles, merged)
    labels = [(role, column.at) for role in LABELS for column in roles.get(role, ())]
    wishes = _wishes(part, roles)
    above, titled_above = Score(part.header.spot, 1, "", "", "", "", None), None
    for row, titled in rows:
        if wishes and not all(_is_wanted(row, titled, *wish) for wish in wishes):
            for column in chain(*roles.values()) if is_beside_others else part.columns:
                row.take(column.at)
            continue
        name = player or name_in(row, roles.get("player", ()))
        cells = [cell for column in results if (cell := row.take(column.at)) not in _EMPTY]
        if not cells and (player or not name):
            _take_labels(row, roles)
            continue
        if titled is not titled_above:
            given = {role: "" if role in roles else titled.get(role, "") for role in LABELS}
        own = given.copy()
        for role, at in labels:
            own[role] = f"{own[role]} {label(row.take(at), role)}".strip()
        stage, heat, table, round_ = own.values()
        score = Score(
            row.spot, _stage(stage, row, part) if stage else 1, heat, table, round_, name, None
        )
        score.is_place, score.has_own_table = "place" in roles, row in seated
        goes_on = titled is titled_above and (heat, table) == (above.heat, above.table)
        score.section = titled.get(SECTION, "")
        score.run = above.run if goes_on else (row.spot.line, across)
        # An empty stage is 1, which in the middle of a later one is a slip.
        if goes_on and not stage and above.stage > 1 and row not in totals:
            part.report.object_to(row.spot, "This row has no stage.")
        above, titled_above = score, titled
        if row in totals:
            score.kind = "total"
            row.take_all()
        elif "claim" in roles:
            score.claims = tuple((c.title, row.take(c.at)) for c in roles["claim"])
        _read_result(score, cells, row, roles, part)
        if score.kind == "total" or _is_whole(score, roles, part):
            yield score


def _is_a_total(row: Row, part: Part, roles: Roles, is_seated: bool) -> bool:
    """At a table of its own, "Sum" may be a name."""
    cells = [row.peek(column.at) for role in LABELS[1:] for column in roles.get(role, ())]
    if not is_seated and ("score" in roles or "place" in roles):
        name = " ".join(row.peek(column.at) for column in roles.get("player", ())).strip()
        cells += (
            [name] * is_word(name, words.SUMMARY) if name else list(filter(None, row.cells))[:1]
        )
    return not part.footers.isdisjoint(cells)


def _wishes(part: Part, roles: Roles) -> list[tuple[Column | None, set[str]]]:
    """The columns that --where names, each with its wanted values. None is the section."""
    own = chain(*roles.values())
    by_title: dict[str, Column | None] = {key(c.title): c for c in [*reversed(part.columns), *own]}
    return [
        (column, {label(value, column.role if column else "") for value in values})
        for title, column in ({SECTION: None} | by_title).items()
        if (values := part.reading.values_for(title))
    ]


def _is_wanted(row: Row, titled: Titled, column: Column | None, values: set[str]) -> bool:
    cell = row.peek(column.at) if column else titled.get(SECTION, "")
    return label(key(cell), column.role if column else "") in values


def _take_labels(row: Row, roles: Roles) -> None:
    """Of a seat that was left empty. Words in their columns are left over, as remarks."""
    for column in (column for role in LABELS for column in roles.get(role, ())):
        if len(cell := row.peek(column.at)) < 3 or label(cell, column.role)[:1].isdigit():
            row.take(column.at)


def name_in(row: Row, columns: Sequence[Column]) -> str:
    if len(columns) == 1:
        return "" if (cell := row.take(columns[0].at)) in _EMPTY else as_name(cell)
    cells = [cell for column in columns if (cell := row.take(column.at)) not in _EMPTY]
    # "Name" beside "First name" may be the last name, or the whole.
    whole = max(cells, key=len, default="")
    is_whole = " " in whole and set(" ".join(cells).split()) <= set(whole.split())
    return as_name(whole if is_whole else " ".join(cells))


def _stage(text: str, row: Row, part: Part) -> int:
    stage = int(text[:10]) if text.isdecimal() else 1
    if not 1 <= stage <= LAST_STAGE:
        option = column_option("ignore", *(c.title for c in part.columns if c.role == "stage"))
        advice = f" If the column means something else, give {option}." if option else ""
        part.report.object_to(row.spot, f"Stages run from 1 to {LAST_STAGE}, not {stage}.{advice}")
    return stage


def _read_result(score: Score, cells: list[str], row: Row, roles: Roles, part: Part) -> None:
    """Several cells, such as a score and a penalty, are added up."""
    for cell in cells:
        if not cell.isdigit() and is_word(cell, words.FORFEIT | words.BYE):
            score.kind = "bye" if is_word(cell, words.BYE) else "forfeit"
            continue
        try:
            number = (
                place_in(cell) if score.is_place else score_in(cell, part.counting.highest_wins)
            )
        except ValueError as error:
            number = 0
            text = f"{quote(score.player)} has {error}."
            if "total" in roles and score.kind != "total":
                part.report.warn(f"{row.spot}: In a round, {text} The total counts.")
            elif score.kind != "total":
                part.report.object_to(row.spot, text)
        score.value = (score.value or 0) + number
    if score.kind == "played" and _forfeits(row, roles, part):
        score.kind = "forfeit"
    if score.kind != "total" and score.table in words.BYE:
        score.kind = "bye"


def _forfeits(row: Row, roles: Roles, part: Part) -> bool:
    forfeits = False
    for column in roles.get("status", ()):
        # Any other word is left over.
        if is_word(row.peek(column.at), words.STATUSES):
            forfeits |= is_word(row.take(column.at), words.FORFEIT)
    for column in roles.get("forfeit", ()):
        if (cell := row.take(column.at)) and not is_word(cell, words.NO):
            forfeits = True
            if column.doubt != NAMED and not is_word(cell, words.YES):
                part.report.object_to(
                    row.spot, f"A forfeit is yes, no or empty, not {quote(cell)}."
                )
    return forfeits


def _is_whole(score: Score, roles: Roles, part: Part) -> bool:
    """With the heats side by side, neither a table nor a score means that the player sat out."""
    if score.heat and score.table and score.player and (score.round or "round" not in roles):
        return True
    is_idle = score.value is None and score.kind == "played"
    needs_no_table = score.kind == "bye" or (
        is_idle and any(c.number for c in roles.get("table", ()))
    )
    needed = ["heat"] if needs_no_table else ["heat", "table", "round"]
    lacking = [role for role in needed if role in roles and not getattr(score, role)]
    if lacking := lacking + ["player"] * (not score.player):
        part.report.object_to(score.spot, f"This row has no {' and no '.join(lacking)}.")
    return not lacking
