"""Entrants behind a URL: one request at a time, to a real server."""

import base64
import errno
import socket
import ssl
import subprocess
import sys
import time

import psutil
import pytest

from hornref.runner.bots.entrants import Url
from hornref.runner.bots.transports import connect, url
from hornref.runner.errors import RunError
from tests.runner.bot_server import bot_server
from tests.runner.bots.asking import LAST, SHORT_MS, fault_of, request
from tests.support.programs import DEADLINE, require_program


def url_bot(address):
    return connect(Url.parse(address), 0)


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
        ("redirect-to-nonsense", "missing", "rules of HTTP"),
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
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: server.closing.wait(600))
    named = server.url.replace("127.0.0.1", "localhost")
    assert fault_of(url_bot(f"{named}/good"), request(SHORT_MS)).reason == "late"


def test_a_name_that_is_unknown_is_missing_with_the_cause(dead_url, monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    fault = fault_of(url_bot(dead_url.replace("127.0.0.1", "localhost")), request())
    assert fault.detail == "The connection failed: Name or service not known."


@pytest.mark.parametrize("failing", ["socket.socket.connect", "asyncio.new_event_loop"])
def test_a_shortage_of_open_files_is_no_fault_of_the_bots(server, monkeypatch, failing):
    def none_left(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(failing, none_left)
    with pytest.raises(RunError, match="run out of open files"):
        url_bot(f"{server.url}/good").ask(request())


@pytest.mark.parametrize("behaviour", ["hang", "trickle-body", "flood-body", "not-http"])
def test_a_failed_request_leaves_no_connection_open(server, behaviour):
    fault_of(url_bot(f"{server.url}/{behaviour}"), request(SHORT_MS))
    peers = [connection.raddr for connection in psutil.Process().net_connections()]
    assert server.server_address not in peers


def test_the_first_request_spends_none_of_the_bots_time_on_imports(server):
    program = """if True:
        import asyncio, sys
        from hornref.runner.bots.entrants import Url
        from hornref.runner.bots.transports import connect

        def timeout(seconds, start_the_clock=asyncio.timeout):
            global loaded
            loaded = set(sys.modules)
            return start_the_clock(seconds)

        asyncio.timeout = timeout
        request = {"id": "1", "view": {"legal_actions": [1]}, "time_limit_ms": 60_000}
        connect(Url.parse(sys.argv[1]), 0).ask(request)
        print([name for name in sys.modules.keys() - loaded if name.startswith(("anyio", "h"))])
    """
    command = [sys.executable, "-c", program, f"{server.url}/good"]
    assert subprocess.check_output(command, timeout=DEADLINE) == b"[]\n"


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
    monkeypatch.setattr(url, "_tls", url._tls.__wrapped__)
    with bot_server(tls) as server:
        assert "certificate" in fault_of(url_bot(f"{server.url}/good"), request()).detail
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert url_bot(f"{server.url}/good").ask(request())["action"] == LAST
