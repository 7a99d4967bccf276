"""Real gunicorns, started in other ways than `hornref serve`."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.api.raw_http import BODY, sized
from tests.support.programs import Server, free_port, wait_until

A_TURN = sized(len(BODY)) + BODY


@contextmanager
def started(command, port, folder, **settings):
    """Like `running`, for a command line that is given whole."""
    with (folder / "log").open("wb") as log:
        env = {**os.environ, "TMPDIR": str(folder), **settings}
        process = subprocess.Popen(command, env=env, stderr=log, start_new_session=True)
    server = Server(port, process, folder / "log")
    try:
        wait_until(server.is_up, "the server to start")
        yield server
    finally:
        server.kill()


def started_with(settings, folder, code=""):
    """The referee with more gunicorn `settings`, as Python source, which may use `code`."""
    port = free_port()
    script = f"""
import hornref, hornref.serving.server as server
{code}
server.serve(hornref.create_app, "127.0.0.1", {port}, 1, {settings})
"""
    return started([sys.executable, "-c", script], port, folder)
