"""What a heading or a label means, going by `words`."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hornref.club import words
from hornref.text.names import fold

PERIODS = ("heat", "round", "game")
_LONGEST = 120
_LETTERS = tuple("abcdefghij")
_KIND_OF = {word: kind for kind, known in words.HEADINGS.items() for word in known}
_MINOR = words.FILLERS | words.NUMBER_SIGNS
_KNOWN = {*_KIND_OF, *_MINOR, *words.NUMBERS}
_TELLING = (
    words.TITLES
    | words.FINALS
    | words.COUNTING_DOWN
    | words.HARMLESS
    | words.BYE
    | set(words.RANKS)
)
_JAPANESE = "\u3040-\u9fff"
# Japanese has no spaces, so its words are looked for, the longest first.
_UNSPACED = sorted(
    (word for word in _KNOWN | _TELLING if re.match(f"[{_JAPANESE}]", word)),
    key=lambda word: (-len(word), word),
)
_TOKEN = re.compile("|".join([*_UNSPACED, "[0-9]+", rf"[^\W\d_{_JAPANESE}]+", r"[^\s!-/:-@_°]"]))
_BRACKETS = re.compile(r"\([^)]*\)|\[[^]]*\]")
# As a cell's format may show it: 7, 07, +7, 7.0 or 7,00.
WHOLE_NUMBER = re.compile(r"'?\+?0*([0-9]{1,10})(?:[.,]0*)?")
NUMBER = re.compile(r"'?[-+\u2212]?\d+(?:[.,]\d*)?")
DATE = re.compile(r"(\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\d\d?:\d\d)([-+ :.,\dTZ]|[AP]M|GMT|UTC)*")
_ORDINAL_END = "st|nd|rd|th|e|er|re|ere|eme|de|ste|o|a|°|位|着"
PLACE = re.compile(rf"(?:[=t#]-? ?)?([0-9]{{1,5}})(?:[.,]0*|\.?(?:{_ORDINAL_END}))?=?")

EXACT, PLAIN, MIXED, VAGUE = range(4)


class Heading(NamedTuple):
    kind: str = ""
    """A key of `words.HEADINGS`, or empty if no word is known."""
    doubt: int = VAGUE
    """Of two headings of one kind, the less doubtful is used."""
    number: int | None = None
    period: str = ""
    """What the number counts, if the heading says so: "Heat 2 score"."""


@lru_cache(maxsize=4096)
def heading(cell: str) -> Heading:
    if (plain := fold(cell[:_LONGEST]).rstrip(":")) in words.HEADINGS:
        return Heading(plain, EXACT)
    # Brackets hold a remark, such as "(0 to 66)", unless they name the heat.
    found = tokens(_BRACKETS.sub(lambda match: match[0] if labels_in(match[0]) else " ", plain))
    if found == ["first"]:
        return Heading("name_start", PLAIN)
    if len(found) > 1 and found[-1] in _LETTERS and any(_kinds(found)):
        found[-1] = str(1 + _LETTERS.index(found[-1]))
    kinds = {kind for kind in _kinds(found) if kind}
    numbers = [int(token) for token in map(_as_digits, found) if _is_small_number(token)]
    period = next((kind for kind in PERIODS if kind in kinds), "")
    # Without a period, a number in front is that of a form's question, or of "6 nimmt!".
    is_a_seat = any(
        kind in ("player", "seat") and _is_small_number(following)
        for kind, following in zip(_kinds(found), found[1:], strict=False)
    )
    is_numbered = len(numbers) == 1 and (period or is_a_seat or _is_small_number(found[-1]))
    if is_numbered:
        kinds.discard(period)
        if kinds & {"score", "place"}:
            kinds -= {"player", "seat"}
    if kinds & {"score", "total"} == {"score", "total"}:
        kinds.discard("total")
    if kinds & {"name_start", "name_end"}:
        kinds.discard("player")
    kind = next((kind for kind in words.HEADINGS if kind in kinds), "")
    is_strange = any(
        not (its_kind or token in _MINOR or _as_digits(token).isdigit())
        for token, its_kind in zip(found, _kinds(found), strict=True)
    )
    is_id = kind == "player" and ("#" in plain or not words.NUMBER_SIGNS.isdisjoint(found))
    doubt = VAGUE if is_strange or is_id else MIXED if len(kinds) > 1 else PLAIN
    if is_numbered and not kind and (period or len(found) == 1):
        return Heading("score", max(doubt, MIXED), numbers[0], period)
    return Heading(kind, doubt, numbers[0], period) if is_numbered else Heading(kind, doubt)


@lru_cache(maxsize=2**16)
def label(cell: str, kind: str) -> str:
    """One spelling for all of "1", "01", "Table 1", "T1" and "#1"."""
    if cell in words.NOT_PLAYED:
        return ""
    if number := WHOLE_NUMBER.fullmatch(cell) or WHOLE_NUMBER.fullmatch(fold(cell)):
        return number[1]
    if DATE.fullmatch(cell):
        return re.sub(r"\b\d\b", r"0\g<0>", cell.removesuffix(" 00:00:00"))
    found, own = tokens(cell), PERIODS if kind in PERIODS else (kind,)
    rest = [
        _as_digits(token)
        for token, its_kind in zip(found, _kinds(found), strict=True)
        if its_kind not in own
    ]
    if any(token.isdigit() for token in rest):
        rest = [token for token in rest if token not in words.NUMBER_SIGNS]
    return " ".join(rest) or cell.casefold()


@lru_cache(maxsize=256)
def labels_in(title: str) -> dict[str, str]:
    """The stage, heat and table that a title names: "Spring cup, heat 2", "1. Runde", "Table B"."""
    found = [token for token in tokens(title) if token not in words.NUMBER_SIGNS]
    kinds, values = _kinds(found), list(map(_as_digits, found))
    labels: dict[str, str] = {}
    taken = set()
    # Japanese, and ordinal numbers, put the number first.
    steps = (-1, 1) if values and _is_small_number(values[0]) else (1, -1)
    for at, kind in enumerate(kinds):
        if kind not in ("stage", "table", *PERIODS):
            continue
        for beside in (at + step for step in steps):
            if 0 <= beside < len(values) and beside not in taken:
                value = values[beside]
                if value.isdigit() or (len(value) == 1 and value.isascii() and beside > at):
                    labels.setdefault(kind, value)
                    taken.add(beside)
                    break
    periods = [labels.pop(kind) for kind in PERIODS if kind in labels]
    return labels | {"heat": " ".join(periods)} if periods else labels


@lru_cache(maxsize=256)
def final_in(heat: str) -> str:
    """What "Semi-final 1" shares with "Semi-final 2". Empty for a heat that is no kind of final."""
    found = [token for token in label(heat, "heat").split() if not token.isdigit()]
    ends = [at for at, token in enumerate(found, 1) if token in words.FINALS]
    return " ".join(found[: max(ends, default=0)])


def is_label(cell: str) -> bool:
    """Whether it names a stage, heat or table, and says nothing else."""
    return 0 < len([t for t in tokens(cell) if t not in _MINOR]) <= 2 * len(labels_in(cell))


def series_of(title: str) -> tuple[str, int] | None:
    """What "p1 points" shares with "p2 points", and its number. A letter may stand for that."""
    found = [_as_digits(token) for token in tokens(title) if token not in words.NUMBER_SIGNS]
    marks = [t for t in found if _is_small_number(t)] or [t for t in found if t in _LETTERS]
    if len(marks) != 1:
        return None
    number = int(marks[0]) if marks[0].isdigit() else 1 + _LETTERS.index(marks[0])
    return " ".join(token for token in found if token != marks[0]), number


def subject_of(title: str) -> frozenset[str]:
    """What "Home" and "Home player" share with "Home score"."""
    return frozenset(_telling(title) - words.HEADINGS["score"])


def rank_in(title: str) -> int | None:
    """The place that "2nd", "Platz 2" or "Runner-up" stands for. A bare 2 may be a seat."""
    plain = re.split("[- ]+", fold(title[:_LONGEST]).rstrip(":"))
    rest = " ".join(word for word in plain if word not in words.HEADINGS["place"])
    if (place := PLACE.fullmatch(rest)) and not title.isdecimal():
        return int(place[1])
    meant = heading(title)
    return words.RANKS.get(rest, meant.number if meant.kind == "place" else None)


def is_ordinal(cell: str) -> bool:
    return cell[-1:].isalpha() and bool(PLACE.fullmatch(fold(cell)))


def is_harmless(title: str) -> bool:
    """Whether it heads an e-mail address, a club or the like."""
    telling = _telling(title) - words.HEADINGS["date"]
    return bool(telling) and telling <= words.HARMLESS and not has_word(title, words.PENALTIES)


def is_numbering(title: str) -> bool:
    """Such as "No.", "#" or "Player ID"."""
    return not (_telling(title) or "/" in title) and (
        "#" in title or has_word(title, words.NUMBER_SIGNS)
    )


def _telling(title: str) -> set[str]:
    found = {token for token in tokens(_BRACKETS.sub(" ", title)) if not token.isdigit()}
    return found - _MINOR - words.HEADINGS["player"]


def has_word(text: str, known: frozenset[str]) -> bool:
    return not known.isdisjoint(tokens(text))


def is_word(cell: str, known: frozenset[str]) -> bool:
    # Asked of every name on every row, so a cache would fail just where the sheet is large.
    plain = cell.lower() if cell.isascii() else fold(cell[:_LONGEST])
    return plain.strip("():. ") in known


def tokens(text: str) -> list[str]:
    found: list[str] = []
    # The "rd" of "3rd" would be taken for "round".
    for token in _TOKEN.findall(fold(text[:_LONGEST]).replace("3rd", "3th")):
        if found and f"{found[-1]} {token}" in _KNOWN:
            found[-1] += f" {token}"
        else:
            found += _parts(token)
    return found


def _parts(token: str) -> list[str]:
    """German and Dutch join their words: Tischnummer, Rundennummer, spelersnaam."""
    if token not in _KNOWN:
        for cut in range(3, len(token) - 1):
            start, end = token[:cut], token[cut:]
            if end in _KNOWN and (end in words.NUMBER_SIGNS or len(end) > 3) and end != "er":
                for stem in (start, start.removesuffix("n"), start.removesuffix("s")):
                    if stem in _KIND_OF or stem in words.HARMLESS:
                        return [stem, end]
    return [token]


def _kinds(found: list[str]) -> list[str]:
    return [
        _KIND_OF.get(token) or (words.INITIALS.get(token, "") if following.isdigit() else "")
        for token, following in pairwise([*found, ""])
    ]


def _as_digits(token: str) -> str:
    if token.isdigit():
        return token.lstrip("0") or "0"
    return str(words.NUMBERS.get(token, token))


def _is_small_number(token: str) -> bool:
    return token.isascii() and token.isdigit() and len(token) <= 3
