"""The score sheet: a row for each player in each heat."""

import re
from collections import defaultdict
from dataclasses import dataclass

from hornref.club.files import TextFile
from hornref.club.rows import Row, read_rows
from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.text.wording import quote

# As a cell's format may show it: 7, 07, +7, 7.0 or 7,00.
_WHOLE_NUMBER = re.compile(r"'?\+?0*([0-9]{1,10})(?:[.,]0*)?")
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SUMMARY = re.compile(
    r"((sub|grand |table )?(totals?|totaal|totale)|sum|summe|somme|gesamt|average):?", re.IGNORECASE
)
_NEGATIVE = re.compile("[-\u2013\u2212] ?[0-9]+")


@dataclass(frozen=True)
class Sheet:
    results: list[Json]
    """As the operations take them."""
    first_lines: dict[str, int]
    """Each name, and the line on which it first stands."""
    heats_played: dict[str, set[str]]
    """By name."""
    next_heat: int


def read_sheet(file: TextFile, *, allow_unplayed: bool = False) -> Sheet:
    """With `allow_unplayed`, a table without any score was seated in advance. Raises Unusable."""
    written = list(read_rows(file))
    rows = _with_labels(written)
    tables: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
    lines_in_heat: dict[tuple[str, str], int] = {}
    first_lines: dict[str, int] = {}
    for row in rows:
        if lacking := [key for key in ("heat", "table", "player") if not getattr(row, key)]:
            file.object_to(row.line, f"This row has no {' and no '.join(lacking)}.")
            continue
        if first_lines.setdefault(row.player, row.line) == row.line:
            file.check_name(row.line, row.player)
        if (first := lines_in_heat.setdefault((row.heat, row.player), row.line)) != row.line:
            twice = f"{quote(row.player)} is twice in heat {_shown(row.heat)}"
            file.object_to(row.line, f"{twice}: here and on line {first}.")
        tables[row.heat, row.table].append(row)

    results = [_result(file, table, allow_unplayed) for table in tables.values()]
    file.require_no_mistakes()
    # A row that was refused leaves a gap at its table, so sizes are judged only now.
    unlabelled = {row.line for row in written if not row.table}
    for table, result in zip(tables.values(), results, strict=True):
        _check_size(file, table)
        _check_for_a_total(file, table[-1], result.get("scores", {}), table[-1].line in unlabelled)
    file.require_no_mistakes()
    heats_played: dict[str, set[str]] = {name: set() for name in first_lines}
    for heat, name in lines_in_heat:
        heats_played[name].add(heat)
    return Sheet(results, first_lines, heats_played, _next_heat({heat for heat, _ in tables}))


def _with_labels(rows: list[Row]) -> list[Row]:
    """The rows that seat someone, each with its heat and table in one spelling.

    Merged cells leave a label on the first row of its group alone. It is carried down only if the
    whole column is written so: elsewhere an empty cell is a slip, and a guess could seat someone
    at the wrong table. Nor does it reach a row of totals, which would pass for one more player.
    """
    rows = [row._replace(heat=_label(row.heat), table=_label(row.table)) for row in rows]
    heats = _carried_down([("", row.heat) for row in rows])
    tables = _carried_down([(heat, row.table) for heat, row in zip(heats, rows, strict=True)])
    return [
        row if _SUMMARY.fullmatch(row.player) else row._replace(heat=heat, table=table)
        for row, heat, table in zip(rows, heats, tables, strict=True)
        if row.player or row.score
    ]


def _carried_down(column: list[tuple[str, str]]) -> list[str]:
    """Each cell comes with the group that it lies in, and no label is carried out of its group."""
    written = [cell for cell in column if cell[1]]
    if len(set(written)) < len(written):
        return [label for _, label in column]
    labels, above = [], ("", "")
    for group, label in column:
        if label or group != above[0]:
            above = (group, label)
        labels.append(above[1])
    return labels


def _label(cell: str) -> str:
    number = _WHOLE_NUMBER.fullmatch(cell)
    return number[1] if number else cell.casefold()


def _shown(label: str) -> str:
    return label if label.isalnum() and len(label) <= 10 else quote(label)


def _result(file: TextFile, table: list[Row], allow_unplayed: bool) -> Json:
    if allow_unplayed and not any(row.score for row in table):
        return {"players": [row.player for row in table]}
    scores = {}
    for row in table:
        try:
            scores[row.player] = _score(row.score)
        except ValueError as error:
            file.object_to(row.line, f"{quote(row.player)} has {error}")
    return {"scores": scores}


def _score(cell: str) -> int:
    if not cell:
        raise ValueError("no score.")
    number = _WHOLE_NUMBER.fullmatch(cell)
    if _MAYBE_THOUSANDS.fullmatch(cell):
        why = "which can be read in two ways. Write it in digits alone"
    elif number and int(number[1]) <= MAX_COUNT:
        return int(number[1])
    elif _NEGATIVE.fullmatch(cell):
        why = "but the lowest score wins. Write penalty points without the minus"
    else:
        why = f"which is not a whole number from 0 to {MAX_COUNT}"
    raise ValueError(f"the score {quote(cell)}, {why}.")


def _check_size(file: TextFile, table: list[Row]) -> None:
    first = table[0]
    where = f"table {_shown(first.table)} of heat {_shown(first.heat)}"
    if len(table) < SMALLEST_TABLE:
        file.object_to(first.line, f"{quote(first.player)} is alone at {where}.")
    elif len(table) > LARGEST_TABLE:
        why = f"There are {len(table)} players at {where}, but a table seats {LARGEST_TABLE}."
        file.object_to(table[LARGEST_TABLE].line, why)


def _check_for_a_total(file: TextFile, last: Row, scores: Json, is_unlabelled: bool) -> None:
    """A player's score can be the sum of the others' by chance, so that alone proves nothing."""
    others = [score for name, score in scores.items() if name != last.player]
    if len(others) < SMALLEST_TABLE or not 0 < scores[last.player] == sum(others):
        return
    if _SUMMARY.fullmatch(last.player):
        file.object_to(last.line, f"{quote(last.player)} is the table's total. Remove this row.")
    elif is_unlabelled:
        advice = "It counts as a player. If it is a total, remove it."
        file.warn(last.line, f"{quote(last.player)} has the sum of the scores above. {advice}")


def _next_heat(heats: set[str]) -> int:
    numbers = [int(heat) for heat in heats if _WHOLE_NUMBER.fullmatch(heat)]
    return 1 + (max(numbers) if numbers and len(numbers) == len(heats) else len(heats))
