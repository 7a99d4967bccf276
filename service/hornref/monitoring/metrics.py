"""Prometheus metrics. Like any in a Python process, they belong to the process and not to an app.

Each worker counts in a block of its own, and any worker reports the sum. `hornref serve` hands out
blocks of shared memory. Under another server they are files in PROMETHEUS_MULTIPROC_DIR.
"""

import mmap
import os
import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from prometheus_client import Metric, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.utils import floatToGoString

from hornref.monitoring.counts import BLOCK_BYTES, Counts

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_SPARE_BLOCKS = 16
_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_BOUNDS = [floatToGoString(bound) for bound in (*_BUCKETS, "inf")]  # type: ignore[no-untyped-call]


class Measure(NamedTuple):
    """Values of labels must come from a fixed set, never from a request: each is a new series."""

    name: str
    kind: str
    labels: tuple[str, ...]
    meaning: str

    def add(self, *labels: object, amount: int = 1) -> None:
        _own().numbers[_place(self.name, labels)] += amount

    def observe(self, label: str, seconds: float) -> None:
        numbers, places = _own().numbers, _histogram_places(self.name, label)
        numbers[places[bisect_left(_BUCKETS, seconds)]] += 1
        numbers[places[-1]] += seconds


REQUESTS = Measure("hornref_requests", "counter", ("route", "status"), "Requests answered.")
DURATION = Measure(
    "hornref_request_duration_seconds",
    "histogram",
    ("route",),
    "Time from a request's headers to its finished answer.",
)
WAITING = Measure("hornref_requests_waiting", "gauge", ("queue",), "Requests that wait now.")
WAIT = Measure("hornref_request_wait_seconds", "histogram", ("queue",), "Time spent in a queue.")
SHED = Measure("hornref_requests_shed", "counter", ("queue", "reason"), "Requests given a 503.")
CUT = Measure("hornref_connections_cut", "counter", ("reason",), "Connections closed early.")
DROPPED = Measure("hornref_log_lines_dropped", "counter", (), "Lines that the log did not take.")

_shared: list[Counts] = []
"""Under `hornref serve`, this worker's block and then all the others."""
_opening = threading.Lock()


class SharedCounts:
    """A block of shared memory for a server's master, which makes this, and one for each worker."""

    def __init__(self, workers: int) -> None:
        # A reload has two sets of workers at once, and SIGTTIN adds more.
        size = (2 * workers + _SPARE_BLOCKS) * BLOCK_BYTES
        memory = memoryview(mmap.mmap(-1, size))
        self._blocks = [Counts(memory[at : at + BLOCK_BYTES]) for at in range(0, size, BLOCK_BYTES)]
        self._block_of: dict[Hashable, Counts] = {}
        self.reserve_for("master")
        self.count_as("master")

    def reserve_for(self, process: Hashable) -> None:
        """A new worker goes on from the counts of one that has ended."""
        free = (block for block in self._blocks if block not in self._block_of.values())
        self._block_of[process] = next(free, None) or Counts.private()

    def count_as(self, process: Hashable) -> None:
        own = self._block_of[process]
        _shared[:] = [own, *(block for block in self._blocks if block is not own)]
        _forget()

    def release(self, process: Hashable) -> None:
        """The requests that waited in a worker have died with it."""
        counts = self._block_of.pop(process)
        for place, (name, _) in enumerate(counts):
            if name.startswith(f"{WAITING.name}\t"):
                counts.numbers[place] = 0


def report() -> bytes:
    return generate_latest(_Sums())


class _Sums:
    def collect(self) -> Iterator[Metric]:
        sums: dict[tuple[str, ...], float] = defaultdict(float, {(DROPPED.name,): 0})
        for counts in _shared or [_own(), *_others_in_files()]:
            for name, number in counts:
                sums[tuple(name.split("\t"))] += number
        for measure in (REQUESTS, DURATION, WAITING, WAIT, SHED, CUT, DROPPED):
            yield _metric(measure, {key[1:]: sums[key] for key in sums if key[0] == measure.name})
        if not _shared and (folder := os.environ.get(_FOLDER_VARIABLE)) and Path(folder).is_dir():
            # A program that mounts the app may keep metrics of its own in the folder.
            theirs = MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
            yield from (metric for metric in theirs if not metric.name.startswith("hornref_"))


def _metric(measure: Measure, series: dict[tuple[str, ...], float]) -> Metric:
    metric = Metric(measure.name, measure.meaning, measure.kind)
    for key, number in sorted(series.items()):
        labels = dict(zip(measure.labels, key, strict=False))
        if measure.kind != "histogram":
            suffix = "_total" if measure.kind == "counter" else ""
            metric.add_sample(measure.name + suffix, labels, number)
        elif key[-1] == "sum":
            totals = list(accumulate(series[key[0], bound] for bound in _BOUNDS))
            for bound, total in zip(_BOUNDS, totals, strict=True):
                metric.add_sample(f"{measure.name}_bucket", {**labels, "le": bound}, total)
            metric.add_sample(f"{measure.name}_count", labels, totals[-1])
            metric.add_sample(f"{measure.name}_sum", labels, number)
    return metric


@cache
def _place(name: str, labels: tuple[object, ...]) -> int:
    return _own().place_of("\t".join([name, *map(str, labels)]))


@cache
def _histogram_places(name: str, label: str) -> list[int]:
    return [_place(name, (label, part)) for part in (*_BOUNDS, "sum")]


@cache
def _own() -> Counts:
    # A cache lets several threads in at once, and a server's first requests can come together.
    with _opening:
        return _opened()


@cache
def _opened() -> Counts:
    if _shared:
        return _shared[0]
    if folder := os.environ.get(_FOLDER_VARIABLE):
        with suppress(OSError), Path(folder, f"hornref-{os.getpid()}.counts").open("a+b") as file:
            # Written out in full, so that a disk that fills up later has already given the room.
            file.write(bytes(BLOCK_BYTES - file.tell()))
            file.flush()
            return Counts(memoryview(mmap.mmap(file.fileno(), BLOCK_BYTES)))
    return Counts.private()


def _others_in_files() -> Iterator[Counts]:
    if folder := os.environ.get(_FOLDER_VARIABLE):
        for path in Path(folder).glob("hornref-*.counts"):
            with suppress(OSError):
                block = path.read_bytes()
                if len(block) == BLOCK_BYTES and path.stem != f"hornref-{os.getpid()}":
                    yield Counts(memoryview(block))


def _forget() -> None:
    for remembered in (_own, _opened, _place, _histogram_places):
        remembered.cache_clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget)
