"""The worst requests within the limits, on a worker whose memory and CPU time the kernel caps."""

import resource

import psutil
import pytest

from benchmarks import worst
from tests.api.raw_http import client_of, workers_of
from tests.support.programs import running

pytestmark = pytest.mark.slow

MEGABYTES = 200
CPU_SECONDS = 6
"""Catches work that runs away. `make bench` holds the same requests to the target of 2 s."""


@pytest.fixture(scope="module")
def server_and_memory_cap():
    if not hasattr(psutil.Process, "rlimit"):
        pytest.skip("needs Linux, to cap another process")
    with running("serve", "--workers", 1) as server:
        yield server, workers_of(server, 1)[0].memory_info().vms + MEGABYTES * 10**6


@pytest.fixture
def capped(server_and_memory_cap):
    """One worker takes them all, so none may leave memory behind either."""
    server, memory = server_and_memory_cap
    (worker,) = workers_of(server, 1)
    seconds = int(sum(worker.cpu_times()[:2])) + 1 + CPU_SECONDS
    worker.rlimit(psutil.RLIMIT_AS, (memory, resource.RLIM_INFINITY))
    worker.rlimit(psutil.RLIMIT_CPU, (seconds, resource.RLIM_INFINITY))
    return server


@pytest.mark.parametrize("name", worst.CASES)
def test_a_request_within_the_limits_fits_under_the_caps(capped, name):
    path, body, status = worst.CASES[name]()
    with client_of(capped) as http, http.stream("POST", path, content=body) as answer:
        assert answer.status_code == status, capped.log
        assert sum(map(len, answer.iter_raw())) > 0
