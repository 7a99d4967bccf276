"""The metrics of `create_app()` inside someone else's program. Each runs in a new process."""

import os
import subprocess
import sys

import pytest

from tests.api.raw_http import sample
from tests.support.programs import DEADLINE

pytestmark = pytest.mark.slow

REQUESTS = "hornref_requests_total"


def report_after(code, folder):
    script = f"""
import os, hornref
app = hornref.create_app()
{code}
os.write(1, app.test_client().get("/metrics").data)
"""
    env = {**os.environ, "PROMETHEUS_MULTIPROC_DIR": str(folder)}
    command = [sys.executable, "-c", script]
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=DEADLINE)
    assert ended.returncode == 0, ended.stderr[-2000:]
    return ended.stdout


def test_a_program_may_add_any_routes_and_metrics_of_its_own(tmp_path):
    code = """
from prometheus_client import Counter
Counter("visits", "Visits.").inc(3)
paths = ["/größe", "/high scores", *(f"/page{number}" for number in range(130))]
for path in paths:
    app.add_url_rule(path, path, lambda: "hello")
for path in paths:
    assert app.test_client().get(path).text == "hello"
"""
    report = report_after(code, tmp_path)
    assert sample(report, REQUESTS, route="/größe") == 1
    assert sample(report, REQUESTS, route="/high scores") == 1
    assert sample(report, "visits_total") == 3


def test_first_requests_in_several_threads_at_once_are_counted_for_other_workers(tmp_path):
    code = """
import pathlib, time
from concurrent.futures import ThreadPoolExecutor

def on_a_slow_disk(*arguments, real=pathlib.Path.open, **options):
    file = real(*arguments, **options)
    time.sleep(0.1)
    return file

pathlib.Path.open, real = on_a_slow_disk, pathlib.Path.open
list(ThreadPoolExecutor(4).map(lambda _: app.test_client().get("/healthz"), range(4)))
pathlib.Path.open = real
"""
    report_after(code, tmp_path)
    assert sample(report_after("", tmp_path), REQUESTS, route="/healthz") == 4
