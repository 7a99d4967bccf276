"""Tells the names in a list from its numbers, titles and headings."""

import re
from collections.abc import Iterable, Iterator

from hornref.club import words
from hornref.club.files.grids import Grid, tidy
from hornref.club.headings import VAGUE, has_word, heading, tokens
from hornref.club.options import Reading, column_option, key
from hornref.club.report import Report, Spot
from hornref.club.sheets.columns import NAME_PARTS
from hornref.text.wording import quote

AWAY = ("#", "\uff03")
# A comma with a space after it is part of a name: Lee, Al.
BETWEEN_COLUMNS = re.compile(r"[\t;]|,\S")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_NUMBER_COLUMN = re.compile(r"(#? ?\d+)\.?\s*[\t;,]\s*")
_NUMBERING = re.compile(
    r"(?:#?\(?\d{1,6}(?:[.):\uff0e\uff09、]\s*|\s+-\s+|\s+|$)|[-*•・\u2013]\s*)"
)
_MOST_TITLES = 2

Line = tuple[Spot, str]


def lines_in(grid: Grid, reading: Reading, report: Report) -> Iterator[Line]:
    """Of a list with one column."""
    lines: Iterable[Line] = ((Spot(grid.name, n), text) for n, text in enumerate(grid.lines, 1))
    if grid.tab:
        lines = ((row.spot, "\t".join(filter(None, row.cells))) for row in grid.rows())
    for spot, text in lines:
        # One column saved from a spreadsheet comes with the separators of the empty ones.
        cell = text.strip().strip(",;").strip()
        number = _NUMBER_COLUMN.match(cell)
        cell = cell[number.end() :] if number else cell
        if quoted := _QUOTED.fullmatch(cell):
            cell = quoted[1].replace('""', '"')
        elif BETWEEN_COLUMNS.search(cell.replace(",", "") if grid.tab else cell):
            advice = "Head the names with Name. If this is one name, put it in quotation marks."
            report.object_to(spot, f"{quote(cell)} has several columns. {advice}")
            continue
        if roles := reading.roles_for(cell := tidy(cell)):
            reading.meet([cell])
        if cell and roles != ["player"]:
            yield spot, f"{number[1]}. {cell}" if number else cell


def names_among(
    lines: list[Line], reading: Reading, report: Report, *, is_headed: bool
) -> list[Line]:
    """A line among names is a name, whatever it means. `is_headed` says that a header is above."""
    lines, unnumbered = _without_numbering(lines)
    top = 0 if is_headed else _length_of_top(lines)
    names, doubts = [], []
    for at, (spot, text) in enumerate(lines):
        # Two lists that were pasted together have their heading twice.
        if 0 < top <= at and key(text) == key(lines[top - 1][1]) and _is_a_sure_heading(text):
            continue
        is_set_apart = at > 0 and (
            spot.line > lines[at - 1][0].line + 1 or _is_a_label(lines[at - 1][1])
        )
        if (
            at < top
            or _is_a_label(text)
            or (is_set_apart and (_is_a_sure_heading(text) or _is_a_waiting_list(text)))
        ):
            remark = f"{spot}: {quote(text)} is taken for a heading, not for an entrant."
            if has_word(text, words.WAITING):
                doubts.append(
                    f"{remark} Those below it are entrants: put # before any who do not play."
                )
            elif key(text) in words.ALSO_NAMES:
                doubts.append(f"{remark} If it is one, put the heading Name above it.")
            elif at == max(top - 1, 0):
                report.note(remark)
            elif not reading.ignores(text):
                doubts.append(f"{remark} If that is right, give {column_option('ignore', text)}.")
            continue
        names.append((spot, text))
        is_odd = spot in unnumbered or _is_a_title(text) or _is_a_sure_heading(text)
        if not text.startswith(AWAY) and (
            is_odd or (at == 0 and not is_headed and _stands_out(lines, 0))
        ):
            doubts.append(
                f"{spot}: {quote(text)} counts as an entrant. If it is a title, remove it."
            )
    if len(names) > 1 and not is_headed and all(name.count(",") > 1 for _, name in names):
        spot, name = names[0]
        doubts.append(
            f"{spot}: All of {quote(name)} counts as a name. If these are columns, head them."
        )
    report.warn_of_each(iter(doubts))
    return names


def _without_numbering(lines: list[Line]) -> tuple[list[Line], set[Spot]]:
    """The lines, and those that alone had no number. Among plain names, "7 of Nine" is a name."""
    unmarked = [text if _NUMBERING.match(text) else text.lstrip("# ") for _, text in lines]
    marks = [_NUMBERING.match(text) for text in unmarked]
    named = [mark for mark in marks if mark and mark.end() < len(mark.string)]
    if len(named) < max(2, marks.count(None)):
        return lines, set()
    # "#1 Ann" may be a number, or the first entrant marked as not playing.
    hash_is_numbering = all(mark[0].startswith("#") for mark in named)
    bare = []
    for (spot, text), mark in zip(lines, marks, strict=True):
        if not mark:
            bare.append((spot, text))
        elif name := mark.string[mark.end() :]:
            is_away = text.startswith("#") and not hash_is_numbering
            bare.append((spot, f"# {name}" if is_away else name))
    return bare, {spot for (spot, _), mark in zip(lines, marks, strict=True) if not mark}


def _length_of_top(lines: list[Line]) -> int:
    """The lines down to the heading. Above one that could be a name, they must look like titles."""
    for at, (_, text) in enumerate(lines[: _MOST_TITLES + 1]):
        are_titles = all(_is_a_title(lines[up][1]) or _stands_out(lines, up) for up in range(at))
        if _is_a_sure_heading(text) or (_heads_names(text) and are_titles):
            return at + 1
    return 0


def _heads_names(text: str) -> bool:
    kind, doubt, number, _ = heading(text)
    is_plain = kind in ("player", *NAME_PARTS) and doubt < VAGUE and number is None
    return is_plain and not text.startswith(AWAY)


def _is_a_sure_heading(text: str) -> bool:
    """A short word of another language may well be somebody's name."""
    is_short = text.isascii() and len(text) < 7 and key(text) not in ("name", "names", "player")
    return _heads_names(text) and not is_short


def _is_a_waiting_list(text: str) -> bool:
    return has_word(text, words.WAITING) and set(tokens(text)) <= words.TITLES | words.FILLERS


def _is_a_label(text: str) -> bool:
    is_rule = len(text) > 2 and not text.strip("-=_* ")
    return not text.startswith(AWAY) and (is_rule or text.endswith((":", "\uff1a")))


def _is_a_title(text: str) -> bool:
    return has_word(text, words.TITLES | words.HEADINGS["total"]) or key(text).endswith(
        words.TITLE_ENDINGS
    )


def _stands_out(lines: list[Line], at: int) -> bool:
    (spot, first), rest = lines[at], lines[at + 1 :]
    if len(rest) < 2:
        return False
    numbers, names = [spot.line for spot, _ in rest], [name for _, name in rest]
    return (
        (numbers[0] > spot.line + 1 and numbers[-1] - numbers[0] == len(numbers) - 1)
        or (any(map(str.isdigit, first)) and not any(map(str.isdigit, "".join(names))))
        or len(first.split()) > max(len(name.split()) for name in names)
        or (first.isupper() and not any(name.isupper() for name in names))
        or (heading(first).kind != "" and heading(first).number is None)
    )
