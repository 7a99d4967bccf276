"""One request at a time, to real processes and a real server."""

import base64
import json
import ssl
import subprocess
import time
from contextlib import contextmanager

import pytest

import hornref
from hornref.runner.bots.entrants import Command, Url
from hornref.runner.bots.protocol import Fault, chosen_action
from hornref.runner.bots.transports import connect, url
from hornref.runner.bots.transports.crash_message import crash_message
from tests.runner.bot_server import bot_server
from tests.runner.harness import GENEROUS_MS, leftover_processes, scripted_bot
from tests.support.programs import require_program, wait_until

SETUP = {"game": "hornochsen", "players": ["ann", "bob"], "seed": "s", "views": True}
VIEW = hornref.new(SETUP)["views"]["ann"]
LAST = VIEW["legal_actions"][-1]
SHORT_MS = 300
SLACK = 10
"""Seconds beyond the limit. The bots that miss it would go on for many minutes."""


def request(limit=GENEROUS_MS, id="1-1", **more):
    return {"id": id, "view": VIEW, "history": [], "time_limit_ms": limit, **more}


@pytest.fixture
def command(tmp_path):
    @contextmanager
    def running(arguments, startup_ms=0):
        bot = connect(Command(tuple(arguments), tmp_path), startup_ms)
        try:
            yield bot
        finally:
            bot.stop()
        assert leftover_processes(tmp_path) == []

    return running


def url_bot(address):
    return connect(Url.parse(address), 0)


def fault_of(bot, sent):
    start = time.monotonic()
    with pytest.raises(Fault) as caught:
        bot.ask(sent)
    if caught.value.reason == "late":
        assert 0 <= time.monotonic() - start - sent["time_limit_ms"] / 1000 < SLACK
    return caught.value


@pytest.mark.parametrize(
    "behaviour", ["hang", "flood 1", "flood 2", "endless", "fake_answers", "trickle", "nonsense"]
)
def test_a_command_that_does_not_answer_is_late_at_the_limit_and_keeps_a_small_log(
    command, behaviour
):
    with command(scripted_bot(*behaviour.split())) as bot:
        assert fault_of(bot, request(SHORT_MS)).reason == "late"
    assert len(bot.transcript.take()) < 20_000


def test_a_command_that_never_reads_cannot_block_the_runner_with_a_full_pipe(command):
    with command(scripted_bot("hang")) as bot:
        assert fault_of(bot, request(SHORT_MS, padding="x" * 1_000_000)).reason == "late"


def test_a_request_that_is_larger_than_the_pipe_arrives_whole(command):
    with command(scripted_bot("good")) as bot:
        assert bot.ask(request(padding="x" * 1_000_000))["action"] == LAST


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            scripted_bot("crash"),
            "status 1 before it answered. It said: ZeroDivisionError: the bot's own",
        ),
        (scripted_bot("segfault"), "killed by signal 9"),
        (scripted_bot("close_output"), "closed its output"),
        (["no-such-program"], '"no-such-program" did not start. There is no program'),
        (["/"], '"/" did not start. There is no program'),
    ],
)
def test_a_command_that_ends_or_never_starts_is_missing_with_the_cause(command, arguments, said):
    with command(arguments) as bot:
        fault = fault_of(bot, request())
    assert fault.reason == "missing"
    assert said in fault.detail


def test_a_command_that_has_ended_is_started_again_for_the_next_request(command):
    with command(scripted_bot("answer_once")) as bot:
        assert bot.ask(request(id="a"))["id"] == "a"
        assert fault_of(bot, request(id="b")).reason == "missing"
        assert bot.ask(request(id="c"))["id"] == "c"


def test_lines_without_the_awaited_id_are_logged_and_skipped(command):
    with command(scripted_bot("chatty")) as bot:
        assert bot.ask(request())["action"] == LAST
    log = bot.transcript.take()
    assert all(text in log for text in ('thinking about "1-1"', '"another"', "a note"))
    assert "mood" not in log
    assert "\x1b" not in log


def test_any_amount_of_output_before_the_answer_does_no_harm(command):
    with command(scripted_bot("noisy")) as bot:
        assert [bot.ask(request(id=id))["id"] for id in "ab"] == ["a", "b"]
    assert "bytes left out" in bot.transcript.take()


def test_a_late_answer_is_not_taken_for_the_next_one(command):
    with command(scripted_bot("late_once")) as bot:
        assert fault_of(bot, request(SHORT_MS, id="early")).reason == "late"
        assert bot.ask(request(id="next"))["id"] == "next"
    assert '"early"' in bot.transcript.take()


