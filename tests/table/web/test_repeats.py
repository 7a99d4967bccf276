"""Every request is safe to repeat, and means what it meant when it was made."""

from tests.table.people import Person, gather, onlooker, play_out


def tap(person, action, order):
    path = f"/api/games/{person.game}/moves"
    headers = {"X-Hornref-Order": str(order), "Idempotency-Key": str(order)}
    person.http.post(path, json=action, headers=headers).raise_for_status()
    return person.view()["chosen_card"]


def test_a_repeated_new_game_makes_one_game(table):
    def create(person, key):
        headers = {"Idempotency-Key": key}
        return person.http.post("/api/games", json={"name": "Ann"}, headers=headers).json()["id"]

    ann, other = Person(table, "Ann"), Person(table, "Ann")
    assert create(ann, "a") == create(ann, "a") != create(other, "a")
    assert len(ann.my_games()) == 1
    assert create(ann, "b") != create(ann, "a")


def test_a_late_repeat_undoes_nothing_that_came_after_it(table):
    (ann,), bob = gather(table, "Ann", start=False), Person(table, "Bob")
    bob.game = ann.game
    requests = [
        (ann, "bots", {}),
        (ann, "remove", {"name": "Bruno"}),
        (ann, "bots", {}),
        (bob, "join", {"name": "Bob"}),
        (bob, "leave", {}),
    ]
    for key, (person, verb, body) in enumerate(requests, start=1):
        person.do(verb, body, str(key))
    for key, (person, verb, body) in enumerate(requests, start=1):
        person.do(verb, body, str(key))
        assert ann.names() == ["Ann", "Bruno"]


def test_a_delayed_leave_from_the_lobby_is_no_resignation(table):
    _, bob = gather(table, "Ann", "Bob")
    assert "you still have a seat" in bob.attempt("leave", {"status": "lobby"}).json()["detail"]
    assert (bob.snapshot()["you"], bob.view()["resigned"]) == ("Bob", [])


def test_a_delayed_start_does_not_begin_without_someone_who_was_there(table):
    ann, _, cy = gather(table, "Ann", "Bob", "Cy", start=False)
    seats = ann.names()
    cy.do("leave")
    assert "Cy has just left" in ann.attempt("start", {"seats": seats}).json()["detail"]


def test_a_delayed_choice_does_not_replace_a_later_one(table):
    ann, _ = gather(table, "Ann", "Bob")
    first, second, *_ = ann.view()["legal_actions"]
    assert tap(ann, first, 1) == tap(ann, first, 3) == tap(ann, second, 2) == first["card"]
    assert tap(ann, second, 4) == tap(ann, first, 3) == second["card"]


def test_a_rematch_is_offered_only_while_it_is_there(table):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy", game="hornochsen")
    play_out([ann, bob, cy])
    first = ann.game
    ann.game = deleted = ann.do("rematch")["id"]
    assert cy.my_games()[0]["rematch"] == {"id": deleted, "player": "Ann", "status": "lobby"}
    ann.do("leave")
    assert cy.snapshot()["rematch"] is None
    assert cy.attempt("rematch", {"id": deleted}).status_code == 409

    ann.game = first
    ann.game, bob.game = ann.do("rematch")["id"], bob.do("rematch")["id"]
    ann.do("start")
    assert cy.snapshot()["rematch"]["status"] == "playing"
    assert "begun without you" in cy.attempt("rematch", {"id": ann.game}).json()["detail"]
    bob.do("leave")
    assert cy.snapshot()["rematch"] is None


def test_a_repeat_does_not_undo_the_choice_of_the_seats_other_device(table):
    ann, _ = gather(table, "Ann", "Bob")
    phone, link = onlooker(table, ann.game), {"secret": "s" * 43}
    ann.do("link", link)
    phone.do("claim", link)
    first, second, *_ = ann.view()["legal_actions"]
    assert tap(phone, first, 1) == first["card"]
    assert tap(ann, second, 2) == tap(phone, first, 1) == second["card"]


def test_a_repeat_brings_back_no_deleted_lobby_and_reseats_nobody(table):
    ann, bob = gather(table, "Ann", "Bob", game="hornochsen")
    play_out([ann, bob])
    old, lobby = ann.game, ann.do("rematch", key="a")["id"]
    bob.game = bob.do("rematch", key="b")["id"]
    for person, key in [(bob, "b"), (ann, "a")]:
        person.game = lobby
        person.do("leave")
        person.game = old
        assert person.do("rematch", key=key) == {"id": lobby}
        assert [game["id"] for game in person.my_games()] == [old]

    again = {"json": {"name": "Ann"}, "headers": {"Idempotency-Key": "new"}}
    ann.game = ann.http.post("/api/games", **again).json()["id"]
    ann.do("leave")
    assert ann.http.post("/api/games", **again).json() == {"id": ann.game}
    assert ann.get().status_code == 404


def test_a_request_that_was_refused_stays_refused(table):
    (ann,) = gather(table, "Ann", start=False)
    first = ann.attempt("start", key="start")
    Person(table, "Bob").join(ann.game)
    again = ann.attempt("start", key="start")
    assert (again.status_code, again.json()) == (409, first.json())
    assert "text" in again.json()
    assert ann.snapshot()["status"] == "lobby"
