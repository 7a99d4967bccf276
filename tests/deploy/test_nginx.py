"""What nginx lets through to the referee, and how it refuses the rest."""

import http.client
import json
import re
import socket
from http import HTTPStatus

import httpx
import pytest

import hornref
from hornref.table.live import referees
from hornref.wire.limits import MAX_ACTIONS_WITH_VIEWS, MAX_BODY_BYTES
from tests.deploy.nginx import DEPLOY, REFEREE, nginx, problem_of
from tests.support.programs import DEADLINE, wait_until

NEW = {"game": "haudegen", "players": ["ann", "bob"], "seed": "behind nginx"}


@pytest.fixture(scope="module")
def replicas(referee):
    return {"referee-1": referee.port, "referee-2": referee.port}


@pytest.fixture(scope="module")
def proxy(replicas):
    with nginx(replicas) as proxy:
        yield proxy


@pytest.fixture
def proxy_client(proxy):
    with proxy.client() as client:
        yield client


def padded(size, chunked):
    body = json.dumps(NEW).encode().ljust(size)
    return (body[at : at + 65536] for at in range(0, size, 65536)) if chunked else body


def connect(proxy):
    return socket.create_connection(("127.0.0.1", proxy.ports[REFEREE]), timeout=DEADLINE)


def send_raw(proxy, request):
    with connect(proxy) as connection, http.client.HTTPResponse(connection) as answer:
        connection.sendall(request.encode())
        answer.begin()
        return httpx.Response(answer.status, headers=answer.getheaders(), content=answer.read())


@pytest.mark.parametrize("chunked", [False, True])
def test_the_largest_body_that_the_service_allows_gets_through(proxy_client, chunked):
    answer = proxy_client.post("/new", content=padded(MAX_BODY_BYTES, chunked))
    assert answer.json() == hornref.new(NEW)


@pytest.mark.parametrize("chunked", [False, True])
def test_one_byte_more_is_refused_in_the_services_own_words(client, chunked):
    with nginx({}) as proxy, proxy.client() as without_replicas:
        answer = without_replicas.post("/new", content=padded(MAX_BODY_BYTES + 1, chunked))
    services_own = client.post("/new", data=padded(MAX_BODY_BYTES + 1, chunked=False))
    assert problem_of(answer, 413) == services_own.json


