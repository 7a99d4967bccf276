import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from werkzeug.exceptions import TooManyRequests

from hornref.table.live.streams import MAX_PER_BROWSER
from hornref.table.web.addresses import household
from hornref.table.web.rate_limit import RateLimit
from tests.support.programs import DEADLINE, running, wait_until
from tests.table.people import Person, gather, open_table


def create(person, **headers):
    return person.http.post("/api/games", json={"name": "Ann"}, headers=headers)


def test_new_games_are_limited_by_address_whatever_the_cookie_or_headers_say(db):
    with running("table", "--db", db, "--games-per-hour", 2) as server:
        answers = [
            create(Person(server, "Ann"), **{"X-Forwarded-For": f"203.0.113.{number}"})
            for number in range(3)
        ]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 3600


def test_behind_a_proxy_the_address_and_scheme_are_those_that_the_proxy_saw(db):
    with running("table", "--db", db, "--games-per-hour", 1, "--trusted-proxies", 1) as server:
        ann = Person(server, "Ann")
        chains = ["203.0.113.1", "203.0.113.2", "203.0.113.9, 203.0.113.1"]
        statuses = [create(ann, **{"X-Forwarded-For": chain}).status_code for chain in chains]
        hello = ann.http.get("/api/hello", headers={"X-Forwarded-Proto": "https"})
    assert statuses == [200, 200, 429]
    assert "; Secure" in hello.headers["Set-Cookie"]


def test_a_game_stops_counting_after_an_hour():
    limit = RateLimit(2)
    limit.count("a", now=0)
    limit.count("a", now=1000)
    with pytest.raises(TooManyRequests, match="in 10 minutes"):
        limit.count("a", now=3000)
    limit.count("a", now=3600)
    with pytest.raises(TooManyRequests):
        limit.count("a", now=3601)


def test_one_ipv6_network_is_one_sender():
    assert household("2001:db8::1") == household("2001:db8::ffff:2") != household("2001:db8:1::1")
    assert household("::ffff:203.0.113.1") == household("203.0.113.1") != household("203.0.113.2")


@pytest.mark.slow
def test_an_idle_game_is_deleted_with_all_that_belongs_to_it(db):
    with open_table(db) as server:
        (old,) = gather(server, "Ann", bots=["random"])
        old.move()
        (recent,) = gather(server, "Bob", start=False)
    with closing(sqlite3.connect(db)) as connection:
        with connection:
            for person, days in [(old, 7.1), (recent, 6.9)]:
                age = "UPDATE games SET changed_at = changed_at - ? WHERE id = ?"
                connection.execute(age, [days * 86400, person.game])
            # Or the bot's next move would make the game a recent one.
            connection.execute("UPDATE games SET status = 'over' WHERE id = ?", [old.game])
        with open_table(db, "--keep-days", 7, port=server.port):
            wait_until(lambda: old.get().status_code == 404, "the old game to go")
            assert recent.get().status_code == 200
            assert recent.http.get("/api/hello").json()["keep_days"] == 7
        for part, games in [("seats", [(recent.game,)]), ("actions", []), ("bot_events", [])]:
            assert connection.execute(f"SELECT game FROM {part}").fetchall() == games


@pytest.mark.slow
def test_a_browsers_oldest_stream_is_closed_when_it_opens_one_too_many(table):
    (ann,) = gather(table, "Ann", start=False)
    with ExitStack() as stack:
        oldest, *others = (stack.enter_context(ann.listening()) for _ in range(MAX_PER_BROWSER + 1))
        assert [event for event, _ in oldest] == ["snapshot", "paused"]
        ann.do("bots")
        for messages in others:
            assert [len(next(messages)[1]["seats"]) for _ in range(2)] == [1, 2]


def test_reloading_one_tab_does_not_pause_another(table):
    (ann,) = gather(table, "Ann", start=False)
    with ann.listening() as first:
        for _ in range(2 * MAX_PER_BROWSER):
            with ann.listening() as reloaded:
                next(reloaded)
        ann.do("bots")
        assert [next(first)[0] for _ in range(2)] == ["snapshot", "snapshot"]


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
        ("GET /", "Range: bytes=999999-\r\n\r\n", 416),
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
