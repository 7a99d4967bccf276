import pytest

from hornref.table.game.refusal import Refusal
from hornref.table.web.addresses import rate_limit_key
from hornref.table.web.rate_limit import RateLimit
from tests.support.programs import running
from tests.table.people import Person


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
    with pytest.raises(Refusal, match="in 10 min"):
        limit.count("a", now=3000)
    limit.count("a", now=3600)
    with pytest.raises(Refusal):
        limit.count("a", now=3601)


def test_one_ipv6_network_is_one_sender():
    assert (
        rate_limit_key("2001:db8::1")
        == rate_limit_key("2001:db8::ffff:2")
        != rate_limit_key("2001:db8:1::1")
    )
    assert (
        rate_limit_key("::ffff:203.0.113.1")
        == rate_limit_key("203.0.113.1")
        != rate_limit_key("203.0.113.2")
    )
