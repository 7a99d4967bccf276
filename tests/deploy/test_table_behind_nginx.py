"""The table as Compose runs it: behind nginx with TLS, asking a keyed referee through nginx."""

import json
import re
import socket
import ssl
import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from hornref.table.coach.records import MOST_BYTES
from hornref.table.web.static_files import FOLDER
from tests.deploy.manifests import COMPOSE
from tests.deploy.nginx import (
    REFEREE,
    REFEREE_TLS,
    TABLE,
    TABLE_TLS,
    TO_HTTPS,
    nginx,
    problem_of,
)
from tests.support.programs import DEADLINE, free_port, require_program, running

pytestmark = pytest.mark.slow

KEY = {"HORNREF_API_KEY": "between-us"}
KEYED = {"Authorization": "Bearer between-us"}
IMPORT = "/api/tournaments/import"


def table_command(folder, proxy):
    """Compose's own command, with the volume, the network and the address that are here."""
    here = {"/data": str(folder), "http://nginx:8000": proxy.url(REFEREE), "0.0.0.0": "127.0.0.1"}
    command = json.dumps(COMPOSE["services"]["table"]["command"])
    for there, local in here.items():
        assert there in command
        command = command.replace(there, local)
    return [argument for argument in json.loads(command) if not argument.startswith("--port")]


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    require_program("nginx")
    volume = tmp_path_factory.mktemp("volume")
    # The table asks not to be buffered. Ignoring that shows that the configuration does it too.
    deaf = {"server_tokens off;": "server_tokens off; proxy_ignore_headers X-Accel-Buffering;"}
    with running("serve", "--workers", 1, env=KEY) as referee:
        ports = {"referee-1": referee.port, "table": free_port()}
        with nginx(ports, tls=True, changes=deaf) as proxy:
            command = table_command(volume, proxy)
            with running(*command, port=ports["table"], env=KEY):
                yield SimpleNamespace(proxy=proxy, referee=referee, volume=volume)


@contextmanager
def visitor(proxy, port=TABLE_TLS):
    trust = ssl.create_default_context(cafile=proxy.certificate)
    with proxy.client(port, verify=trust, headers={"X-Hornref-Table": "1"}) as client:
        yield client


def pushes_of(stream):
    # The table's pings would keep the client's own time limit from ever running out.
    deadline = time.monotonic() + DEADLINE
    for line in stream.iter_lines():
        assert time.monotonic() < deadline, "gave up waiting for a push"
        if line.startswith("data:"):
            yield json.loads(line.removeprefix("data:"))


def test_a_game_is_played_over_tls_with_each_move_pushed_at_once(stack):
    with visitor(stack.proxy) as ann:
        ann.get("/api/hello").raise_for_status()
        created = ann.post("/api/games", json={"name": "Ann", "game": "hornochsen"})
        game = f"/api/games/{created.raise_for_status().json()['id']}"
        # Each move waits for the push before it, so a buffer would bring the game to a halt.
        with ann.stream("GET", f"{game}/events") as stream:
            pushes = pushes_of(stream)
            assert next(pushes)["status"] == "lobby"
            ann.post(f"{game}/bots", json={"bot": "greedy"}).raise_for_status()
            assert len(next(pushes)["seats"]) == 2
            ann.post(f"{game}/start").raise_for_status()
            while (view := next(pushes)["view"])["result"] is None:
                if "Ann" in view["awaiting"]:
                    ann.post(f"{game}/moves", json=view["legal_actions"][0]).raise_for_status()
        record = ann.get(f"{game}/record").json()
    with visitor(stack.proxy, REFEREE_TLS) as host:
        verdict = host.post("/verify", json=record, headers=KEYED).json()
    assert (verdict["valid"], verdict["result"]) == (True, view["result"])
    assert "/resolve" in stack.referee.log
    assert (stack.volume / "table.db").exists()


@pytest.mark.parametrize(("port", "is_secure"), [(TABLE_TLS, True), (TABLE, False)])
def test_the_seats_cookie_is_secure_exactly_over_tls(stack, port, is_secure):
    with visitor(stack.proxy, port) as ann:
        answer = ann.get("/api/hello", headers={"X-Forwarded-Proto": "https"})
    assert ("Secure" in answer.headers["Set-Cookie"]) == is_secure


def test_a_browser_gets_http2_and_a_link_to_share_over_tls(stack, browser):
    with browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        page.goto(stack.proxy.url(TABLE_TLS))
        page.get_by_label("Your name").fill("Ann")
        page.get_by_role("button", name="New game").click()
        page.get_by_role("button", name="Add bot").wait_for()
        link = page.get_by_label("Share link").input_value()
        protocol = page.evaluate("performance.getEntriesByType('navigation')[0].nextHopProtocol")
    assert link.startswith(f"{stack.proxy.url(TABLE_TLS)}/g/")
    assert protocol == "h2"


