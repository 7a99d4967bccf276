"""A program: a workbook on standard input, and its tabs as JSON on standard output.

calamine fills the whole rectangle between a tab's cells, and aborts where memory fails it. A tiny
file can ask for terabytes so, which is why it gets a process of its own. To start quickly, this
imports nothing of hornref.
"""

import contextlib
import io
import json
import sys

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

MOST_CELLS, MOST_ROWS = 4_000_000, 250_000
_MOST_MEMORY = 2**30


def main(most_characters: int) -> object:
    """A list of tabs, or a word for why there is none."""
    # Windows has no such limit, and macOS may refuse it.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    tabs, cells, characters = [], 0, 0
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for tab in workbook.sheets_metadata:
            sheet = workbook.get_sheet_by_name(tab.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > MOST_CELLS or last_row >= MOST_ROWS:
                return "too large"
            rows = []
            for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
                if any(row := list(map(_as_text, values))):
                    rows.append((number, row))
                    if (characters := characters + sum(map(len, row))) > most_characters:
                        return "too large"
            tabs.append((tab.name, tab.visible == SheetVisibleEnum.Visible, rows))
    except PasswordError:
        return "locked"
    except CalamineError as error:
        return "too large" if "limit" in str(error) else "damaged"
    return tabs


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


if __name__ == "__main__":
    sys.stdout.write(json.dumps(main(int(sys.argv[1]))))
