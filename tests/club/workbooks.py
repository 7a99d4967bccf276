"""Writes workbooks, from rows by the name of their tab."""

import io

import xlsxwriter
from odf import opendocument, table, text


def xlsx(tabs, hidden=(), hidden_rows=(), struck_rows=()):
    """Rows count from 0."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for at, row in enumerate(rows):
                tab.write_row(at, 0, row, book.add_format({"font_strikeout": at in struck_rows}))
                tab.set_row(at, options={"hidden": at in hidden_rows})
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
