"""The list of entrants: a name a line."""

import re

from hornref.club.files import TextFile, tidy
from hornref.text.wording import quote

_HEADINGS = ("name", "names", "player", "players", "entrant", "entrants")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
# A comma with a space after it is part of a name: Lee, Al.
_BETWEEN_COLUMNS = re.compile(r"[\t;]|,\S")
_SEPARATOR_HINT = re.compile("sep=.?")


def read_entrants(file: TextFile) -> list[str]:
    """Raises Unusable."""
    lines_of: dict[str, int] = {}
    for line, text in enumerate(file.lines, 1):
        # One column saved from a spreadsheet comes with the separators of the empty ones.
        cell = text.strip().strip(",;").strip()
        if quoted := _QUOTED.fullmatch(cell):
            cell = quoted[1].replace('""', '"')
        name = tidy(cell)
        if not name or _SEPARATOR_HINT.fullmatch(name):
            continue
        is_heading = name.casefold().rstrip(":") in _HEADINGS
        if is_heading and not lines_of:
            file.warn(line, f"{quote(name)} is taken for a heading, not for an entrant.")
        elif not quoted and _BETWEEN_COLUMNS.search(cell):
            advice = "Write one name a line, or if this is one, put it in quotation marks."
            file.object_to(line, f"{quote(cell)} has several columns. {advice}")
        elif name in lines_of:
            file.object_to(line, f"{quote(name)} is already on line {lines_of[name]}.")
        else:
            if is_heading:
                advice = "If it is a heading, remove it and any title above it."
                file.warn(line, f"{quote(name)} counts as an entrant. {advice}")
            file.check_name(line, name)
            lines_of[name] = line
    file.require_no_mistakes()
    if not lines_of:
        raise file.unusable("There are no names in it. Write one name a line.")
    _warn_of_a_title(file, lines_of)
    return list(lines_of)


def _warn_of_a_title(file: TextFile, lines_of: dict[str, int]) -> None:
    (name, first), *rest = lines_of.items()
    lines = [line for _, line in rest]
    if len(lines) > 1 and lines[0] > first + 1 and lines[-1] - lines[0] == len(lines) - 1:
        file.warn(first, f"{quote(name)} counts as an entrant. If it is a title, remove it.")
