"""Names that look alike."""

import heapq
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from operator import itemgetter

from hornref.text.wording import Sentence, quote

# Letters whose accent Unicode does not split off.
_PLAIN_LETTERS = str.maketrans("øłđħ\u0131", "oldhi")
_SHORTLIST = 4
_COMPARED_LENGTH = 64
_ALIKE = 0.6


def fold(name: str) -> str:
    """The name without its case and its accents."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def lookalikes(names: Iterable[str]) -> list[list[str]]:
    """The groups of names that differ only in case or accents."""
    groups: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        groups.setdefault(fold(name), []).append(name)
    return [group for group in groups.values() if len(group) > 1]


class Directory:
    """Finds the nearest of many names. difflib alone can take seconds over 1,000 long ones."""

    def __init__(self, names: Iterable[str]) -> None:
        self._pieces = {name: _pieces(_compared(name)) for name in sorted(names)}

    def hint(self, name: str) -> str:
        """A sentence to append that offers the nearest name, however far it is."""
        likeness, nearest = self._nearest(name, self._pieces)
        if likeness >= _ALIKE:
            return Sentence(f" Did you mean {quote(nearest)}?", suggestion=nearest)
        hint = Sentence(f" The nearest name is {quote(nearest)}.", nearest=nearest)
        return hint if nearest else ""

    def hint_if_alike(self, name: str, among: Iterable[str] | None = None) -> str:
        likeness, nearest = self._nearest(name, self._pieces if among is None else among)
        return f" Did you mean {quote(nearest)}?" if likeness >= _ALIKE else ""

    def _nearest(self, name: str, among: Iterable[str]) -> tuple[float, str]:
        wanted = _compared(name)
        pieces = _pieces(wanted)

        def overlap(known: str) -> float:
            return len(pieces & self._pieces[known]) / (len(pieces) + len(self._pieces[known]))

        shortlist = [
            (SequenceMatcher(None, _compared(known), wanted).ratio(), known)
            for known in heapq.nlargest(_SHORTLIST, among, key=overlap)
        ]
        return max(shortlist, key=itemgetter(0), default=(0, ""))


def _compared(name: str) -> str:
    # One character can unfold into eighteen.
    return fold(unicodedata.normalize("NFKD", name)[: 2 * _COMPARED_LENGTH])[:_COMPARED_LENGTH]


def _pieces(text: str) -> set[str]:
    """Its letters, and its pairs of letters."""
    padded = f" {text} "
    return {*text, *(padded[start : start + 2] for start in range(len(text) + 1))}
