"""The standings as a page for a projector: one file that needs nothing but a browser."""

import math
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from hornref.club.evening import Ranking
from hornref.club.output.figures import figures
from hornref.club.output.pages import render
from hornref.club.output.slips import heat_title
from hornref.club.sheet import Heat, Sheet
from hornref.referee.tournaments.stages import seated_order
from hornref.words.language import ENGLISH, Language

_MOST_HEATS, _FEWEST_HEATS = 8, 4
_MOST_PLAYING = 16
_PER_SCREEN = (60, 30)
# The room for the tables, as shares of the width of a 16:9 screen.
_WIDTH, _HEIGHT = 96, 46
# In units of the type's size.
_ROW_HEIGHT, _HEAT_WIDTH, _OTHER_WIDTHS, _LETTER_WIDTH = 1.15, 1.9, 7.2, 0.66
_SMALLEST_TYPE, _LARGEST_TYPE, _LARGEST_ROW_HEIGHT = 1.25, 3.2, 1.6


class _Line(NamedTuple):
    rank: str
    name: str
    stage: int
    heats: dict[Heat, str]
    figure: str


def projector_page(
    ranking: Ranking | None, language: Language = ENGLISH, *, fault: str = "", is_live: bool = False
) -> str:
    """With a `fault`, the ranking is the last good one, if there was any."""
    sheet = ranking.sheet if ranking else Sheet()
    heats = list(sheet.heats)[-_MOST_HEATS:]
    lines = _lines(ranking, heats, language) if ranking else []
    letters = max([8, *(cell_len(line.name) for line in lines)])
    # Long names get their room from the oldest heats, and then from further screens.
    for per_screen, shown in product(_PER_SCREEN, range(_MOST_HEATS, _FEWEST_HEATS - 1, -1)):
        screens = _parts(lines, math.ceil(len(lines) / per_screen))
        width = _OTHER_WIDTHS + len(heats[-shown:]) * _HEAT_WIDTH + letters * _LETTER_WIDTH
        count = max((1, 2, 3), key=partial(_type_size, screens, width))
        if (type_size := _type_size(screens, width, count)) >= _SMALLEST_TYPE:
            break
    row_height = min(_LARGEST_ROW_HEIGHT, _HEIGHT / _rows(screens, count) / type_size)
    page = render(
        "standings.html",
        language,
        screens=[_parts(screen, count) for screen in screens],
        type_size=round(type_size, 3),
        table_width=round(max(width, 34), 3),
        heat_width=_HEAT_WIDTH,
        row_height=round(row_height, 3),
        heats=[
            (
                heat,
                heat_title(language, heat.stage, heat.label),
                _short(heat, list(sheet.heats), language),
            )
            for heat in heats[-shown:]
        ],
        by_total=bool(ranking and ranking.counting.by_total),
        last_stage=sheet.last_stage,
        playing=list(_still_playing(sheet, language)),
        fault=fault.split("\n")[0],
        is_live=is_live,
    )
    return stamped(page)


def stamped(page: str) -> str:
    """A live page with the present time, by which its script tells that it is still updated."""
    return re.sub(r'<time data-stamp="\d*', f'<time data-stamp="{time.time():.0f}', page, count=1)


def _still_playing(sheet: Sheet, language: Language) -> Iterator[str]:
    playing = defaultdict(list)
    for table in sheet.playing[-_MOST_PLAYING:]:
        playing[table.heat.label].append(table.label)
    for heat, tables in playing.items():
        if "" in tables:
            # Translators: This and the next three are items of the list after "Still playing:".
            yield language.say("heat {heat}", heat=heat)
        elif len(tables) == 1:
            yield language.say("table {table} of heat {heat}", table=tables[0], heat=heat)
        else:
            yield language.say(
                "tables {tables} of heat {heat}", tables=", ".join(tables), heat=heat
            )
    if (more := len(sheet.playing) - _MOST_PLAYING) > 0:
        yield language.say_count("{count} more table", "{count} more tables", more)


def _lines(ranking: Ranking, heats: list[Heat], language: Language) -> list[_Line]:
    cells: dict[Heat, dict[str, str]] = {heat: {} for heat in heats}
    for table in ranking.sheet.tables:
        if (marks := cells.get(table.heat)) is not None:
            marks |= dict.fromkeys(table.result.get("players", ()), "…")
            marks |= {name: str(score) for name, score in table.result.get("scores", {}).items()}
            marks |= {at["player"]: str(at["score"]) for at in table.result.get("ranking", ())}
            marks |= {name: f"{place}." for name, place in table.result.get("places", {}).items()}
            # Translators: "Did not finish", in a column as wide as four digits.
            marks |= dict.fromkeys(table.result.get("forfeits", ()), language.say("DNF"))
    seated: dict[int, list[str]] = defaultdict(list)
    for table in ranking.sheet.playing:
        seated[table.heat.stage] += table.players
    columns = figures(ranking)
    numbers = columns["Total score" if ranking.counting.by_total else "Points"]
    texts = dict(zip(columns["Name"], map(language.decimal, numbers), strict=True))
    return [
        _Line(
            str(line["rank"] or ""),
            line["name"],
            line["stage"],
            {heat: cells[heat].get(line["name"], "") for heat in heats},
            texts[line["name"]] if line["rank"] else "",
        )
        for line in seated_order(ranking.answer["standings"], seated)
    ]


def _short(heat: Heat, heats: list[Heat], language: Language) -> str:
    # A longer number, such as a date, does not fit above its column.
    has_number = heat.number and heat.number < 1000 and not heat.source
    # Translators: Short for "Heat {heat}", above a narrow column.
    return language.say("H{heat}", heat=heat.number if has_number else heats.index(heat) + 1)


def _parts(lines: Sequence[_Line], count: int) -> list[Sequence[_Line]]:
    size = math.ceil(len(lines) / count) if lines else 1
    return [lines[start : start + size] for start in range(0, len(lines), size)]


def _rows(screens: list[Sequence[_Line]], count: int) -> int:
    return 1 + math.ceil(max(map(len, screens), default=0) / count)


def _type_size(screens: list[Sequence[_Line]], width: float, count: int) -> float:
    """The largest at which `count` tables of this width fit side by side."""
    return min(_LARGEST_TYPE, _HEIGHT / _rows(screens, count) / _ROW_HEIGHT, _WIDTH / count / width)
