"""A killed table, a referee that is away and a locked database lose nothing."""

import os
import signal
import sqlite3
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from hornref.referee.records import verify
from tests.support.programs import free_port, running, wait_until
from tests.table.people import gather, open_table, play_out

pytestmark = pytest.mark.slow


def stored_actions(db):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute("SELECT type, player FROM actions").fetchall()


def test_a_move_that_was_acknowledged_outlives_a_kill(db):
    with open_table(db) as server:
        ann, bob = gather(server, "Ann", "Bob", game="hornochsen")
        card = ann.move(4)["card"]
        server.kill()
    with open_table(db, port=server.port):
        assert ann.view()["chosen_card"] == card
        play_out([ann, bob])
        assert verify(ann.get("/record").json())["valid"]


def test_a_deadline_is_the_same_after_a_kill(db):
    with open_table(db) as server:
        ann, _ = gather(server, "Ann", "Bob", clock=3600)
        seconds_left, asked = ann.snapshot()["seconds_left"], time.time()
    with open_table(db, port=server.port):
        passed = time.time() - asked
        assert 3000 < ann.snapshot()["seconds_left"] <= seconds_left - passed + 0.02


def test_clocks_and_bots_go_on_after_a_kill_with_nobody_connected(db):
    with open_table(db) as server:
        (ann,) = gather(server, "Ann", bots=["random"], clock=1)
        bot = ann.names()[-1]
    before = stored_actions(db)
    with open_table(db):
        for action, more in [(("timeout", "Ann"), 1), (("play", bot), 2)]:
            wanted = before.count(action) + more
            wait_until(lambda: stored_actions(db).count(action) >= wanted, action)  # noqa: B023


def test_the_game_goes_on_when_the_referee_is_back(db):
    port, key = free_port(), {"HORNREF_API_KEY": "open-sesame-for-the-table"}
    with open_table(db, "--referee", f"http://127.0.0.1:{port}/", env=key) as server:
        with running("serve", "--workers", 1, port=port, env=key):
            ann, bob = gather(server, "Ann", "Bob", bots=["greedy"], game="hornochsen")
            ann.move()
        view = bob.view()
        assert bob.attempt("moves", view["legal_actions"][0]).status_code == 503
        assert bob.attempt("leave").status_code == 503
        assert bob.view()["legal_actions"] == view["legal_actions"]
        assert server.is_up()
        with running("serve", "--workers", 1, port=port, env=key):
            play_out([ann, bob])
        assert verify(ann.get("/record").json())["valid"]
        assert key["HORNREF_API_KEY"] not in server.log


def test_nobody_is_timed_out_for_the_time_that_the_referee_was_away(db):
    port = free_port()
    with open_table(db, "--referee", f"http://127.0.0.1:{port}") as server:
        with running("serve", "--workers", 1, port=port):
            ann, _ = gather(server, "Ann", "Bob", clock=3)
        wait_until(lambda: "held up" in server.log, "the clock to run out")
        with ann.listening() as messages, running("serve", "--workers", 1, port=port):
            overdue, wound_again, timed_out = (next(messages)[1] for _ in range(3))
    assert overdue["seconds_left"] <= 0 < wound_again["seconds_left"]
    assert wound_again["view"]["step"] == overdue["view"]["step"] < timed_out["view"]["step"]


def test_a_wrong_key_is_named_in_the_log(db):
    with (
        running("serve", "--workers", 1, env={"HORNREF_API_KEY": "the-key-of-the-referee"}) as away,
        open_table(db, "--referee", away.url) as server,
    ):
        wait_until(lambda: "Set HORNREF_API_KEY" in server.log, "the warning")


def test_a_move_that_cannot_be_stored_is_not_acknowledged(db):
    with open_table(db) as server:
        ann, _ = gather(server, "Ann", "Bob")
        with closing(sqlite3.connect(db)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert ann.attempt("moves", ann.view()["legal_actions"][0]).status_code == 503
        assert ann.view()["chosen_card"] is None
        assert ann.move()["card"] == ann.view()["chosen_card"]


def test_nobody_is_timed_out_for_the_time_that_the_table_was_suspended(db):
    with open_table(db) as server:
        ann, _ = gather(server, "Ann", "Bob", clock=4)
        os.killpg(server.process.pid, signal.SIGSTOP)
        before = stored_actions(db)
        time.sleep(6)
        woke_at = time.monotonic()
        os.killpg(server.process.pid, signal.SIGCONT)
        wait_until(lambda: stored_actions(db) != before, "the clock to run out")
        assert time.monotonic() - woke_at > 3.5
        assert ann.snapshot()["missed"]


class BusyReferee(BaseHTTPRequestHandler):
    """Passes requests on, but first answers each with 503, as an overloaded referee does."""

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked_at = self.server.refused.setdefault((self.path, body), time.monotonic())
        if self.server.is_busy and time.monotonic() < asked_at + 1:
            self.server.refusals.append((self.path, body))
            status, content = 503, b"{}"
        else:
            url = self.server.referee + self.path
            real = httpx.request(self.command, url, content=body, trust_env=False)
            status, content = real.status_code, real.content
        self.send_response(status)
        self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = answer  # noqa: N815

    def log_message(self, *arguments):
        pass


def test_a_busy_referee_is_asked_again_after_its_pause_and_nobody_pays_for_it(db, referee):
    with ThreadingHTTPServer(("127.0.0.1", 0), BusyReferee) as busy:
        busy.referee, busy.is_busy, busy.refused, busy.refusals = referee.url, False, {}, []
        threading.Thread(target=busy.serve_forever, args=[0.05], daemon=True).start()
        with open_table(db, "--referee", f"http://127.0.0.1:{busy.server_port}") as server:
            (ann,) = gather(server, "Ann", bots=["greedy"], clock=600, start=False)
            busy.is_busy = True
            ann.do("start")
            ann.move()
            wait_until(lambda: len(stored_actions(db)) >= 2, "the bot's move")
            assert sorted(stored_actions(db)[:2]) == [("play", "Ann"), ("play", "Bruno")]
            ann.do("leave")
            assert "failed" not in server.log
        busy.shutdown()
    assert {"/new", "/resolve", "/bots/greedy"} <= {path for path, _ in busy.refusals}
    assert len(busy.refusals) == len(set(busy.refusals))


def test_nobody_is_timed_out_for_the_time_in_which_no_move_could_be_saved(db):
    with open_table(db) as server, closing(sqlite3.connect(db)) as connection:
        ann, _ = gather(server, "Ann", "Bob", clock=16)
        action = ann.view()["legal_actions"][0]
        wait_until(lambda: ann.snapshot()["seconds_left"] < 13, "the clock to run down")
        connection.execute("BEGIN IMMEDIATE")
        assert ann.attempt("moves", action).status_code == 503
        connection.rollback()
        assert 13 < ann.snapshot()["seconds_left"] <= 15