def test_an_answer_of_megabytes_arrives_whole(proxy_client):
    players = [f"player {seat}".ljust(64, ".") for seat in range(10)]
    options = {"rounds": 100, "row_choice": "cheapest"}
    state = hornref.new({**NEW, "players": players, "options": options})["state"]
    turn = [{"type": "timeout", "player": player} for player in players]
    request = {"state": state, "actions": turn * (MAX_ACTIONS_WITH_VIEWS // 10), "views": True}
    answer = proxy_client.post("/resolve", json=request)
    assert len(answer.content) > 2**21
    assert answer.json() == hornref.resolve(request)


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/"), ("GET", "/docs"), ("GET", "/nothing"), ("GET", "/new"), ("POST", "/resolve")],
)
def test_the_services_pages_and_refusals_pass_unchanged(proxy_client, client, method, path):
    answer, direct = proxy_client.request(method, path), client.open(path, method=method)
    assert (answer.status_code, answer.content) == (direct.status_code, direct.data)
    for header in ("Content-Type", "Location", "Allow"):
        assert answer.headers.get(header) == direct.headers.get(header)


@pytest.mark.parametrize(
    "target",
    ["/metrics", "/metrics?name=x", "//metrics", "/%6detrics", "/docs/../metrics", "/metrics/"],
)
def test_metrics_are_not_public(proxy, referee, target):
    assert "hornref_requests" in httpx.get(f"{referee.url}/metrics", trust_env=False).text
    problem_of(send_raw(proxy, f"GET {target} HTTP/1.1\r\nHost: here\r\n\r\n"), 404)


@pytest.mark.parametrize(
    ("status", "head"),
    [
        pytest.param(400, "GET /a b HTTP/1.1", id="a broken request line"),
        pytest.param(400, "GET / HTTP/1.1\r\nCookie: " + "x" * 9000, id="a long header"),
        pytest.param(400, "POST /new HTTP/1.1\r\nContent-Length: many", id="no length"),
        pytest.param(400, "POST /new HTTP/1.1\r\nTransfer-Encoding: chunked", id="broken chunks"),
        pytest.param(404, "GET /.problem HTTP/1.1", id="the internal page"),
        pytest.param(405, "TRACE / HTTP/1.1", id="trace"),
        pytest.param(414, f"GET /{'x' * 9000} HTTP/1.1", id="a long path"),
        pytest.param(501, "POST /new HTTP/1.1\r\nTransfer-Encoding: gzip", id="an encoding"),
        pytest.param(505, "GET / HTTP/3.0", id="a version"),
    ],
)
def test_bad_http_is_refused_with_a_problem(proxy, status, head):
    answer = send_raw(proxy, f"{head}\r\nHost: here\r\n\r\nnot a chunk\r\n")
    problem = problem_of(answer, status)
    assert problem["title"] in HTTPStatus(status).phrase.replace("Request-", "")
    assert ("Allow" in answer.headers) == (status == 405)


def test_with_no_replica_left_the_answer_is_a_problem():
    with nginx({}) as proxy, proxy.client() as client:
        answer = client.post("/new?secret", json=NEW, headers={"X-Request-Id": "from-the-host"})
        assert problem_of(answer, 502)["title"] == "Bad Gateway"
        assert answer.headers["Retry-After"] == "1"
        lines = wait_until(lambda: [x for x in proxy.log.splitlines() if x[0] == "{"], "the log")
    assert [json.loads(line)["request_id"] for line in lines] == ["from-the-host"]
    assert "secret" not in lines[0]


@pytest.mark.slow
def test_replicas_that_never_answer_are_given_up_on():
    quickly = {"proxy_read_timeout 15s": "proxy_read_timeout 100ms"}
    with socket.create_server(("127.0.0.1", 0)) as silent:
        replicas = dict.fromkeys(["referee-1", "referee-2"], silent.getsockname()[1])
        with nginx(replicas, changes=quickly) as proxy, proxy.client() as client:
            assert problem_of(client.post("/new", json=NEW), 504)["title"] == "Gateway Timeout"


@pytest.mark.slow
def test_a_client_that_stalls_is_cut_off(replicas):
    quickly = {
        "client_header_timeout 10s": "client_header_timeout 200ms",
        "client_body_timeout 20s": "client_body_timeout 200ms",
    }
    with nginx(replicas, changes=quickly) as proxy:
        for start in (b"POST /ne", b"POST /new HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{"):
            with connect(proxy) as connection:
                connection.settimeout(30)  # less than the default that nginx would fall back on
                connection.sendall(start)
                assert connection.recv(100) == b""


def test_past_the_rate_an_address_is_told_to_wait(replicas):
    lower = {"rate=10000r/s": "rate=1r/m", "burst=20000": "burst=4"}
    with nginx(replicas, changes=lower) as proxy, proxy.client() as client:
        assert [client.get("/games").status_code for _ in range(5)] == [200] * 5
        answer = client.get("/games", headers={"X-Forwarded-For": "127.0.0.9"})
    assert problem_of(answer, 429)["title"] == "Too Many Requests"
    assert answer.headers["Retry-After"] == "1"


def test_too_many_requests_at_once_are_refused_alike(replicas):
    lower = {"limit_conn referee_connections 2000": "limit_conn referee_connections 1"}
    with nginx(replicas, changes=lower) as proxy, proxy.client() as client, connect(proxy) as first:
        first.sendall(b"POST /new HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n")
        first.sendall(b"Expect: 100-continue\r\n\r\n")
        assert first.recv(100).startswith(b"HTTP/1.1 100")
        problem_of(client.get("/games"), 429)


@pytest.mark.parametrize("length", ["Content-Length: 100000", "Transfer-Encoding: chunked"])
def test_unfinished_large_bodies_are_limited_and_hold_up_no_small_one(replicas, length):
    lower = {"limit_conn large_bodies 64": "limit_conn large_bodies 1"}
    with nginx(replicas, changes=lower) as proxy, proxy.client() as client, connect(proxy) as first:
        head = f"POST /new HTTP/1.1\r\nHost: a\r\n{length}\r\nExpect: 100-continue\r\n\r\n"
        first.sendall(head.encode())
        assert first.recv(100).startswith(b"HTTP/1.1 100")
        problem_of(client.post("/new", content=padded(100_000, chunked=False)), 429)
        assert client.post("/new", content=padded(99_999, chunked=False)).status_code == 200
        assert client.get("/games").status_code == 200


def test_the_table_waits_until_nginx_has_given_up_on_a_replica_that_hangs():
    patience = re.search(r"proxy_read_timeout (\d+)s", (DEPLOY / "nginx/http.conf").read_text())
    assert int(patience[1]) < referees._SECONDS_FOR_AN_ANSWER


def test_a_request_keeps_its_id_or_gets_one(proxy_client, referee):
    proxy_client.get("/games", headers={"X-Request-Id": "from-the-host"})
    wait_until(lambda: "from-the-host" in referee.log, "the service's log line")
    for path in ("/games", "/metrics"):
        answer = proxy_client.get(path, headers={"X-Request-Id": "<not fit for a log>"})
        assert answer.headers["X-Request-Id"].isalnum()
