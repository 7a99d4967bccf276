import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hornref.referee.adjudicate import adjudicate
from tests.support.playing import act, event_types, resolve
from tests.support.spec import assert_matches

ROWS = [[10], [20, 21, 22, 23, 24], [30], [40]]


def turn(*plays, rows=ROWS, **options):
    plays = [dict(zip(["player", "card", "row"], play, strict=False)) for play in plays]
    return {"game": "six_nimmt", "rows": rows, "plays": plays, "options": options}


def test_a_sixth_card_takes_the_row(client):
    request = turn(("bob", 50), ("ann", 29))
    ruling = client.post("/adjudicate", json=request).json
    assert_matches("AdjudicateRequest", request)
    assert_matches("Ruling", ruling)
    assert ruling["rows"] == [[10], [29], [30], [40, 50]]
    assert (ruling["heads"], ruling["awaiting"]) == ({"ann": 11, "bob": 0}, [])
    assert event_types(ruling) == ["cards_revealed", "row_taken", "card_placed", "card_placed"]


def test_the_ruling_stops_at_a_choice_that_is_not_given():
    ruling = adjudicate(turn(("ann", 2), ("bob", 29, 3)))
    assert (ruling["rows"], ruling["awaiting"]) == (ROWS, ["ann"])
    assert event_types(ruling) == ["cards_revealed"]


def test_a_low_card_takes_the_row_that_its_player_names():
    request = turn(("ann", 2, 1), ("bob", 29))
    before = copy.deepcopy(request)
    ruling = adjudicate(request)
    assert ruling["rows"] == [[10, 29], [2], [30], [40]]
    assert ruling["heads"] == {"ann": 11, "bob": 0}
    assert request == before


def test_a_row_counts_only_where_there_is_a_choice():
    assert adjudicate(turn(("ann", 50, 0)))["rows"][3] == [40, 50]
    assert adjudicate(turn(("ann", 2, 1), row_choice="cheapest"))["rows"][0] == [2]


@pytest.mark.parametrize(
    ("request_", "status", "code", "pointer"),
    [
        (turn(("ann", 1), ("bob", 1)), 422, "duplicate_card", "/plays/1/card"),
        (turn(("ann", 1), ("bob", 22)), 422, "duplicate_card", "/plays/1/card"),
        (turn(("ann", 1), rows=ROWS[:3]), 422, "invalid_row", "/rows"),
        (turn(("ann", 1), rows=[[], *ROWS[1:]]), 422, "invalid_row", "/rows/0"),
        (turn(("ann", 1), rows=[[9, 8], *ROWS[1:]]), 422, "invalid_row", "/rows/0"),
        (
            turn(("ann", 24), ("bob", 25), rows=[[1], [2], [3], [4]], tactics=True),
            422,
            "unknown_card",
            "/plays/1/card",
        ),
        (turn(("bob", 50), ("ann", 35, 0), both_ends=True), 422, "row_not_allowed", "/plays/1/row"),
        (turn(("ann", 1), ("ann", 2)), 400, "invalid_field", "/plays/1/player"),
        (turn(("ann", 1, 4)), 400, "invalid_field", "/plays/0/row"),
        (turn(), 400, "invalid_field", "/plays"),
        ({**turn(("ann", 1)), "game": "rhino_hero"}, 400, "invalid_field", "/game"),
    ],
)
def test_a_turn_that_cannot_be_is_refused(client, request_, status, code, pointer):
    problem = client.post("/adjudicate", json=request_).json
    assert problem["status"] == status
    assert [(error["code"], error["pointer"]) for error in problem["errors"]] == [(code, pointer)]


@given(
    st.randoms(use_true_random=True),
    st.integers(2, 10),
    st.booleans(),
    st.sampled_from(["player", "cheapest"]),
)
def test_a_ruling_is_what_resolve_does_with_the_same_turn(rng, count, both_ends, row_choice):
    cards = rng.sample(range(1, 105), 40)
    rows = [sorted(cards.pop() for _ in range(rng.randint(1, 5))) for _ in range(4)]
    hands = {f"p{seat}": [cards.pop(), cards.pop()] for seat in range(count)}
    plays = {player: {"player": player, "card": hand[0]} for player, hand in hands.items()}
    table = {
        "game": "six_nimmt",
        "rows": rows,
        "options": {"both_ends": both_ends, "row_choice": row_choice},
    }
    answer = resolve(
        {**table, "players": list(hands), "hands": hands},
        *(act("play", **play) for play in plays.values()),
        views=True,
    )
    events = answer["events"][count:]
    while answer["state"]["phase"] == "choose_row" and rng.random() < 0.8:
        (player,) = answer["awaiting"]
        choice = rng.choice(answer["views"][player]["legal_actions"])
        plays[player]["row"] = choice["row"]
        answer = resolve(answer["state"], choice, views=True)
        events += answer["events"]

    ruling = adjudicate({**table, "plays": list(plays.values())})
    assert ruling.pop("row_costs", None) == answer["spectator_view"].get("row_costs")
    assert ruling == {
        "rows": answer["state"]["rows"],
        "heads": answer["state"]["scores"],
        "events": events,
        "awaiting": answer["awaiting"] if answer["state"]["revealed"] else [],
    }
