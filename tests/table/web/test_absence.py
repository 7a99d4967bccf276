"""Nobody can freeze a game, and nobody loses a seat for thinking."""

import pytest

from hornref.referee.records import verify
from hornref.referee.replay import replay
from tests.support.programs import wait_until
from tests.table.people import (
    gather,
    onlooker,
    open_table,
    play_out,
    stand_in_for,
    until_a_row_is_due,
)

pytestmark = pytest.mark.slow

CHEAPEST = {"row_choice": "cheapest"}


def test_seats_show_who_is_connected(impatient):
    ann, bob = gather(impatient, "Ann", "Bob", bots=["random"])
    assert ann.snapshot()["away"] == ["Ann", "Bob"]
    with bob.listening():
        assert ann.snapshot()["away"] == ["Ann"]
    ann.wait_until("away", ["Ann", "Bob"])


@pytest.mark.slow
def test_a_closed_tab_shows_soon_however_patient_the_table_is(db):
    with open_table(db, "--patience", 86400) as server:
        ann, bob = gather(server, "Ann", "Bob")
        with bob.listening():
            assert ann.snapshot()["away"] == ["Ann"]
        ann.wait_until("away", ["Ann", "Bob"])


def test_nobody_is_replaced_before_the_wait_is_over(table, impatient):
    for server, settings in [
        (table, {}),
        (impatient, {"pace": "days"}),
        (impatient, {"clock": 86400}),
    ]:
        ann, _ = gather(server, "Ann", "Bob", **settings)
        if server is impatient:
            gather(server, "Cy", "Di")[0].wait_until("overdue", ["Cy", "Di"])
        assert ann.snapshot()["overdue"] == []
        assert ann.attempt("replace", {"name": "Bob"}).status_code == 409


def test_only_another_player_can_call_for_a_bot_and_only_for_one_who_is_awaited(impatient):
    ann, bob = gather(impatient, "Ann", "Bob")
    ann.move()
    ann.wait_until("overdue", ["Bob"])
    assert onlooker(impatient, ann.game).attempt("replace", {"name": "Bob"}).status_code == 403
    for name in ("Ann", "Bob"):
        assert bob.attempt("replace", {"name": name}).status_code == 409


def test_a_bot_finishes_the_game_and_the_record_and_the_player_are_told(impatient):
    ann, bob = gather(impatient, "Ann", "Bob", game="hornochsen")
    own = bob.move()
    ann.move()
    while (view := ann.view())["phase"] == "choose_row":
        if view["awaiting"] == ["Bob"]:
            own = bob.move()
        else:
            ann.move()
    stand_in_for(ann, "Bob")
    assert onlooker(impatient, ann.game).snapshot()["stand_ins"] == ["Bob"]
    play_out([ann])

    record = ann.get("/record").json()
    assert verify(record)["valid"]
    steps = [
        a["step"] for a in record["actions"] if a["player"] == "Bob" and a["step"] > own["step"]
    ]
    assert record["meta"]["stand_ins"] == {"Bob": {"bot": "greedy", "steps": steps}}

    frames = [frame for frame in replay(record)["frames"] if frame["state"]["step"] > steps[0]]
    bobs = [event for frame in frames for event in frame["events"] if event.get("player") == "Bob"]
    missed = bob.snapshot()["missed"]
    cards = [event["card"] for event in bobs if event["type"] == "card_placed"]
    assert [move["card"] for move in missed["latest"]] == cards
    assert missed["moves"] == len(cards) == 9
    cost = sum(event["heads"] for event in bobs if event["type"] == "row_taken")
    assert missed["heads"] == sum(move["heads"] for move in missed["latest"]) == cost
    assert ann.snapshot()["missed"] is None


def test_a_player_takes_the_seat_back_and_sees_what_they_missed_until_they_move(impatient):
    ann, bob = gather(impatient, "Ann", "Bob")
    stand_in_for(ann, "Bob")
    card = wait_until(lambda: bob.view()["chosen_card"], "the bot's move")
    assert ann.snapshot()["missed"] is None
    bob.do("back")
    assert ann.snapshot()["stand_ins"] == []
    assert [(move["card"], move["by"]) for move in bob.snapshot()["missed"]["latest"]] == [
        (card, "bot")
    ]

    bob.move(int(card == bob.view()["hand"][0]))
    assert bob.snapshot()["missed"] is None
    ann.do("leave")
    assert bob.get("/record").json()["meta"]["stand_ins"] == {}


