"""The number in a cell. Each function raises ValueError, with words to follow "Ann has"."""

import re
from functools import lru_cache

from hornref.club.files.grids import FORMULA_ERROR
from hornref.club.headings import PLACE, WHOLE_NUMBER
from hornref.engine.state import MAX_COUNT
from hornref.referee.tournaments.outcomes import LARGEST_TABLE
from hornref.text.names import fold
from hornref.text.wording import quote

_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_NEGATIVE = re.compile(r"'?[-\u2013\u2212] ?(.+)")
# Only the full-width forms: a footnote's raised 1 is no digit of the score.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


@lru_cache(maxsize=1024)
def score_in(cell: str, highest_wins: bool) -> int:
    text = cell.translate(_FULL_WIDTH).removesuffix("点")
    negative = _NEGATIVE.fullmatch(text)
    digits = negative[1] if negative else text
    number = WHOLE_NUMBER.fullmatch(digits)
    if FORMULA_ERROR.fullmatch(cell):
        why = "which is the error of a formula"
    elif _MAYBE_THOUSANDS.fullmatch(digits):
        why = "which can be read in two ways. Write it in digits alone"
    elif not number or int(number[1]) > MAX_COUNT:
        why = f"which is not a whole number up to {MAX_COUNT}, nor DNF"
    elif negative and int(number[1]) and not highest_wins:
        why = "but the lowest score wins. If scores count down or below zero, give --highest-wins"
    else:
        return -int(number[1]) if negative else int(number[1])
    raise ValueError(f"the score {quote(cell)}, {why}")


def place_in(cell: str) -> int:
    place = PLACE.fullmatch(fold(cell))
    if not place or not 1 <= int(place[1]) <= LARGEST_TABLE:
        raise ValueError(f"the place {quote(cell)}, which is not from 1 to {LARGEST_TABLE}")
    return int(place[1])