def test_a_bot_whose_answers_come_one_request_late_is_told_that_it_is_slow(command):
    script = """read a; read b; echo thinking; echo '{"id": "a"}'; read c"""
    with command(["sh", "-c", script]) as bot:
        faults = [fault_of(bot, request(1000 if id == "b" else 1, id)) for id in "ab"]
    assert {fault.detail for fault in faults} == {"No answer came in time."}
    assert "too slow: its answer to request a came only now" in faults[1].hint


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (
            "\nthread 'main' (77) panicked at src/main.rs:9:5:\nno row 4\nnote: run with `RUST_B",
            "thread 'main' panicked at src/main.rs:9:5: no row 4",
        ),
        (
            "thread 'main' panicked at 'no row 4', src/main.rs:9:5\nnote: run with `RUST_B",
            "thread 'main' panicked at 'no row 4', src/main.rs:9:5",
        ),
        ("panic: no row 4\n\ngoroutine 1:\npanic({0x4a})\n\tgo/panic.go:7", "panic: no row 4"),
        ('Exception in thread "main" X\n\tat Bot.main', 'Exception in thread "main" X'),
        ("Unhandled exception. System.X: 4\n   at Bot.Main()", "Unhandled exception. System.X: 4"),
        ("TypeError: no row\n    at choose (bot.js:3)\n\nNode.js v22\n", "TypeError: no row"),
        ("KeyError: 1\n\nDuring handling\n\nValueError: 2\n", "ValueError: 2"),
        ("terminate called\n  what():  no row 4\n", "what():  no row 4"),
        ("\n", ""),
    ],
)
def test_the_cause_of_a_crash_is_found_among_its_stack_frames(printed, cause):
    assert crash_message(printed.encode()) == cause


def test_startup_time_is_given_for_the_first_answer_alone(command):
    with command(scripted_bot("slow_start", 0.3), startup_ms=GENEROUS_MS) as bot:
        assert bot.ask(request(limit=1))["action"] == LAST
    with command(
        ["sh", "-c", 'read a; echo \'{"id": "1-1"}\'; read b c; read d'], GENEROUS_MS
    ) as bot:
        bot.ask(request(limit=1))
        assert fault_of(bot, request(SHORT_MS, id="second")).reason == "late"


def test_a_command_and_its_children_stand_still_while_others_are_asked(command, tmp_path):
    with command(scripted_bot("spin", "turns")) as bot:
        wait_until(lambda: bot.ask(request()) and (tmp_path / "turns").exists(), "the child")

        def stopped():
            return [
                process for process in leftover_processes(tmp_path) if process.status() == "stopped"
            ]

        wait_until(lambda: len(stopped()) == 2, "both to stop")
        turns = (tmp_path / "turns").read_text()
        time.sleep(0.1)
        assert (tmp_path / "turns").read_text() == turns


@pytest.mark.parametrize("behaviour", ["good", "crash"])
def test_children_and_daemons_end_with_their_bot(command, tmp_path, behaviour):
    with command(scripted_bot("leave_children", behaviour)) as bot:
        if behaviour == "good":
            bot.ask(request())
            assert len(leftover_processes(tmp_path)) >= 5
        else:
            assert "ZeroDivisionError" in fault_of(bot, request()).detail


@pytest.mark.parametrize("behaviour", ["good", "chunked", "no-id"])
def test_a_server_may_answer_in_any_proper_way(server, behaviour):
    assert url_bot(f"{server.url}/{behaviour}").ask(request())["action"] == LAST
    assert server.seen[0][2] == request()


@pytest.mark.parametrize("behaviour", ["hang", "trickle-headers", "trickle-body", "continue"])
def test_a_server_that_stalls_or_trickles_is_late_at_the_limit(server, behaviour):
    assert fault_of(url_bot(f"{server.url}/{behaviour}"), request(SHORT_MS)).reason == "late"


@pytest.mark.parametrize(
    ("behaviour", "reason", "said"),
    [
        ("error", "missing", "HTTP status 500"),
        ("hang-up", "missing", "hung up"),
        ("cut-short", "missing", "hung up"),
        ("not-http", "missing", "rules of HTTP"),
        ("flood-headers", "missing", "rules of HTTP"),
        ("flood-body", "illegal", "longer than 64 KiB"),
        ("html", "illegal", "The answer is not JSON"),
        ("wrong-id", "illegal", '"id" is "other", not "1-1"'),
    ],
)
def test_a_server_that_answers_wrongly_is_at_fault_with_the_cause(server, behaviour, reason, said):
    fault = fault_of(url_bot(f"{server.url}/{behaviour}"), request())
    assert fault.reason == reason
    assert said in fault.detail


