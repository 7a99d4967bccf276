from concurrent.futures import ThreadPoolExecutor

import pytest

from hornref.referee.play import games
from hornref.referee.records import verify
from tests.table.people import Person, gather, play_out


def test_a_new_game_is_haudegen_with_the_referees_defaults(table):
    (ann,) = gather(table, "Ann", start=False)
    haudegen = next(game for game in games()["games"] if game["id"] == "haudegen")
    snapshot = ann.snapshot()
    assert (snapshot["listing"]["id"], snapshot["options"]) == ("haudegen", haudegen["options"])
    assert snapshot["listing"]["heads"]["55"] == 7
    assert (snapshot["status"], snapshot["you"], snapshot["clock"]) == ("lobby", "Ann", None)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game": "rhino_hero"}, "does not offer"),
        ({"options": {"max_score": 1001}}, "0 to 1000"),
        ({"options": {"draft": True}}, "tactics"),
        ({"clock": 0}, "/clock"),
        ({"seed": "mine"}, "not a known key"),
        ({"name": " \u200b\u3164 "}, "Type a name"),
        ({"name": "x" * 41}, "40 characters"),
        ({"name": "a\x00b"}, "control characters"),
    ],
)
def test_a_game_that_cannot_be_is_refused_with_the_cause(table, settings, cause):
    ann = Person(table, "Ann")
    response = ann.http.post("/api/games", json={"name": "Ann", **settings})
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert ann.my_games() == []


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary\u00a0 Ann \n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn", "Ann"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("'); DROP TABLE games; --", "'); DROP TABLE games; --"),
    ],
)
def test_a_name_is_kept_as_it_was_meant(table, typed, kept):
    (person,) = gather(table, typed, bots=["random"])
    assert person.view()["player"] == kept


@pytest.mark.parametrize("name", ["Ann", "ANN ", "\uff21nn", "A\u200bnn"])
def test_nobody_can_take_a_name_that_reads_like_anothers(table, name):
    ann, twin = gather(table, "Ann", start=False)[0], Person(table, name)
    twin.game = ann.game
    assert twin.attempt("join", {"name": name}).status_code == 409
    assert ann.names() == ["Ann"]


