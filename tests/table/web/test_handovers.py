"""A seat reaches another browser only by its player's link or the others' consent, and openly."""

import secrets
import sqlite3
from contextlib import closing
from unittest.mock import ANY

import pytest

from tests.table.people import gather, onlooker, open_table, play_out

pytestmark = pytest.mark.slow

BY_LINK = {"number": ANY, "player": "Ann", "way": "link", "by": None, "is_you": False}


def make_link(person):
    link = {"secret": secrets.token_urlsafe(32)}
    person.do("link", link)
    return link


def knock(server, game, name):
    stranger = onlooker(server, game)
    stranger.do("knock", {"name": name})
    (own,) = stranger.snapshot()["knocks"]
    return stranger, own


def test_a_link_works_once_and_both_browsers_hold_the_seat(table):
    ann, bob = gather(table, "Ann", "Bob")
    link, phone, thief = make_link(ann), onlooker(table, ann.game), onlooker(table, ann.game)
    for browser in (ann, phone, phone):
        browser.do("claim", link)
    assert thief.attempt("claim", link).status_code == 403
    assert thief.view()["hand"] == []

    assert phone.move()["card"] == ann.view()["chosen_card"]
    assert [game["id"] for game in phone.my_games()] == [ann.game]
    for browser in (ann, bob, phone):
        assert browser.snapshot()["handovers"] == [{**BY_LINK, "is_you": browser is phone}]
    phone.do("leave")
    assert [game["farewell"]["reason"] for game in ann.my_games()] == ["left"]
    assert phone.my_games() == []
    for browser in (ann, bob):
        assert browser.snapshot()["handovers"] == [BY_LINK]


def test_a_link_outlives_the_next_and_is_of_no_use_to_another_player(table):
    ann, bob = gather(table, "Ann", "Bob")
    old, new, phone = make_link(ann), make_link(ann), onlooker(table, ann.game)
    assert bob.attempt("claim", new).status_code == 409
    assert phone.attempt("link", old).status_code == 403
    assert new["secret"] not in ann.get().text
    phone.do("claim", old)
    assert (phone.snapshot()["you"], bob.snapshot()["you"]) == ("Ann", "Bob")


@pytest.mark.slow
def test_a_link_is_not_stored_and_stops_working_after_an_hour(db):
    with open_table(db) as server, closing(sqlite3.connect(db)) as connection:
        ann, _ = gather(server, "Ann", "Bob")
        link, until = make_link(ann), "$.seats[0].links[0].until"
        assert link["secret"] not in "".join(connection.iterdump())
        with connection:
            earlier = f"json_extract(document, '{until}') - 3600"
            connection.execute(
                f"UPDATE games SET document = json_set(document, '{until}', {earlier})"
            )
        assert onlooker(server, ann.game).attempt("claim", link).status_code == 403


def test_the_others_can_let_a_player_back_in(table):
    ann, bob = gather(table, "Ann", "Bob")
    (lost, own), (impostor, other) = knock(table, ann.game, "Ann"), knock(table, ann.game, "Ann")
    assert bob.snapshot()["knocks"] == [own, other]
    assert onlooker(table, ann.game).snapshot()["knocks"] == []
    assert lost.attempt("door", {**own, "let_in": True}).status_code == 403
    assert lost.view()["hand"] == []

    bob.do("door", {**own, "let_in": True})
    assert lost.view() == ann.view()
    assert ann.snapshot()["handovers"] == [{**BY_LINK, "way": "knock", "by": "Bob"}]
    assert bob.attempt("door", {**other, "let_in": True}).status_code == 409
    assert impostor.snapshot()["you"] is None


def test_nobody_is_let_in_to_a_seat_that_is_connected_or_a_bots_or_after_a_refusal(table):
    ann, bob = gather(table, "Ann", "Bob", bots=["random"])
    stranger, own = knock(table, ann.game, "Ann")
    assert stranger.attempt("knock", {"name": ann.names()[-1]}).status_code == 409
    assert bob.attempt("knock", {"name": "Ann"}).status_code == 409
    with ann.listening():
        assert bob.attempt("door", {**own, "let_in": True}).status_code == 409
        assert onlooker(table, ann.game).attempt("knock", {"name": "Ann"}).status_code == 409
    bob.do("door", {**own, "let_in": False})
    assert (stranger.snapshot()["knocks"], stranger.snapshot()["you"]) == ([], None)


def test_a_request_for_a_seat_goes_when_the_seat_is_given_up(table):
    ann, _, _ = gather(table, "Ann", "Bob", "Cy")
    stranger, _ = knock(table, ann.game, "Ann")
    ann.do("leave")
    assert stranger.snapshot()["knocks"] == []


def finished_game_with_a_laptop(table):
    ann, bob = gather(table, "Ann", "Bob", game="hornochsen")
    laptop = onlooker(table, ann.game)
    laptop.do("claim", make_link(bob))
    play_out([ann, bob])
    return ann, bob, laptop


def test_a_device_that_was_taken_off_cannot_come_back_through_an_earlier_game(table):
    ann, bob, laptop = finished_game_with_a_laptop(table)
    first = bob.game
    bob.game = bob.do("rematch")["id"]
    (handover,) = bob.snapshot()["handovers"]
    bob.do("unlink", {"device": handover["number"]})
    assert laptop.attempt("rematch").status_code == 403
    bob.do("leave")
    bob.game = first
    bob.game = bob.do("rematch")["id"]
    assert (bob.game, bob.snapshot()["handovers"]) == (ann.do("rematch")["id"], [])


def test_rematch_leads_to_the_seat_that_the_players_other_device_took_by_the_link(table):
    ann, bob, laptop = finished_game_with_a_laptop(table)
    ann.game = ann.do("rematch")["id"]
    bob.join(ann.game)
    laptop.game = laptop.do("rematch")["id"]
    assert laptop.snapshot()["you"] == "Bob"
    assert [handover["way"] for handover in ann.snapshot()["handovers"]] == ["rematch"]
