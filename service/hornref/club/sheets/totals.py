"""Rows that only sum up those above them, which must not count as games or players."""

from collections import Counter, defaultdict
from itertools import groupby

from hornref.club import words
from hornref.club.headings import has_word
from hornref.club.options import column_option, if_harmless
from hornref.club.score import Score
from hornref.club.sheets.header import Part
from hornref.text.wording import quote


class _Above:
    """The scores so far, by player. A total that names no player is that of its column."""

    def __init__(self) -> None:
        self._sums, self._recent = Counter[object](), defaultdict[object, list[int]](list)

    def add(self, score: Score) -> None:
        for owner in (score.player, score.run[1]):
            self._sums[owner] += score.value or 0
            self._recent[owner].append(score.value or 0)

    def since_last_total(self, total: Score) -> list[int]:
        return self._recent[self._owner(total)]

    def add_up_to(self, total: Score) -> bool:
        return (total.value or 0) in (
            self._sums[self._owner(total)],
            sum(self.since_last_total(total)),
        )

    def end_on(self, total: Score) -> bool:
        """As running totals do."""
        return self.since_last_total(total)[-1:] == [total.value]

    def _owner(self, total: Score) -> object:
        return total.player if total.player in self._sums else total.run[1]


def without_totals(part: Part, scores: list[Score]) -> list[Score]:
    """`scores` are in the order of their rows. A total that is right draws no warning."""
    kept, above, doubts = [], _Above(), []
    rows = {row.spot: row for row in part.rows} if part.footers else {}
    for spot, group in groupby(scores, lambda score: score.spot):
        row = list(group)
        if totals := [score for score in row if score.kind == "total"]:
            word = next(cell for cell in rows[spot].cells if cell in part.footers)
            is_right = all(above.add_up_to(total) or above.end_on(total) for total in totals)
            if not (part.reading.ignores(word) or is_right):
                text = f"{spot}: {quote(word)} is left aside, but is no sum of the scores above."
                if totals[0].player == word:
                    text += f" If it is a player, give {column_option('player', word)}."
                doubts.append(f"{text} {if_harmless(word)}")
        elif _sums_up(row, above):
            totals = [] if _label(row).isdecimal() else row
            how = "is left aside. If it counts, give it a number" if totals else "counts as well"
            if not has_word(_label(row), words.FINALS):
                doubts.append(f"{spot}: This row has the sums of those above, and {how}.")
        for score in row:
            if score in totals:
                above.since_last_total(score).clear()
            else:
                above.add(score)
                kept.append(score)
    if len(kept) < len(scores):
        part.report.note(f"{part.grid.name}: Rows of totals are left aside.")
    part.report.warn_of_each(doubts)
    return kept


def _label(row: list[Score]) -> str:
    return row[0].round or row[0].heat


def _sums_up(row: list[Score], above: _Above) -> bool:
    """Under any other name, a total shows by its numbers. A "Final" with others is a game."""
    is_final = not words.FINALS.isdisjoint(_label(row).split())
    has_mates = row[0].player != row[-1].player
    if (
        not (has_mates or (is_final and row[0].round))
        or row[0].is_place
        or not any(s.value for s in row)
    ):
        return False
    return all(
        len(above.since_last_total(score)) > 1
        and (above.add_up_to(score) or (is_final and above.end_on(score)))
        for score in row
    )
