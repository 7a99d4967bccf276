"""Follows the files as they are saved."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hornref.club import storage
from hornref.club.cells import File
from hornref.club.evening import Ranking
from hornref.club.report import Report, Unusable
from hornref.club.workbooks import is_workbook
from hornref.text.files import FileTooLarge

_SECONDS_BETWEEN_LOOKS = 0.25

Rank = Callable[[Sequence[File], File | None, Report], Ranking]


class Update(NamedTuple):
    ranking: Ranking | None
    """The last good one."""
    report: Report
    fault: str = ""


class Watcher:
    def __init__(self, sheets: Sequence[str], entrants: str | None, rank: Rank) -> None:
        self._sheets, self._entrants, self._rank = sheets, entrants, rank
        self._ranking: Ranking | None = None
        self._texts: dict[str, bytes] = {}
        self._doubted: list[File] = []

    def updates(self) -> Iterator[Update]:
        """One at the start, and one whenever the files have changed and come to rest."""
        names = [*self._sheets, *filter(None, [self._entrants])]
        read = seen = storage.stamps(names)
        yield self.update()
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            before, seen = seen, storage.stamps(names)
            if seen == before != read:
                read = seen
                yield self.update()

    def update(self) -> Update:
        report = Report()
        try:
            sheets = storage.read_all(self._sheets)
            listed = storage.read(self._entrants) if self._entrants else None
            ranking = self._rank(sheets, listed, report)
            self._require_whole(sheets)
        except (Unusable, FileTooLarge) as fault:
            return Update(self._ranking, report, str(fault))
        self._ranking, self._doubted = ranking, []
        self._texts = {name: content for name, content in sheets if not is_workbook(content)}
        return Update(ranking, report)

    def _require_whole(self, sheets: list[File]) -> None:
        """Half a workbook cannot be opened, but half a text file may well look sound."""
        for name, content in sheets:
            now, before = content.rstrip(), self._texts.get(name, b"").rstrip()
            is_cut_off = len(now) < len(before) and before.startswith(now)
            # One row less is a correction.
            has_lost_rows = len(now.splitlines()) < len(before.splitlines()) - 1
            if (is_cut_off or has_lost_rows) and sheets != self._doubted:
                self._doubted = sheets
                advice = "If that is meant, save it once more."
                raise Unusable(f"{name} has become shorter, and may be half saved. {advice}")
