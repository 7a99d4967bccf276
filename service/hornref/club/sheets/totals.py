"""Rows that only sum up those above them, which must not count as games or players."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from hornref.club import words
from hornref.club.headings import has_word, is_word
from hornref.club.options import column_option, if_harmless
from hornref.club.score import Score
from hornref.club.sheets.header import Part
from hornref.text.wording import quote


@dataclass(slots=True)
class _Above:
    """The scores so far of one player, or of one column."""

    total: int = 0
    subtotal: int = 0
    """Since the last row of totals, like `count`."""
    count: int = 0
    last: int = 0

    def add(self, value: int) -> None:
        self.total += value
        self.subtotal += value
        self.count += 1
        self.last = value

    def add_up_to(self, score: Score) -> bool:
        return (score.value or 0) in (self.total, self.subtotal)

    def end_on(self, score: Score) -> bool:
        """As running totals do."""
        return self.count > 0 and self.last == score.value


def without_totals(part: Part, scores: list[Score]) -> list[Score]:
    """`scores` are in the order of their rows. A total that is right draws no warning."""
    kept, doubts, so_far = [], [], defaultdict[str | int, _Above](_Above)
    rows = {row.spot: row for row in part.rows} if part.footers else {}
    for spot, group in groupby(scores, lambda score: score.spot):
        row = list(group)
        # A total that names no player is that of its column.
        above = {s: so_far.get(s.player) or so_far[s.run[1]] for s in row}
        if totals := [score for score in row if score.kind == "total"]:
            word = next(cell for cell in rows[spot].cells if cell in part.footers)
            is_right = all(above[t].add_up_to(t) or above[t].end_on(t) for t in totals)
            is_right |= totals[0].player != word and _is_a_fair_summary(word, totals, above, part)
            if not (part.reading.ignores(word) or is_right):
                text = f"{spot}: {quote(word)} is left aside, but does not follow from those above."
                if totals[0].player == word:
                    text += f" If it is a player, give {column_option('player', word)}."
                elif is_word(word, words.HEADINGS["place"]):
                    text += f" {part.counting.other_way}"
                doubts.append(f"{text} {if_harmless(word)}")
        elif _sums_up(row, above):
            totals = [] if _label(row).isdecimal() else row
            how = "is left aside. If it counts, give it a number" if totals else "counts as well"
            if not _is_final(row):
                doubts.append(f"{spot}: This row has the sums of those above, and {how}.")
        for score in row:
            if score in totals:
                above[score].subtotal = above[score].count = 0
            else:
                so_far[score.player].add(score.value or 0)
                so_far[score.run[1]].add(score.value or 0)
                kept.append(score)
    if len(kept) < len(scores):
        part.report.note(f"{part.grid.name}: Rows of totals are left aside.")
    part.report.warn_of_each(doubts)
    return kept


def _is_a_fair_summary(
    word: str, totals: list[Score], above: dict[Score, _Above], part: Part
) -> bool:
    """A mean or the like says nothing of who won. Places do, so the sums must bear them out."""
    if not is_word(word, words.HEADINGS["place"]):
        return is_word(word, words.SUMMARY) and not has_word(word, words.HEADINGS["total"])
    return part.counting.agrees_with((place.value or 0, above[place].total) for place in totals)


def _label(row: list[Score]) -> str:
    return row[0].round or row[0].heat


def _is_final(row: list[Score]) -> bool:
    return not words.FINALS.isdisjoint(_label(row).split())


def _sums_up(row: list[Score], above: dict[Score, _Above]) -> bool:
    """Under any other name, a total shows by its numbers. A "Final" with others is a game."""
    is_final = _is_final(row)
    has_mates = row[0].player != row[-1].player
    if not (has_mates or (is_final and row[0].round)) or row[0].is_place:
        return False
    return all(
        own.count > 1 and (own.add_up_to(score) or (is_final and own.end_on(score)))
        for score, own in above.items()
    ) and any(score.value for score in row)
