"""When a referee behind a URL is asked again, and when it counts as down."""

import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hornref.table.live.referees import RefereeDown, remote_referee
from tests.support.programs import DEADLINE

BUSY, FINE = (503, {"Retry-After": "0"}), (200, {})


class Scripted(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        answer = self.server.script.pop(0)
        if answer == "hang":
            self.rfile.read()
        elif answer != "hang up":
            self.send_response(answer[0])
            for header in answer[1].items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(b'{"state": {}}')

    def log_message(self, *arguments):
        pass


@pytest.fixture
def scripted():
    with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("failures", [["hang up"], [BUSY] * 10])
def test_a_closed_connection_or_a_busy_referee_is_tried_again(scripted, failures):
    scripted.script = [*failures, FINE]
    assert remote_referee(scripted.url, None).resolve({}) == {"state": {}}


@pytest.mark.parametrize(
    ("failures", "cause"),
    [
        (["hang up"] * 2, "failed"),
        ([BUSY] * 11, "busy or down"),
        ([(503, {})], "busy or down"),
        ([(307, {"Location": "/elsewhere"})], "status 307"),
    ],
)
def test_a_referee_counts_as_down_once_its_tries_are_used_up(scripted, failures, cause):
    scripted.script = [*failures, FINE]
    with pytest.raises(RefereeDown, match=cause):
        remote_referee(scripted.url, None).resolve({})
    assert scripted.script == [FINE]


@pytest.mark.parametrize("answer", ["hang", (503, {"Retry-After": "3600"})])
def test_a_referee_that_hangs_or_names_a_long_pause_is_waited_for_once(scripted, answer):
    scripted.script = [answer, FINE]
    under_gevent = (
        "from gevent import monkey; monkey.patch_all()\n"
        "from hornref.table.live import referees\n"
        "referees._SECONDS_FOR_AN_ANSWER = 1\n"
        f"referees.remote_referee({scripted.url!r}, None).resolve({{}})"
    )
    command = [sys.executable, "-c", under_gevent]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=DEADLINE)
    assert "RefereeDown: POST /resolve timed out." in finished.stderr
    assert scripted.script == [FINE]
