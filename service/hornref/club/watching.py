"""Follows the files as they are saved."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import NamedTuple

from hornref.club.evening import Ranking
from hornref.club.files import storage
from hornref.club.files.storage import File
from hornref.club.files.workbooks import is_workbook
from hornref.club.output.projector import projector_page, stamped
from hornref.club.report import Report, Unusable
from hornref.text.files import FileTooLarge
from hornref.text.wording import join_words
from hornref.words.language import ENGLISH, Language

_SECONDS_BETWEEN_LOOKS = 0.25
# The page takes 30 seconds without a new stamp to mean that the watcher has stopped.
_SECONDS_BETWEEN_STAMPS = 5.0
# Unlike a further save, a restart cannot happen by the way while scores are being typed.
_WAY_ON = "Put back what is missing, or restart the command to go on without it."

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
        self._contents: dict[str, bytes] = {}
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
            sheets = self._read()
            listed = storage.read(self._entrants) if self._entrants else None
            ranking = self._rank(sheets, listed, report)
            self._require_all(sheets, ranking)
            self._require_whole(sheets)
        except (Unusable, FileTooLarge) as fault:
            return Update(self._ranking, report, str(fault))
        self._ranking, self._contents, self._doubted = ranking, dict(sheets), []
        return Update(ranking, report)

    def _read(self) -> list[File]:
        try:
            return storage.read_all(self._sheets)
        except Unusable as fault:
            raise Unusable(f"{fault} {_WAY_ON}" if self._ranking else str(fault)) from None

    def _require_all(self, sheets: list[File], ranking: Ranking) -> None:
        """A file is not missed if its content, or each of its tables, is now in another."""
        now = dict(sheets)
        gone = [n for n, old in self._contents.items() if n not in now and old not in now.values()]
        if gone and self._ranking and _seatings(self._ranking) - _seatings(ranking):
            raise Unusable(f"Cannot find {join_words(gone)} any more. {_WAY_ON}")

    def _require_whole(self, sheets: list[File]) -> None:
        """Half a workbook cannot be opened, but half a text file may well look sound."""
        for name, content in sheets:
            now, before = content.rstrip(), self._contents.get(name, b"").rstrip()
            if is_workbook(before):
                continue
            is_cut_off = len(now) < len(before) and before.startswith(now)
            # One row less is a correction.
            has_lost_rows = len(now.splitlines()) < len(before.splitlines()) - 1
            if (is_cut_off or has_lost_rows) and sheets != self._doubted:
                self._doubted = sheets
                advice = "If that is meant, save it once more."
                raise Unusable(f"{name} has become shorter, and may be half saved. {advice}")


def _seatings(ranking: Ranking) -> Counter[tuple[object, ...]]:
    return Counter((t.heat.stage, t.heat.label, *sorted(t.players)) for t in ranking.sheet.tables)


def projected(
    updates: Iterator[Update], write: Callable[[str], None], language: Language = ENGLISH
) -> Iterator[Update]:
    """Passes each update on once its page is written, and keeps that page's time stamp fresh."""
    update = next(updates, None)
    while update:
        page = projector_page(update.ranking, language, fault=update.fault, is_live=True)
        write(page)
        yield update
        with _stamping(page, write):
            update = next(updates, None)


@contextmanager
def _stamping(page: str, write: Callable[[str], None]) -> Iterator[None]:
    """In a thread, so that a long count is not taken for a watcher that has stopped."""

    def stamp() -> None:
        while not done.wait(_SECONDS_BETWEEN_STAMPS):
            # The next try may work. If none does, the page says that it is no longer updated.
            with suppress(Unusable):
                write(stamped(page))

    done, thread = Event(), Thread(target=stamp, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
