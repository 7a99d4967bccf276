"""A browser learns its player's view and no more, and acts for that player alone."""

import json
from contextlib import ExitStack

import httpx
import pytest

import hornref
from tests.support.playing import without_text
from tests.support.programs import wait_until
from tests.table.people import Person, gather, open_table, play_out

SNAPSHOT_KEYS = {"id", "version", "status", "listing", "options", "clock", "seats", "owner", "you"}
SNAPSHOT_KEYS |= {"view", "last_turn", "seconds_left", "rematch", "absent", "notices", "pace"}
SNAPSHOT_KEYS |= {"away", "overdue", "asked", "stand_ins", "missed", "handovers", "knocks"}
SNAPSHOT_KEYS |= {"devices", "farewell", "has_hints", "fixture", "forfeits"}


def until_the_end(messages):
    for _, snapshot in messages:
        yield snapshot
        if snapshot["status"] == "over":
            return


def test_every_push_is_the_referees_view_for_that_player_and_nothing_more(table):
    ann, bob = gather(table, "Ann", "Bob", bots=["random"], game="hornochsen", start=False)
    watcher = Person(table, None)
    watcher.game = ann.game
    with ExitStack() as stack:
        streams = {p.name: stack.enter_context(p.listening()) for p in (ann, bob, watcher)}
        for messages in streams.values():
            assert next(messages)[1]["view"] is None
        ann.do("start")
        play_out([ann, bob])
        pushed = {name: list(until_the_end(messages)) for name, messages in streams.items()}

    record = ann.get("/record").json()
    resolutions = [hornref.new({**record["setup"], "views": True, "language": "en"})]
    for action in record["actions"]:
        request = {"state": resolutions[-1]["state"], "actions": [action], "views": True}
        resolutions.append(hornref.resolve({**request, "language": "en"}))
    for name, snapshots in pushed.items():
        views = [r["views"][name] if name else r["spectator_view"] for r in resolutions]
        drawn = [{key: view[key] for key in view.keys() - {"text"}} for view in views]
        assert [snapshot["view"] for snapshot in snapshots] == drawn
        public_so_far = []
        for snapshot, resolution in zip(snapshots, resolutions, strict=True):
            public_so_far += without_text(resolution["spectator_view"]["events"])
            assert snapshot.keys() == SNAPSHOT_KEYS
            assert all(event in public_so_far for event in snapshot["last_turn"])
            assert all(seat.keys() == {"name", "bot"} for seat in snapshot["seats"])
        assert record["setup"]["seed"] not in json.dumps(snapshots)


def test_only_the_player_hears_that_the_clock_chose_their_card(table):
    ann, bob = gather(table, "Ann", "Bob", clock=1, start=False)
    with ann.listening() as for_ann, bob.listening() as for_bob:
        next(for_ann), next(for_bob)
        ann.do("start")
        for person, messages in [(ann, for_ann), (bob, for_bob)]:
            next(messages)
            events = next(messages)[1]["view"]["events"]
            assert [e["player"] for e in events if e["type"] == "timed_out"] == [person.name]
    ann.do("leave")


def test_the_record_waits_until_the_game_is_over(table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    assert ann.get("/record").status_code == 409
    ann.do("start")
    assert ann.get("/record").status_code == 409
    bob.do("leave")
    assert ann.get("/record").status_code == 200


def test_nobody_moves_for_another_player_or_a_bot(table):
    ann, bob = gather(table, "Ann", "Bob", bots=["random"])
    bot = ann.names()[-1]
    wait_until(lambda: bot not in ann.view()["awaiting"], "the bot's move")
    unknown_player = Person(table, "Bob")
    unknown_player.game = ann.game
    before, action = bob.snapshot(), bob.view()["legal_actions"][0]
    for sender, player in [(ann, "Bob"), (ann, bot), (unknown_player, "Bob")]:
        assert sender.attempt("moves", {**action, "player": player}).status_code == 403
    assert bob.snapshot() == before


@pytest.mark.parametrize(
    "action",
    [
        {"type": "timeout", "player": "Ann", "step": 1},
        {"type": "timeout", "player": "Bob", "step": 1},
        {"type": "resign", "player": "Bob"},
        {"type": "deal_cards", "hands": {}, "rows": []},
        {"type": "play", "player": "Ann", "card": 1},
    ],
    ids=["own time-out", "time-out", "resignation", "deal", "no step"],
)
def test_a_browser_cannot_send_what_no_view_offers(table, action):
    ann, _ = gather(table, "Ann", "Bob")
    before = ann.snapshot()
    assert ann.attempt("moves", action).status_code == 400
    assert ann.snapshot() == before


def test_the_secret_is_in_no_answer_no_log_and_not_in_the_database(db):
    with open_table(db) as server:
        ann, bob = gather(server, "Ann", "Bob")
        ann.attempt("moves", {"type": "nonsense"})
        bob.do("leave")
        answers = [ann.get(), ann.get("/record"), ann.http.get("/api/games")]
        stored = b"".join(path.read_bytes() for path in db.parent.iterdir())
        assert b"Ann" in stored
        assert ann.secret.encode() not in stored
        assert all(ann.secret not in text for text in [server.log, *(a.text for a in answers)])
    assert len(ann.secret) == 43
    assert ann.secret != bob.secret
    assert db.stat().st_mode & 0o077 == 0


def test_the_cookie_is_kept_from_scripts_and_other_sites(table):
    cookie = Person(table, "Ann").http.get("/api/hello").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie


def test_a_guessable_cookie_holds_no_seat(table):
    response = Person(table, "Ann", cookie="1").http.post("/api/games", json={"name": "Ann"})
    assert response.status_code == 403


@pytest.mark.parametrize(
    "headers",
    [{}, *({"X-Hornref-Table": "1", "Sec-Fetch-Site": s} for s in ("cross-site", "same-site"))],
)
def test_a_request_that_another_site_could_make_is_refused(table, headers):
    ann, _ = gather(table, "Ann", "Bob")
    del ann.http.headers["X-Hornref-Table"]
    assert ann.http.post(f"/api/games/{ann.game}/leave", headers=headers).status_code == 403
    assert ann.view()["resigned"] == []


@pytest.mark.parametrize("path", ["/", "/g/abc", "/static/main.js", "/api/hello", "/nothing"])
def test_every_answer_carries_a_strict_policy(table, path):
    headers = httpx.get(table.url + path, trust_env=False).headers
    rules = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert rules["default-src"] == rules["frame-ancestors"] == "'none'"
    assert set(rules.values()) == {"'none'", "'self'"}
    assert headers["X-Content-Type-Options"] == "nosniff"
