"""Text files: bytes become lines, and lines become rows."""

import csv
import math
import re
from collections.abc import Iterator

from charset_normalizer import from_bytes

from hornref.club.report import Report, Spot, Unusable
from hornref.text.wording import quote

_UNICODE = ["utf_8", "utf_16", "utf_32"]
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_ADVICE = "save it as UTF-8, or give its code page, such as --encoding cp1250 or --encoding cp932."
_LINE_END = re.compile(r"\r\r?\n|\r|\n")
_LONGEST_LINE = 2**18
# Excel's hint at the separator, and the fence and the rule of a table copied from a chat.
_WRAPPING = re.compile(r'\s*("?sep=.?"?|```\w*|\|[-:| ]+)\s*')
# In Windows-1252, the letters of other code pages become signs, or capitals within a word.
_GARBLED = re.compile(r"[‚ƒ„†‡ˆ‰‹˜›¡-¯±-³µ¶¸¹¼-¿]|[a-z][ŠŒŽŸ]|[ŠŒŽŸ][^a-z]|\w[“”•™]\w|[À-ÿ]{4}")  # noqa: RUF001
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


def lines_of(name: str, content: bytes, code_page: str | None, report: Report) -> list[str]:
    """`code_page` is for a file that is not Unicode, so one option serves files of both kinds."""
    # Almost any bytes pass for UTF-16, but the real thing has zeros. No list of names is too odd.
    encodings = _UNICODE + _UNMARKED_UTF_16 * (b"\0" in content)
    texts = [
        str(match) for match in from_bytes(content, cp_isolation=encodings, threshold=math.inf)
    ]
    if texts:
        text = max(texts, key=lambda text: text.count("\n") + text.count("\r") - text.count("\0"))
    else:
        text = content.decode(code_page or "cp1252", "replace")
    # DOS programs end a file with Ctrl-Z.
    lines = _LINE_END.split(text.lstrip("\ufeff").rstrip("\x1a"))
    if not texts:
        _show_a_name(name, lines, code_page, report)
    if max(map(len, lines)) > _LONGEST_LINE:
        raise Unusable(f"{name}: This is no sheet or list: its lines are far too long.")
    return ["" if _WRAPPING.fullmatch(line) else line for line in lines]


def _show_a_name(name: str, lines: list[str], code_page: str | None, report: Report) -> None:
    def first(pattern: re.Pattern[str]) -> tuple[Spot, str] | None:
        for number, line in enumerate(lines, 1):
            if found := pattern.search(line):
                return Spot(name, number), line[max(0, found.start() - 20) : found.end() + 20]
        return None

    if found := first(re.compile("[\0\ufffd]")):
        tried = code_page or "Windows-1252"
        raise Unusable(f"{found[0]}: The text is neither Unicode nor {tried}. Please {_ADVICE}")
    if not code_page and (found := (garbled := first(_GARBLED)) or first(_NOT_ASCII)):
        text = f"{found[0]}: Read as Windows-1252, this is {quote(found[1])}. If not, {_ADVICE}"
        (report.warn if garbled else report.note)(text)


def rows_of(lines: list[str], separator: str) -> Iterator[tuple[int, list[str], bool]]:
    """Each row's line and cells, and whether a quotation mark in it is never closed."""
    start = 0
    while start < len(lines):
        texts = (f"{lines[at]}\n" for at in range(start, len(lines)))
        reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
        at = start
        try:
            for cells in reader:
                end = start + reader.line_num
                if end > at + 1 and _swallows_a_row(cells, lines[at], separator):
                    break
                yield at + 1, cells, False
                at = end
            else:
                return
        except csv.Error:
            pass
        # In a title such a mark does no harm, so reading goes on with the next line.
        yield at + 1, lines[at].split(separator), True
        start = at + 1


def _swallows_a_row(cells: list[str], first_line: str, separator: str) -> bool:
    """A cell may have line breaks, but hardly a further line with as many cells as a row."""
    enough = min(3, max(1, len(cells) - 1, first_line.count(separator)))
    return any(line.count(separator) >= enough for cell in cells for line in cell.split("\n")[1:])
