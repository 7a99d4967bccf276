"""Prometheus metrics. Like any in a Python process, they belong to the process and not to an app.

With PROMETHEUS_MULTIPROC_DIR set before this import, each worker counts in a file there, and
any worker reports the sum.
"""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

# A registry of our own leaves the default one to a program that mounts the app.
_REGISTRY = CollectorRegistry()
_REQUESTS = Counter(
    "hornref_requests_total", "Requests answered.", ["route", "status"], registry=_REGISTRY
)
_DURATION = Histogram(
    "hornref_request_duration_seconds",
    "Time from a request's headers to its finished answer.",
    ["route"],
    buckets=(0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=_REGISTRY,
)


def count(route: str, status: int, seconds: float) -> None:
    """`route` must come from a fixed set, never from the request: each makes a new series."""
    requests, duration = _series(route, status)
    requests.inc()
    duration.observe(seconds)


def report() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    all_workers = CollectorRegistry()
    MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
    return generate_latest(all_workers)


@cache
def _series(route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(route, status), _DURATION.labels(route)
