"""A score pad has a column for each player. This tells which columns those are."""

from hornref.club import words
from hornref.club.headings import (
    EXACT,
    PERIODS,
    VAGUE,
    has_word,
    heading,
    is_harmless,
    is_ordinal,
    is_word,
)
from hornref.club.options import key
from hornref.club.sheets.columns import NAMED, NAMES, RESULTS, Column, counts_up, numbers_in

_LABELS = ("stage", "table", *PERIODS)
_OTHER_WORDS = words.NUMBER_SIGNS | words.PENALTIES


def players_of_pad(columns: list[Column]) -> list[Column]:
    """A column of scores among players' columns is a player, whatever its heading means."""
    scored = [c for c in columns if c.holds in ("numbers", "") and _may_be_a_name(c)]
    plain = [column for column in scored if not is_a_word(column)] or [
        column for column in scored if column.kind not in RESULTS and _has_scores(column, 0)
    ]
    texts = {column.role for column in columns if column.holds == "text"}
    labels = [column.at for column in columns if column.role in (*_LABELS, "date")]
    # Names down a column, even under an unknown heading, belong to another layout.
    has_names = "" in texts and (not labels or any(c.role in ("score", "place") for c in columns))
    if not plain or has_names or not texts.isdisjoint(NAMES):
        return []
    start = max((at for at in labels if at < plain[0].at), default=0)
    variety = min(len(set(column.cells)) for column in plain)
    sure = [c.at for c in scored if c in plain or (c.at >= start and _has_scores(c, variety))]
    players = [column for column in scored if sure[0] <= column.at <= sure[-1]]
    return players if sum(column.holds == "numbers" for column in players) > 1 else []


def _may_be_a_name(column: Column) -> bool:
    if column.doubt == NAMED:
        return column.role == "player"
    is_ours = column.doubt == EXACT and column.role in (*_LABELS, "total")
    return column.is_worded and not (is_ours or is_ordinal(column.title))


def _has_scores(column: Column, variety: int) -> bool:
    """For a word at either end of the players, who have at least `variety` different scores."""
    numbers = numbers_in(column)
    if _is_nobody(column) or max(numbers, default=1000) > 999 or 2 * len(set(numbers)) <= variety:
        return False
    if column.role in (*_LABELS, "date"):
        # Games may have ids of any size.
        return column.at > 0 and not counts_up(column) and column.role != "game"
    return not counts_up(column) or (column.at > 0 and 2 * len(set(numbers)) > len(numbers))


def _is_nobody(column: Column) -> bool:
    """Such as "Year" or "Bonus". It is still left over, with the option that makes it a player."""
    kinds = ("total", "average", "winner", "other")
    is_known = column.role in kinds or is_harmless(column.title)
    is_known |= is_word(column.title, words.PENALTIES) or has_word(column.title, words.SUMMARY)
    return is_known and key(column.title) not in words.ALSO_NAMES


def is_a_word(column: Column) -> bool:
    """Whether a heading could also be meant as a word, as "Sala" for "room"."""
    kind, doubt, number, _ = heading(column.title)
    is_known = kind and doubt < VAGUE and not (kind == "player" and number)
    is_known = is_known or is_harmless(column.title) or is_word(column.title, _OTHER_WORDS)
    return column.doubt != NAMED and bool(is_known)
