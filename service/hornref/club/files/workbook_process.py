"""A program: a workbook on standard input, and its tabs as JSON on standard output.

calamine fills the whole rectangle between a tab's cells, and aborts where memory fails it. A tiny
file can ask for terabytes so, which is why it gets a process of its own. To start quickly, this
imports nothing of hornref.
"""

import contextlib
import io
import json
import sys
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

MOST_CELLS, MOST_ROWS = 4_000_000, 250_000
_MOST_MEMORY = 2**30
# openpyxl takes about 400 bytes a cell.
_MOST_CELLS_FOR_MARKS = 1_500_000


def main(most_characters: int) -> object:
    """A list of tabs, or a word for why there is none."""
    # Windows has no such limit, and macOS may refuse it.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    content, tabs, cells, characters = io.BytesIO(sys.stdin.buffer.read()), [], 0, 0
    try:
        workbook = CalamineWorkbook.from_filelike(content)
        for tab in workbook.sheets_metadata:
            sheet = workbook.get_sheet_by_name(tab.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MOST_CELLS or last_row >= MOST_ROWS:
                return "too large"
            rows = {}
            for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
                if any(row := list(map(_as_text, values))):
                    rows[number] = row
                    if (characters := characters + sum(map(len, row))) > most_characters:
                        return "too large"
            tabs.append((tab.name, tab.visible == SheetVisibleEnum.Visible, rows))
    except PasswordError:
        return "locked"
    except CalamineError as error:
        return "too large" if "limit" in str(error) else "damaged"
    marks: dict[str, dict[str, list[int]]] = {name: {} for name, *_ in tabs}
    if zipfile.is_zipfile(content) and "xl/workbook.xml" in zipfile.ZipFile(content).namelist():
        marks = {}
        # openpyxl fails, in many ways, on files that calamine reads. The caller then warns.
        with contextlib.suppress(Exception):
            if cells <= _MOST_CELLS_FOR_MARKS:
                marks = _marks(content, {name: rows for name, _, rows in tabs})
    return [(name, shown, sorted(rows.items()), marks.get(name)) for name, shown, rows in tabs]


def _marks(
    content: io.BytesIO, tabs: dict[str, dict[int, list[str]]]
) -> dict[str, dict[str, list[int]]]:
    """What calamine does not show of an .xlsx. Error cells, which it leaves empty, are filled."""
    # openpyxl would import numpy, which is slow and takes memory for every core.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    from openpyxl import load_workbook

    marks = {}
    for sheet in load_workbook(
        content, data_only=True, keep_links=False, rich_text=True
    ).worksheets:
        rows, struck = tabs[sheet.title], []
        # Not the sheet's own size, which counts cells that have nothing but a format.
        width = max(map(len, rows.values()), default=1)
        below = max(rows, default=1)
        for number, cells in enumerate(sheet.iter_rows(max_row=below, max_col=width), 1):
            for at, cell in enumerate(cells):
                if cell.data_type == "e":
                    rows.setdefault(number, [""] * width)[at] = str(cell.value)
                # Parts of a text may have fonts of their own.
                parts = cell.value if isinstance(cell.value, list) else [cell]
                fonts = [getattr(part, "font", cell.font) for part in parts]
                if cell.value is not None and any(font.strike for font in fonts):
                    struck.append(number)
        hidden = [n for n, row in sheet.row_dimensions.items() if row.hidden or row.height == 0]
        marks[sheet.title] = {"hidden": hidden, "struck": struck}
    return marks


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


if __name__ == "__main__":
    sys.stdout.write(json.dumps(main(int(sys.argv[1]))))
