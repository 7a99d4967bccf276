import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.programs import DEADLINE
from tests.table.people import Person, gather

KEYS = ["name", "game", "options", "clock", "bot", "type", "player", "step", "card", "row", "link"]
VERBS = ["join", "bots", "remove", "moves", "replace", "claim", "knock", "door", "rematch"]
WORDS = ["Ann", "play", "choose_row", "draft", "haudegen", "random", "rounds", "max_score"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
    | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=4,
)  # fmt: skip


@pytest.fixture(scope="module")
def seated(table):
    return [gather(table, "Ann", "Bob", start=start)[0] for start in (False, True)]


@settings(max_examples=40)
@given(
    body=st.one_of(
        VALUES,
        st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3),
        st.fixed_dictionaries({"name": st.text()}, optional={"options": VALUES, "game": VALUES}),
        st.fixed_dictionaries({"link": st.text(max_size=300)}),
        st.fixed_dictionaries(
            {"type": st.sampled_from(WORDS), "player": st.just("Ann"), "step": st.integers(0, 3)},
            optional={"card": st.integers(), "row": st.integers()},
        ),
    )
)
def test_no_body_causes_a_server_error(seated, body):
    for ann in seated:
        paths = [f"/api/games/{ann.game}/{verb}" for verb in VERBS]
        for path in ["/api/games", "/api/qr", "/api/push", *paths]:
            assert ann.http.post(path, json=body).status_code < 500


@pytest.mark.parametrize(
    ("target", "rest", "status"),
    [
        ("POST /api/games", "Content-Length: 1\r\n\r\n{", 400),
        ("POST /api/games", "Content-Length: 2\r\n\r\n\xff\xfe", 400),
        ("POST /api/games", 'Content-Length: 17\r\n\r\n{"name":"\\ud800"}', 400),
        ("POST /api/games", "Content-Length: 4000\r\n\r\n" + "[" * 4000, 413),
        ("POST /api/games", "Content-Length: 5000\r\n\r\n" + " " * 5000, 413),
        ("POST /api/games", "Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400),
        (
            "POST /api/games",
            f"Transfer-Encoding: chunked\r\n\r\n2000\r\n{' ' * 8192}\r\n0\r\n\r\n",
            413,
        ),
        ("POST /api/games/%00%ff/start", "\r\n", 404),
        ("GET /api/games/%ed%a0%80/record", "\r\n", 404),
        ("HEAD /api/games/none/events", "\r\n", 200),
        ("GET /static/%00", "\r\n", 404),
        ("GET /static/../app.py", "\r\n", 404),
        (f"GET /static/{'a' * 3000}", "\r\n", 404),
        ("GET /static/main.js", "Range: bytes=999999-\r\n\r\n", 416),
        ("DELETE /api/games", "\r\n", 405),
    ],
    ids=lambda value: ascii(value)[:32],
)
def test_a_broken_request_gets_a_status_that_says_so(table, target, rest, status):
    head = f"Host: table\r\nX-Hornref-Table: 1\r\nCookie: hornref_seat={'a' * 43}\r\n"
    with socket.create_connection(("127.0.0.1", table.port), DEADLINE) as connection:
        connection.sendall(f"{target} HTTP/1.1\r\n{head}{rest}".encode("latin-1"))
        assert int(connection.recv(12).split()[1]) == status


@pytest.mark.parametrize("path", ["/", "/service-worker.js", "/static/icon.svg"])
def test_a_date_that_cannot_be_is_ignored(table, path):
    headers = {"If-Modified-Since": "Mon, 01 Jan 99999999999 00:00:00 GMT"}
    assert Person(table, "Ann").http.get(path, headers=headers).status_code == 200


def test_a_body_that_is_too_large_is_told_the_limit(table):
    response = Person(table, "Ann").http.post("/api/games", json={"name": "a" * 5000})
    assert response.json()["detail"] == "The body is larger than 4096 bytes."