def test_joining_twice_takes_one_seat(table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    bob.join(ann.game)
    assert ann.names() == ["Ann", "Bob"]


def test_simultaneous_joins_fill_ten_seats_and_no_more(table):
    (ann,) = gather(table, "Ann", start=False)
    guests = [Person(table, f"Guest {number}") for number in range(14)]

    def join(guest):
        guest.game = ann.game
        return guest.attempt("join", {"name": guest.name}).status_code

    with ThreadPoolExecutor(len(guests)) as pool:
        assert sorted(pool.map(join, guests)) == [200] * 9 + [409] * 5
    assert len(ann.names()) == 10
    assert ann.attempt("bots").status_code == 409


def test_a_bot_gets_a_name_and_an_initial_that_nobody_has(table):
    (bruno,) = gather(table, "bruno", bots=["random"] * 9, start=False)
    assert len({name[0].upper() for name in bruno.names()}) == 10


def test_only_the_owner_arranges_the_seats_and_starts(table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    for verb, body in [("start", {}), ("bots", {}), ("remove", {"name": "Ann"})]:
        assert bob.attempt(verb, body).status_code == 403
    ann.do("remove", {"name": "Bob"})
    (line,) = bob.my_games()
    assert line["farewell"] == bob.snapshot()["farewell"] == {"reason": "removed", "player": "Bob"}
    bob.do("dismiss")
    assert (ann.names(), bob.my_games()) == (["Ann"], [])
    assert "It takes 2" in ann.attempt("start").json()["detail"]


def test_starting_twice_deals_once(table):
    ann, _ = gather(table, "Ann", "Bob")
    view = ann.view()
    ann.do("start")
    assert ann.view() == view


def test_the_seats_are_fixed_once_the_game_has_begun_and_a_latecomer_watches(table):
    ann, _ = gather(table, "Ann", "Bob")
    late = Person(table, "Cy")
    late.game = ann.game
    assert late.attempt("join", {"name": "Cy"}).status_code == 409
    assert ann.attempt("remove", {"name": "Bob"}).status_code == 409
    assert late.view()["rows"] == ann.view()["rows"]
    assert (late.view()["hand"], late.view()["legal_actions"]) == ([], [])


def test_a_lobby_passes_to_the_next_person_and_goes_with_the_last(table):
    ann, bob = gather(table, "Ann", "Bob", bots=["random"], start=False)
    ann.do("leave")
    assert bob.snapshot()["owner"] == "Bob"
    with ann.listening() as messages:
        next(messages)
        bob.do("leave")
        assert [event for event, _ in messages] == ["gone"]
    assert ann.get().status_code == 404


def test_the_others_play_on_when_someone_leaves(table):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy", game="hornochsen")
    cy.do("leave")
    assert (cy.my_games(), cy.view()["hand"]) == ([], [])
    play_out([ann, bob])
    assert ann.view()["result"]["ranking"][-1]["player"] == "Cy"
    assert verify(ann.get("/record").json())["valid"]


def test_a_game_that_all_people_have_left_ends_at_once(table):
    (ann,) = gather(table, "Ann", bots=["random"] * 4, options={"max_score": 1000})
    ann.do("leave")
    ann.wait_for("over")
    assert (ann.view()["result"]["reason"], ann.view()["round"]) == ("resignation", 1)
    assert verify(ann.get("/record").json())["valid"]


def test_my_games_are_listed_newest_first_and_say_whose_move_it_is(table):
    ann, bob = gather(table, "Ann", "Bob")
    playing = ann.game
    bob.move()
    waiting = ann.create()
    listed = [(game["id"], game["status"], game["your_move"]) for game in ann.my_games()]
    assert listed == [(waiting, "lobby", False), (playing, "playing", True)]
    assert [game["your_move"] for game in bob.my_games()] == [False]


def test_all_who_ask_for_a_rematch_meet_in_one_lobby_with_the_same_settings(table):
    ann, bob = gather(table, "Ann", "Bob", bots=["greedy"], game="hornochsen", clock=3600)
    assert ann.attempt("rematch").status_code == 409
    play_out([ann, bob])
    old = ann.snapshot()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda person: person.do("rematch")["id"], [ann, bob])
    assert first == second != old["id"]
    ann.game = first
    new = ann.snapshot()
    assert (new["status"], new["options"], new["clock"]) == ("lobby", old["options"], 3600)
    assert sorted(new["seats"], key=str) == sorted(old["seats"], key=str)

    ann.do("leave")
    assert bob.do("rematch")["id"] == first
    bob.game = first
    bob.do("leave")
    ann.game = old["id"]
    assert ann.do("rematch")["id"] != first


def test_a_rematch_that_has_been_played_makes_way_for_another(table):
    ann, bob = gather(table, "Ann", "Bob", game="hornochsen")
    play_out([ann, bob])
    first = ann.game
    ann.game, bob.game = ann.do("rematch")["id"], bob.do("rematch")["id"]
    ann.do("start")
    bob.do("leave")

    ann.game = bob.game = first
    ann.game, bob.game = ann.do("rematch")["id"], bob.do("rematch")["id"]
    assert (bob.snapshot()["status"], bob.names()) == ("lobby", ["Ann", "Bob"])


def test_whoever_has_missed_a_rematch_finds_the_next_from_the_old_result(table):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy", game="hornochsen")
    play_out([ann, bob, cy])
    ann.game, bob.game = ann.do("rematch")["id"], bob.do("rematch")["id"]
    ann.do("start")
    bob.do("leave")
    ann.game = ann.do("rematch")["id"]
    assert cy.snapshot()["rematch"]["id"] == cy.do("rematch")["id"] == ann.game
    assert ann.names() == ["Ann", "Cy"]
