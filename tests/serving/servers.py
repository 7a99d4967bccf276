"""Real gunicorns, started in other ways than `hornref serve`."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.api.raw_http import BODY, answer_on, client_of, connect, sample, sized, workers_of
from tests.support.programs import Server, free_port, wait_until

A_TURN = sized(len(BODY)) + BODY
DROPPED = "hornref_log_lines_dropped_total"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"


def post(path, request, headers=""):
    body = json.dumps(request).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: here\r\n{headers}Content-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def counted(server, name, **labels):
    with client_of(server) as http:
        return sample(http.get("/metrics").raise_for_status().text, name, **labels)


@contextmanager
def started(command, port, folder, stderr=None, **settings):
    """Like `running`, for a command line that is given whole."""
    with (folder / "log").open("wb") as log:
        env = {**os.environ, "TMPDIR": str(folder), **settings}
        process = subprocess.Popen(command, env=env, stderr=stderr or log, start_new_session=True)
    server = Server(port, process, folder / "log")
    try:
        wait_until(server.is_up, "the server to start")
        yield server
    finally:
        server.kill()


def started_with(settings, folder, code="", workers=1, in_worker="", **options):
    """The referee with more gunicorn `settings`, as Python source, which may use `code`."""
    port = free_port()
    script = f"""
import hornref, hornref.serving.server as server
from hornref.serving.timeouts import Timeouts
{code}

def serve(timeouts=Timeouts(), **more):
    def make_app():
        from hornref.api.app import build_app
        from hornref.api.queues import WorkerQueues
        {in_worker}
        return build_app(queues=WorkerQueues(timeouts.max_wait))

    server.serve(make_app, "127.0.0.1", {port}, {workers}, timeouts, **more)

serve({settings})
"""
    return started([sys.executable, "-c", script], port, folder, **options)


def ask(server, times):
    with connect(server) as client:
        for _ in range(times):
            client.sendall(HEALTH)
            assert answer_on(client).status_code == 200


def replace_worker(server):
    (worker,) = workers_of(server, 1)
    worker.kill()
    wait_until(lambda: not worker.is_running(), "the worker to end")