@pytest.mark.parametrize(
    ("retry_after", "seconds"), [("1", 1), ("soon", 0.05), ("Mon, 01 Jan 2001 00:00:00 GMT", 0.05)]
)
def test_a_busy_server_is_asked_again_when_it_says_and_that_is_logged(server, retry_after, seconds):
    bot, start = url_bot(f"{server.url}/busy?{retry_after}"), time.monotonic()
    assert bot.ask(request())["action"] == LAST
    assert time.monotonic() - start >= seconds
    assert [sent for _, _, sent in server.seen] == [request()] * 2
    assert [bot.take_retries(), bot.take_retries()] == [1, 0]
    assert "busy at request 1-1 (HTTP status 503)" in bot.transcript.take()


@pytest.mark.parametrize(
    "retry_after", ["61", "9" * 5000, "Fri, 01 Jan 2100 00:00:00 GMT"], ids=len
)
def test_a_server_that_is_busy_beyond_the_limit_is_missing_at_once(server, retry_after):
    fault = fault_of(url_bot(f"{server.url}/busy?{retry_after}"), request())
    assert (fault.reason, len(server.seen)) == ("missing", 1)
    assert "busy or down (HTTP status 503)" in fault.detail


def test_being_busy_buys_no_time_and_draws_no_flood(server):
    fault_of(url_bot(f"{server.url}/always-busy"), request(SHORT_MS))
    assert len(server.seen) <= 3


def test_a_server_that_is_down_is_missing(dead_url):
    assert (
        fault_of(url_bot(dead_url), request()).detail
        == "The connection failed: Connection refused."
    )


def test_a_name_that_takes_long_to_look_up_is_late_at_the_limit(server, monkeypatch):
    monkeypatch.setattr(url.socket, "getaddrinfo", lambda *_, **__: server.closing.wait(600))
    assert fault_of(url_bot(f"{server.url}/good"), request(SHORT_MS)).reason == "late"


def test_a_redirect_is_not_followed(server):
    assert "307" in fault_of(url_bot(f"{server.url}/redirect"), request()).detail
    assert [path for path, _, _ in server.seen] == ["/redirect"]


def test_a_url_keeps_its_query_and_sends_its_password_as_basic_authentication(server):
    url_bot(server.url.replace("//", "//ann:p%40ss@") + "/ä b/good?key=1%202").ask(request())
    ((path, headers, _),) = server.seen
    assert path == "/%C3%A4%20b/good?key=1%202"
    assert headers["Authorization"] == f"Basic {base64.b64encode(b'ann:p@ss').decode()}"


def test_https_needs_a_certificate_that_is_trusted(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=bot -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([require_program("openssl"), *make.split(), *files], capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    monkeypatch.setattr(url, "_tls_context", url._tls_context.__wrapped__)
    with bot_server(tls) as server:
        assert "certificate" in fault_of(url_bot(f"{server.url}/good"), request()).detail
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert url_bot(f"{server.url}/good").ask(request())["action"] == LAST


def test_an_action_may_have_its_keys_in_any_order_with_nulls_and_whole_floats():
    action = {"row": None, **dict(reversed(LAST.items())), "card": float(LAST["card"])}
    assert json.dumps(chosen_action({"action": action}, VIEW["legal_actions"])) == json.dumps(LAST)


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (None, 'no "action"'),
        (LAST["card"], "not an object"),
        ({**LAST, "card": 105}, '"card" is 105, not'),
        ({**LAST, "card": str(LAST["card"])}, f'"card" is "{LAST["card"]}", not'),
        ({**LAST, "step": True}, '"step" is true, not 1'),
        ({**LAST, "step": None}, 'no "step"'),
        ({**LAST, "player": "bob"}, '"player" is "bob", not "ann"'),
        ({**LAST, "why": "x"}, 'unknown key "why"'),
        ({"type": "resign", "player": "ann"}, '"type" is "resign", not "play"'),
        ({"type": "timeout", "player": "bob"}, '"type" is "timeout", not "play"'),
    ],
)
def test_anything_but_one_of_the_legal_actions_is_illegal(action, said):
    with pytest.raises(Fault, match=said) as caught:
        chosen_action({"action": action}, VIEW["legal_actions"])
    assert caught.value.reason == "illegal"
