"""Reads files as the commands do, and writes workbooks for them."""

import io
from types import SimpleNamespace

import pytest
import xlsxwriter
from odf import opendocument, table, text

from hornref.club.cells import File
from hornref.club.options import Counting, Reading
from hornref.club.reader import read_sheets
from hornref.club.report import Report, Unusable


def as_file(content, name="s.csv"):
    if isinstance(content, File):
        return content
    return File(name, content if isinstance(content, bytes) else content.encode())


def read(*contents, allow_unplayed=False, rank_by=None, highest_wins=False, **options):
    report, counting = Report(), Counting(rank_by=rank_by, highest_wins=highest_wins)
    files = list(map(as_file, contents))
    sheet = read_sheets(files, Reading(**options), counting, report, allow_unplayed=allow_unplayed)
    return SimpleNamespace(
        results=[table.result for table in sheet.tables],
        heats=list(sheet.heats.values()),
        names=list(sheet.names),
        next_heat=sheet.next_heat,
        notes="\n".join(report.notes),
        warnings=report.warnings,
    )


def mistakes(*contents, **options):
    with pytest.raises(Unusable) as raised:
        read(*contents, **options)
    return str(raised.value).split("\n")


def xlsx(tabs, hidden=()):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for at, row in enumerate(rows):
                tab.write_row(at, 0, row)
            if name in hidden:
                tab.hide()
    return content.getvalue()


def ods(tabs):
    book, content = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    for name, rows in tabs.items():
        book.spreadsheet.addElement(tab := table.Table(name=name))
        for row in rows:
            tab.addElement(cells := table.TableRow())
            for value in row:
                is_number = isinstance(value, int)
                kind = (
                    {"valuetype": "float", "value": value} if is_number else {"valuetype": "string"}
                )
                cells.addElement(cell := table.TableCell(**kind))
                cell.addElement(text.P(text=str(value)))
    book.write(content)
    return content.getvalue()
