"""The stage, heat, table and round of a row, which titles and merged cells may give."""

from collections.abc import Iterator, Sequence

from hornref.club.files.grids import Row
from hornref.club.headings import is_label, label, labels_in
from hornref.club.options import SECTION
from hornref.club.sheets.header import Part
from hornref.club.sheets.roles import Roles

LABELS = ("stage", "heat", "table", "round")
Titled = dict[str, str]
"""The labels that the titles above a row give, and its section."""


def titled_rows(part: Part, roles: Roles, banner_at: int | None) -> Iterator[tuple[Row, Titled]]:
    """In a banner, each cell holds from its own column on, and `banner_at` is the one asked for."""
    titled = part.named
    for row in part.titles:
        titled = titled | _labels_of(row, part, roles, banner_at, is_inside=not part.is_first)
    for row in part.rows:
        if row.is_title:
            titled = titled | _labels_of(row, part, roles, banner_at, is_inside=True)
        else:
            yield row, titled


def _labels_of(
    title: Row, part: Part, roles: Roles, banner_at: int | None, *, is_inside: bool
) -> Titled:
    is_banner = banner_at is not None and title.width > 1
    own = list(filter(None, title.cells[: (banner_at or 0) + 1])) if is_banner else []
    text = own[-1] if own else str(title)
    if not text or part.reading.ignores(text):
        title.take_all()
        return {}
    labels = labels_in(text) or ({"heat": text} if is_banner or is_inside else {})
    if is_label(text) or labels.keys() - roles.keys() or part.reading.values_for(SECTION):
        title.take_all()
    labels = {role: label(value, role) for role, value in labels.items()}
    return labels if is_label(text) else labels | {SECTION: text}


def fill_merged_cells(rows: Sequence[Row], roles: Roles, merged: Sequence[str]) -> None:
    """Merged cells leave a label on the first row of its group alone.

    It is copied down only if the whole column is written so: elsewhere an empty cell is a slip,
    and a guess could seat someone at the wrong table.
    """
    own = [column.at for role in ("player", "score", "place") for column in roles.get(role, ())]
    columns = [(role, column.at) for role in merged for column in roles.get(role, ())]
    if all(row.peek(at) for _, at in columns for row in rows):
        return
    is_filled = [any(map(row.peek, own)) for row in rows]
    groups: list[tuple[str, ...]] = [()] * len(rows)
    for role, at in columns:
        keys = [
            (*group, label(row.peek(at), role)) for group, row in zip(groups, rows, strict=True)
        ]
        written = [key for key, counts in zip(keys, is_filled, strict=True) if key[-1] and counts]
        is_merged = len(set(written)) == len(written)
        for index in range(1, len(rows)) if is_merged else ():
            if not keys[index][-1] and groups[index] == groups[index - 1]:
                keys[index], cells = keys[index - 1], rows[index].cells
                cells += [""] * (at + 1 - len(cells))
                cells[at] = rows[index - 1].peek(at)
        # Where a row is one player, a division on every row is no group, as a table may mix them.
        groups = groups if role == "division" and "round" in merged and not is_merged else keys
