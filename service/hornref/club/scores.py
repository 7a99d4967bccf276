"""The result of one table, from what stands in its cells."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from hornref.club import words
from hornref.club.headings import WHOLE_NUMBER, is_word
from hornref.club.layout import Entry
from hornref.club.options import Counting
from hornref.club.report import Report
from hornref.club.sheet import Table, shown_label
from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE
from hornref.text.names import fold
from hornref.text.wording import quote

_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_NEGATIVE = re.compile(r"'?[-\u2013\u2212] ?(.+)")
_PLACE = re.compile(r"[=t]?-? ?([0-9]{1,2})(?:[.,]0*|st|nd|rd|th|e|er|ere|eme|o|a|°|位|着)?=?")


def work_out(
    table: Table, counting: Counting, report: Report, *, may_lack: Literal["no", "all", "any"]
) -> None:
    """Sets the table's result. It may lack "no" score, "all" or "any", and is then unplayed."""
    forfeits = list(dict.fromkeys(e.player for e in table.entries if _forfeits(e, report)))
    entries = _without_unplayed_rounds(table.entries)
    missing = [entry for entry in entries if not entry.result and entry.player not in forfeits]
    numbers: defaultdict[str, int] = defaultdict(int)
    for entry in entries:
        if _is_number(entry):
            try:
                numbers[entry.player] += (
                    _place(entry) if entry.is_place else _score(entry, counting)
                )
            except ValueError as error:
                report.object_to(entry.spot, f"{quote(entry.player)} has {error}.")
    gaps = [
        (e.spot, f"{quote(e.player)} has no {'place' if e.is_place else 'score'}") for e in missing
    ]
    gaps += [(table.entries[0].spot, gap) for gap in _missing_rounds(entries, forfeits)]
    is_empty = len(missing) == len(entries)
    if gaps and (may_lack == "any" or (may_lack == "all" and is_empty)):
        table.result = {"players": table.players}
        return
    advice = " If the table is still playing, give --partial." if is_empty else ""
    for spot, gap in gaps:
        report.object_to(spot, f"{gap}.{advice}")
    table.result = _result(table, numbers, forfeits, counting)
    if any(abs(number) > MAX_COUNT for number in numbers.values()):
        report.object_to(entries[0].spot, f"The rounds add up to more than {MAX_COUNT}.")


def _result(table: Table, numbers: dict[str, int], forfeits: list[str], counting: Counting) -> Json:
    # Whoever gave up without a score gets the table's worst, so that giving up improves no mean.
    unfinished = {e.player for e in table.entries if e.player in forfeits and not _is_number(e)}
    is_place = table.entries[0].is_place
    worst = (min if counting.highest_wins else max)(numbers.values(), default=0)
    stand_in = min(len(table.players), LARGEST_TABLE) if is_place else worst
    values = {n: stand_in if n in unfinished else numbers.get(n, 0) for n in table.players}
    result: Json = {"places" if is_place else "scores": values}
    if forfeits:
        result["forfeits"] = forfeits
    if table.heat.stage > 1:
        result["stage"] = table.heat.stage
    return result


def _is_number(entry: Entry) -> bool:
    return bool(entry.result) and not is_word(entry.result, words.FORFEIT)


def _without_unplayed_rounds(entries: list[Entry]) -> list[Entry]:
    """A slip has boxes for more rounds than most games take."""
    played = {entry.round for entry in entries if entry.result}
    return [e for e in entries if not played or e.round in played or "round" not in e.block.given]


def _missing_rounds(entries: list[Entry], forfeits: list[str]) -> Iterable[str]:
    rounds = defaultdict(set)
    for entry in entries:
        rounds[entry.player].add(entry.round)
    if len(rounds) < len(entries):
        every = set().union(*rounds.values())
        for name, own in rounds.items():
            if own != every and name not in forfeits:
                lacking = shown_label(min(every - own))
                yield f"{quote(name)} has no score in round {lacking} at this table"


def _forfeits(entry: Entry, report: Report) -> bool:
    if entry.forfeit and not is_word(entry.forfeit, words.NO):
        if not is_word(entry.forfeit, words.YES):
            report.object_to(
                entry.spot, f"A forfeit is yes, no or empty, not {quote(entry.forfeit)}."
            )
        return True
    return is_word(entry.result, words.FORFEIT)


def _score(entry: Entry, counting: Counting) -> int:
    text = entry.result if entry.result.isascii() else _plain_digits(entry.result)
    negative = _NEGATIVE.fullmatch(text)
    digits = negative[1] if negative else text
    number = WHOLE_NUMBER.fullmatch(digits)
    if _MAYBE_THOUSANDS.fullmatch(digits):
        why = "which can be read in two ways. Write it in digits alone"
    elif not number or int(number[1]) > MAX_COUNT:
        why = f"which is not a whole number up to {MAX_COUNT}, nor DNF"
    elif negative and int(number[1]) and not counting.highest_wins:
        why = "but the lowest score wins. If scores count down or below zero, give --highest-wins"
    else:
        return -int(number[1]) if negative else int(number[1])
    raise ValueError(f"the score {quote(entry.result)}, {why}")


def _plain_digits(text: str) -> str:
    """Only the full-width forms: a footnote's raised 1 is no digit of the score."""
    return "".join(fold(c) if "\uff01" <= c <= "\uff5e" else c for c in text).removesuffix("点")


def _place(entry: Entry) -> int:
    place = _PLACE.fullmatch(fold(entry.result))
    if not place or entry.result.startswith("-") or not 1 <= int(place[1]) <= LARGEST_TABLE:
        raise ValueError(f"the place {quote(entry.result)}, which is not from 1 to {LARGEST_TABLE}")
    return int(place[1])
