"""Hints are for whoever is alone with bots, and for nobody else."""

import pytest

import hornref
from hornref.referee.bots import extend_history
from tests.support.programs import wait_until
from tests.table.people import gather, onlooker, play_out, stand_in_for

pytestmark = pytest.mark.slow


def is_refused(person):
    response = person.get("/hint")
    return response.status_code == 403 and "alone with bots" in response.json()["text"]


def wait_for_the_bots(person):
    wait_until(lambda: person.view()["awaiting"] == [person.name], "the bots' moves")


def test_a_hint_is_the_referees_analysis_of_what_the_player_has_seen(table):
    (ann,) = gather(table, "Ann", bots=["greedy", "random"], game="hornochsen")
    for _ in range(3):
        wait_for_the_bots(ann)
        ann.move(-1)
    wait_for_the_bots(ann)
    view = ann.view()
    hint = ann.http.get(f"/api/games/{ann.game}/hint", headers={"Accept-Language": "de"}).json()

    play_out([ann])
    history = []
    for frame in hornref.replay({**ann.get("/record").json(), "views": True})["frames"]:
        if frame["state"]["step"] <= view["step"]:
            extend_history(history, frame["views"]["Ann"]["events"])
    analysis = hornref.analyse({"view": view, "history": history, "language": "de"})
    assert hint == {"step": view["step"], **analysis}


def test_there_is_no_hint_with_another_person_until_they_have_left(table):
    ann, bob = gather(table, "Ann", "Bob", bots=["greedy"])
    assert is_refused(ann)
    assert is_refused(bob)
    bob.do("leave", {"status": "playing"})
    assert is_refused(bob)
    assert len(ann.get("/hint").json()["moves"]) == 10


def test_a_person_for_whom_a_bot_stands_in_still_counts(impatient):
    ann, bob = gather(impatient, "Ann", "Bob")
    stand_in_for(ann, "Bob")
    ann.wait_until("stand_ins", ["Bob"])
    assert is_refused(ann)
    assert is_refused(bob)


def test_there_is_no_hint_in_a_lobby_for_a_spectator_or_after_the_end(table):
    (ann,) = gather(table, "Ann", bots=["random"], start=False, game="hornochsen")
    assert is_refused(ann)
    ann.do("start")
    assert ann.get("/hint").status_code == 200
    watcher = onlooker(table, ann.game)
    assert is_refused(watcher)
    watcher.http.cookies.clear()
    assert is_refused(watcher)
    play_out([ann])
    assert is_refused(ann)
