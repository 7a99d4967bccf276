"""The next heat's score sheet, with all but the scores filled in."""

import glob
import io
import re
from collections.abc import Iterator
from pathlib import Path

import xlsxwriter

from hornref.club.evening import NextHeat
from hornref.club.options import typed
from hornref.text.spreadsheet import csv_file


def as_csv(heat: NextHeat) -> bytes:
    return csv_file(_rows(heat))


def as_xlsx(heat: NextHeat) -> bytes:
    content, rows = io.BytesIO(), _rows(heat)
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        tab = workbook.add_worksheet(f"Heat {heat.number}")
        plain, ruled = workbook.add_format(), workbook.add_format({"top": 1})
        table = rows[0].index("table")
        for at, row in enumerate(rows):
            style = ruled if at and row[table] != rows[at - 1][table] else plain
            for column, cell in enumerate(row):
                # Not `write`, which would take a name such as "=Ann" for a formula.
                write = tab.write_string if isinstance(cell, str) else tab.write_number
                (tab.write_blank if cell == "" else write)(at, column, cell, style)
        tab.set_column(table + 1, table + 1, 32)
        tab.freeze_panes(1, 0)
        tab.set_selection(1, table + 2, 1, table + 2)
    return content.getvalue()


FORMATS = {".csv": as_csv, ".xlsx": as_xlsx}


def seated_before(path: Path, heat: NextHeat) -> Iterator[str]:
    """Asked for heat-2.csv beside heat-1.csv, it seats heat 1 again if --results is forgotten."""
    if (name := re.fullmatch(r"(.*?)(\d+)(\D*)", path.stem)) and int(name[2]) != heat.number:
        same_heat = f"{name[1]}{heat.number:0{len(name[2])}}{name[3]}"
        for other in path.parent.glob(f"{glob.escape(same_heat)}.*"):
            if other.suffix in (*FORMATS, ".ods"):
                pattern = typed(str(other.with_stem(f"{name[1]}*{name[3]}")))
                yield (
                    f"This seats heat {heat.number} again, though there is {other}. For the next "
                    f"heat, delete {path} and give --results {pattern}."
                )


def _rows(heat: NextHeat) -> list[list[str | int]]:
    result = "place" if heat.asks_for_places else "score"
    rows: list[list[str | int]] = [["stage", "heat", "table", "player", result]]
    for number, players in enumerate(heat.tables, 1):
        rows += [[heat.stage, heat.number, number, name, ""] for name in players]
    return rows if heat.stage > 1 else [row[1:] for row in rows]
