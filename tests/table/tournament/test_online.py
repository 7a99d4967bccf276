"""A tournament's online tables: reserved seats, bots for the absent, and results by themselves."""

import sqlite3
from contextlib import closing

import pytest

import hornref
from tests.table.people import open_table, play_out
from tests.table.tournament.hall import NAMES, Organiser, where

pytestmark = pytest.mark.slow


def at_one_table(server, count, phones=None, **setup):
    desk = Organiser(server, NAMES[:count], online=True, **setup)
    people = list(desk.phones(NAMES[: phones or count]).values())
    (seated,) = desk.begin_heat()
    return desk, seated, people


def test_the_result_arrives_with_its_record_and_nobody_gets_a_hint(table):
    desk, seated, people = at_one_table(table, 2, options={"both_ends": True})
    for person in people:
        person.play()
    ann, bob = people
    assert (ann.game, ann.view()["options"]["both_ends"]) == (bob.game, True)
    assert ann.report({"Ann": 0, "Bob": 9}).status_code == 409
    for verb, body in [("leave", {}), ("link", {"secret": "s" * 43})]:
        assert ann.attempt(verb, body).status_code == 409
    play_out(people)
    lines = desk.wait_for_status(seated, "confirmed")["lines"]
    assert {line["player"]: line["score"] for line in lines} == ann.view()["scores"]
    assert ann.attempt("rematch").status_code == 409
    record = desk.fetch("record").json()
    assert record["actions"][-1]["record"] == ann.get("/record").json()
    assert hornref.verify_tournament(record)["valid"]


def test_someone_alone_with_a_rehearsals_bots_gets_no_hint(table):
    desk = Organiser(table, rehearse=True, online=True)
    ann = desk.phone("Ann")
    desk.begin_heat()
    ann.play()
    assert (ann.snapshot()["has_hints"], ann.get("/hint").status_code) == (False, 403)


def test_whoever_never_comes_is_played_by_a_bot_and_forfeits_until_the_desk_overrules(impatient):
    desk, seated, (ann, bob) = at_one_table(impatient, 3, phones=2)
    ann.play()
    ann.move()
    ann.wait_until("stand_ins", [name for name in seated["players"] if name != "Ann"])
    bob.play()
    with ann.listening(), bob.listening():
        bob.do("back")
        play_out([ann, bob])
    lines = desk.wait_for_status(seated, "confirmed")["lines"]
    assert [line["player"] for line in lines if line["forfeit"]] == ["Cy"] == [lines[-1]["player"]]
    scores = {line["player"]: line["score"] for line in lines}
    desk.tell("result", **where(seated), result={"scores": scores, "forfeits": []})
    assert not any(line["forfeit"] for line in ann.table()["lines"])


def test_a_result_that_the_desk_entered_by_mistake_loses_no_game(table):
    desk, seated, people = at_one_table(table, 2)
    for person in people:
        person.play()
    desk.settle()
    assert people[0].snapshot()["fixture"]["counts"] is False
    play_out(people)
    desk.tell("result", **where(seated), result=None)
    lines = desk.wait_for_status(seated, "confirmed")["lines"]
    assert {line["player"]: line["score"] for line in lines} == people[0].view()["scores"]

    desk.tell("result", **where(seated), result=None)
    people[0].play()
    assert people[0].game != people[1].game


def test_a_game_that_has_begun_fixes_its_players_until_the_table_takes_real_cards(table):
    desk, seated, (ann, _) = at_one_table(table, 2)
    desk.tell("add", names="Cy\nDee")
    desk.tell("move", heat=1, player="Cy", table=1)
    ann.play()
    assert ann.names() == [*seated["players"], "Cy"]
    assert desk.ask("move", heat=1, player="Dee", table=1).status_code == 409
    desk.tell("switch", **where(seated), online=False)
    assert (ann.get().status_code, ann.ask("play", **where(seated)).status_code) == (404, 409)
    desk.tell("move", heat=1, player="Dee", table=1)


def test_a_game_that_ended_just_before_a_kill_counts_after_it(db):
    with open_table(db) as first:
        desk, seated, people = at_one_table(first, 2)
        for person in people:
            person.play()
        # The running table does not look for this game now, as if it had no time left to.
        with closing(sqlite3.connect(db)) as connection:
            with connection:
                awaited = connection.execute("DELETE FROM awaited_games RETURNING *").fetchall()
            play_out(people)
            assert desk.heat()["tables"][0]["status"] == "open"
            first.kill()
            with connection:
                connection.executemany("INSERT INTO awaited_games VALUES (?, ?)", awaited)
    with open_table(db, port=first.port):
        desk.wait_for_status(seated, "confirmed")


def test_a_tournaments_games_are_not_limited_by_the_hour(db):
    with open_table(db, "--games-per-hour", 1) as server:
        desk = Organiser(server, NAMES[:6], online=True, table_size=2)
        people = desk.phones(NAMES[:6]).values()
        desk.begin_heat()
        for person in people:
            person.play()
        assert len({person.game for person in people}) == 3
        again = desk.http.post("/api/tournaments", json={"game": "haudegen", "table_size": 2})
        assert again.status_code == 429
