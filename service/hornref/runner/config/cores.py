"""How many cores this process may use, which in a container or a batch job is not all."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


def usable_cores() -> int:
    has_affinity = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    return max(1, math.floor(min([cores, *_quotas()])))


def _quotas() -> Iterator[float]:
    """In cores, of the process's control group (version 2) and those above it."""
    with suppress(OSError):
        own = Path(_OWN_GROUPS.read_text().rpartition("0::/")[2].strip())
        for group in (own, *own.parents):
            with suppress(OSError, ValueError):
                quota, period = (_GROUPS / group / "cpu.max").read_text().split()
                yield int(quota) / int(period)