def test_claiming_other_addresses_does_not_get_round_the_tables_limit(stack):
    # Another table, because this uses up the games that an address may open.
    ports = {"referee-1": stack.referee.port, "table": free_port()}
    with nginx(ports) as proxy, proxy.client(TABLE, headers={"X-Hornref-Table": "1"}) as ann:
        (folder := stack.volume / "other").mkdir()
        command = [*table_command(folder, proxy), "--games-per-hour=2"]
        with running(*command, port=ports["table"], env=KEY):
            ann.get("/api/hello")
            claims = [{"X-Forwarded-For": f"127.0.0.{last}"} for last in (2, 3, 4)]
            answers = [ann.post("/api/games", json={"name": "A"}, headers=each) for each in claims]
    assert [answer.status_code for answer in answers] == [200, 200, 429]


def test_the_public_referee_wants_the_key_and_hides_its_metrics(stack):
    with visitor(stack.proxy, REFEREE_TLS) as host:
        problem_of(host.get("/games"), 401)
        assert host.get("/games", headers=KEYED).status_code == 200
        problem_of(host.get("/metrics", headers=KEYED), 404)


def test_plain_http_leads_to_https(stack):
    with stack.proxy.client(TO_HTTPS) as client:
        answer = client.get("/g/abc?x=1", headers={"Host": "play.example.com"})
    assert answer.status_code == 308
    assert answer.headers["Location"] == "https://play.example.com/g/abc?x=1"


def test_nginx_refuses_for_the_table_with_problems_too(stack):
    with visitor(stack.proxy) as ann:
        assert problem_of(ann.post("/api/games", content=bytes(2**17)), 413)["errors"] == []
    without_tls = stack.proxy.url(TABLE_TLS).replace("https", "http")
    assert "without TLS" in problem_of(httpx.get(without_tls, trust_env=False), 400)["detail"]


def test_a_record_as_large_as_the_table_allows_reaches_its_coach(stack):
    record = b'{"format": 1, "setup": {"game": "haudegen", "players": ["a", "b"], "seed": 1}}'
    with visitor(stack.proxy) as ann:
        answer = ann.post("/api/record/frames", content=record.ljust(MOST_BYTES))
    assert [seat["name"] for seat in answer.json()["seats"]] == ["a", "b"]


@pytest.mark.parametrize(
    ("path", "most_bytes"),
    [("/api/tournaments", 2**18), ("/api/tournaments/a/add", 2**18), (IMPORT, 2**25)],
)
def test_a_tournaments_large_bodies_pass_nginx_up_to_their_limit(path, most_bytes):
    with nginx({}) as without_a_table, without_a_table.client(TABLE) as ann:
        problem_of(ann.post(path, content=bytes(most_bytes)), 502)
        problem_of(ann.post(path, content=bytes(most_bytes + 1)), 413)


def test_one_address_cannot_fill_nginxs_memory_with_tournaments_to_import():
    head = f"POST {IMPORT} HTTP/1.1\r\nHost: a\r\nContent-Length: {2**25}\r\nExpect: 100-continue"
    with nginx({}) as proxy, ExitStack() as unfinished:
        statuses = []
        for _ in range(5):
            connection = socket.create_connection(("127.0.0.1", proxy.ports[TABLE]), DEADLINE)
            unfinished.enter_context(connection).sendall(f"{head}\r\n\r\n".encode())
            statuses.append(int(connection.recv(12).split()[1]))
    assert statuses == [100, 100, 100, 100, 429]


def test_nginx_keeps_a_releases_files_for_each_encoding_and_nothing_else(tmp_path):
    with (
        running("table", "--db", tmp_path / "table.db") as table,
        nginx({"table": table.port}) as proxy,
        proxy.client(TABLE) as ann,
    ):
        script = re.search(r'type="module" src="([^"]+)"', ann.get("/").text)[1]
        first = [ann.get(script, headers={"Accept-Encoding": each}) for each in ("gzip", "br")]
        table.kill()
        encodings = ("deflate, gzip, zstd", "gzip;q=0")
        again = [ann.get(script, headers={"Accept-Encoding": each}) for each in encodings]
        assert ann.get("/").status_code == ann.get("/static/main.js").status_code == 502
        assert '"status":"200"' not in proxy.log
    assert [answer.headers.get("Content-Encoding") for answer in again] == ["gzip", None]
    assert {answer.text for answer in first + again} == {(FOLDER / "main.js").read_text()}
    assert "immutable" in again[0].headers["Cache-Control"]
