"""The games that earlier runs and shards have played."""

import heapq
from collections.abc import Iterator, Sequence
from pathlib import Path

from hornref.engine.state import Json
from hornref.referee.records import verify
from hornref.runner.journal import Line, read_lines
from hornref.runner.play.game import Fixture
from hornref.wire.problems import Problem


class Archive:
    """Reads files of records side by side, each a line at a time.

    Of several records of one game, that of the earliest file in `paths` counts.
    """

    def __init__(self, paths: Sequence[Path], game_count: int, *, first_is_whole: bool) -> None:
        files = [
            _numbered(path, game_count, may_skip=index > 0 or not first_is_whole)
            for index, path in enumerate(paths)
        ]
        self._lines = heapq.merge(*files, key=lambda numbered: numbered[0])
        self._next = next(self._lines, None)

    def record_of(self, fixture: Fixture) -> Json | None:
        """Call it in the order of the schedule. Raises RunError for a record that fails a check."""
        found = None
        while self._next and self._next[0] <= fixture.number:
            if self._next[0] == fixture.number and found is None:
                found = _checked(self._next[1], fixture)
            self._next = next(self._lines, None)
        return found


def _numbered(path: Path, game_count: int, may_skip: bool) -> Iterator[tuple[int, Line]]:
    previous = 0
    for line in read_lines(path):
        match line.value:
            case {"meta": {"number": int(number)}} if number <= game_count:
                if number <= previous or (number > previous + 1 and not may_skip):
                    raise line.damaged(f"holds game {number}, which does not belong there.")
                previous = number
                yield number, line
            case _:
                raise line.damaged("is not a game of this tournament.")


def _checked(line: Line, fixture: Fixture) -> Json:
    record: Json = line.value
    try:
        verdict = verify(record)
    except Problem as problem:
        raise line.damaged(f"is not a record: {problem}") from None
    if not verdict["valid"]:
        raise line.damaged(f"does not verify: {verdict['errors'][0]['detail']}")
    setup, meta = record["setup"], record["meta"]
    is_scheduled = (setup["players"], setup.get("seed")) == (fixture.players, fixture.seed)
    if not is_scheduled or any(meta.get(key) != value for key, value in fixture.place.items()):
        raise line.damaged(f"is not game {fixture.number} of this tournament.")
    if record.get("result") != verdict["result"] or not _has_sound_meta(meta, fixture.players):
        raise line.damaged("lacks its result, its forfeits or its faults.")
    return record


def _has_sound_meta(meta: Json, players: list[str]) -> bool:
    forfeits, faults = meta.get("forfeits"), meta.get("faults")
    retries = meta.get("retries", {})
    return (
        isinstance(forfeits, list)
        and isinstance(retries, dict)
        and all(isinstance(count, int) for count in retries.values())
        and isinstance(faults, list)
        and all(name in players for name in forfeits)
        and all(_is_fault(fault, players) for fault in faults)
    )


def _is_fault(fault: object, players: list[str]) -> bool:
    match fault:
        case {"player": str(player), "step": int(), "reason": str(), "detail": str()}:
            return player in players
    return False