def test_a_row_that_was_chosen_for_a_player_is_listed_with_its_cost(impatient):
    chooser, other = until_a_row_is_due(impatient)
    view = chooser.view()
    stand_in_for(other, chooser.name)
    first = wait_until(lambda: chooser.snapshot()["missed"], "the bot's move")["latest"][0]
    assert (first["type"], first["card"]) == ("choose_row", view["revealed"][0]["card"])
    assert first["heads"] == view["row_heads"][first["row"]] > 0


def test_bots_never_stand_in_for_everyone(impatient):
    ann, bob = gather(impatient, "Ann", "Bob")
    stand_in_for(ann, "Bob")
    assert bob.attempt("replace", {"name": "Ann"}).status_code == 409


def test_the_game_waits_for_an_absent_player_once_everyone_else_has_left(impatient):
    ann, bob, cy = gather(impatient, "Ann", "Bob", "Cy", bots=["random"])
    stand_in_for(ann, "Bob")
    cy.do("leave")
    assert bob.snapshot()["stand_ins"] == ["Bob"]
    ann.do("leave")
    assert bob.snapshot()["stand_ins"] == []
    bob.wait_until("overdue", ["Bob"])
    assert len(bob.view()["hand"]) >= 9


def test_a_connected_player_is_asked_first_and_replaced_only_without_an_answer(impatient):
    ann, bob = gather(impatient, "Ann", "Bob")
    ann.wait_until("overdue", ["Ann", "Bob"])
    with bob.listening() as messages:
        next(messages)
        ann.do("replace", {"name": "Bob"})
        asked, replaced = next(messages)[1], next(messages)[1]
    assert ([question["player"] for question in asked["asked"]], asked["stand_ins"]) == (
        ["Bob"],
        [],
    )
    assert (replaced["asked"], replaced["stand_ins"]) == ([], ["Bob"])


@pytest.mark.slow
def test_after_a_time_out_a_player_can_be_asked_at_once_and_keeps_the_seat_by_answering(table):
    ann, bob = gather(table, "Ann", "Bob", clock=1, options=CHEAPEST)
    lowest = bob.view()["hand"][0]
    with bob.listening():
        ann.wait_until("overdue", ["Ann", "Bob"])
        ann.do("replace", {"name": "Bob"})
        assert ann.snapshot()["asked"][0]["player"] == "Bob"
        bob.do("back")
    after = bob.snapshot()
    assert after["asked"] == after["stand_ins"] == []
    assert (after["missed"]["latest"][0]["card"], after["missed"]["latest"][0]["by"]) == (
        lowest,
        "clock",
    )
    ann.do("leave")


def test_a_lobby_whose_host_is_away_can_be_taken_over(table):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy", start=False)
    cy.do("replace", {"name": "Ann"})
    assert bob.attempt("replace", {"name": "Ann"}).status_code == 409
    assert ann.attempt("start").status_code == 403
    cy.do("start")
    assert ann.view()["players"] == ["Ann", "Bob", "Cy"]


def test_a_lobby_stays_with_a_host_who_is_connected_or_has_days(table):
    for pace in ("live", "days"):
        ann, bob = gather(table, "Ann", "Bob", start=False, pace=pace)
        if pace == "days":
            assert bob.attempt("replace", {"name": "Ann"}).status_code == 409
        with ann.listening():
            assert bob.attempt("replace", {"name": "Ann"}).status_code == 409


def test_a_connected_host_who_does_not_answer_is_replaced(impatient):
    ann, bob = gather(impatient, "Ann", "Bob", start=False)
    with ann.listening() as messages:
        next(messages)
        bob.wait_until("overdue", ["Ann"])
        bob.do("replace", {"name": "Ann"})
        assert [next(messages)[1]["owner"] for _ in range(2)] == ["Ann", "Bob"]


def test_the_table_says_who_was_removed_who_left_and_who_is_the_host_now(table):
    ann, bob, _ = gather(table, "Ann", "Bob", "Cy", start=False)
    with bob.listening() as messages:
        next(messages)
        ann.do("remove", {"name": "Cy"})
        ann.do("leave")
        notices = [tuple(each.values()) for _ in range(2) for each in next(messages)[1]["notices"]]
    assert notices == [("removed", "Cy"), ("left", "Ann"), ("host", "Bob")]
