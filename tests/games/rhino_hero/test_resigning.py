"""A player walks away from Rhino Hero."""

import pytest

import hornref
from tests.games.rhino_hero.positions import WALLS_UP, give, lay, position, roof
from tests.support.playing import act, event_types, faults, ranks, resolve

FOUR = "1 2 | 3 4 | 5 6 | 7 20"


def resign(player):
    return act("resign", player)


def turn(answer):
    return answer["state"]["phase"], answer["awaiting"]


def test_a_state_has_the_key_only_once_someone_has_resigned():
    assert "resigned" not in resolve(position())["state"]
    assert resolve(position(FOUR), resign("dee"), resign("bob"), resign("dee"))["state"][
        "resigned"
    ] == ["bob", "dee"]


@pytest.mark.parametrize(("card", "following"), [(1, "cy"), (11, "dee"), (8, "dee"), (14, "cy")])
def test_the_seat_is_skipped_by_the_turn_and_by_every_symbol(card, following):
    answer = lay(card, f"{card} 2 | 3 4 | 5 6 | 7 20", resigned=["bob"])
    assert (answer["awaiting"], answer["state"]["hands"]["bob"]) == ([following], [3, 4])


def test_the_next_player_takes_over_the_turn_as_it_stands_and_the_old_move_is_late():
    answer = resolve(position(**WALLS_UP), resign("ann"), {**roof("ann", 1), "step": 1})
    assert turn(answer) == ("place_roof", ["bob"])
    assert event_types(answer) == ["player_resigned", "action_discarded"]


def test_another_players_move_that_is_on_its_way_still_counts():
    answer = resolve(position(**WALLS_UP), resign("cy"), {**roof("ann", 1), "step": 1})
    assert event_types(answer) == ["player_resigned", "roof_placed"]


def test_the_last_player_left_wins_and_those_who_left_share_the_last_rank():
    answer = resolve(position("1 | 3 4 7 | 5 6"), resign("ann"), resign("cy"))
    assert (answer["result"]["reason"], ranks(answer)) == (
        "resignation",
        [("bob", 1), ("ann", 2), ("cy", 2)],
    )


def test_leaving_ranks_below_toppling_the_tower():
    answer = resolve(position("1 | 3 4 | 5 6"), resign("ann"), act("collapse", "bob"))
    assert ranks(answer) == [("cy", 1), ("bob", 2), ("ann", 3)]


# fmt: off
DOUBLES = {
    "it stays uncovered": ("17 1 | 3 4 | 5 6", [resign("ann")], "place_walls", ["bob"]),
    "the next seat gives": ("17 18 | 3 4 | 5 6", [resign("bob")], "give_roof", ["cy"]),
    "the next seat cannot give": ("17 18 | 3 4 | 19", [resign("bob")], "place_walls", ["cy"]),
    "a gift is still laid": ("17 18 | 3 | 5 6", [give("bob", 3), resign("bob"), roof("ann", 3)], "place_walls", ["cy"]),
}
WINS = {
    "a win by the last roof stands": ("17 | 3 4 | 5 6", [resign("ann")], "ann"),
    "with the gift in hand too": ("17 | 3 4 | 5 6", [give("bob", 3), resign("ann")], "ann"),
    "and when the only other leaves": ("17 | 3 4", [resign("bob")], "ann"),
    "a giver of their last roof wins": ("17 18 | 3 | 5 6", [give("bob", 3), resign("ann")], "bob"),
}
# fmt: on


@pytest.mark.parametrize("rule", DOUBLES)
def test_during_a_double(rule):
    hands, then, phase, awaiting = DOUBLES[rule]
    answer = lay(17, hands, *then)
    assert turn(answer) == turn(resolve(answer["state"])) == (phase, awaiting)


@pytest.mark.parametrize("rule", WINS)
def test_a_last_roof_during_a_double(rule):
    hands, then, winner = WINS[rule]
    answer = lay(17, hands, *then)
    assert (answer["result"]["reason"], answer["result"]["winners"]) == ("last_roof", [winner])
    assert resolve(answer["state"])["result"] == answer["result"]


def test_a_state_written_by_hand_starts_with_the_first_seat_that_is_left():
    assert resolve(position(resigned=["ann"]))["awaiting"] == ["bob"]


def test_before_the_deal_the_next_seat_starts():
    state = hornref.new({"game": "rhino_hero", "players": ["ann", "bob", "cy"], "dealer": "host"})[
        "state"
    ]
    assert resolve(resolve(state, resign("ann"))["state"])["state"]["active"] == "bob"


@pytest.mark.parametrize(
    ("resigned", "code", "pointer"),
    [
        (["zed"], "unknown_player", "/resigned/0"),
        (["ann"], "invalid_phase", "/active"),
        (["bob", "cy"], "invalid_phase", "/phase"),
        (["ann", "bob", "cy"], "invalid_phase", "/resigned"),
    ],
)
def test_impossible_states(resigned, code, pointer):
    assert faults(position(active="ann", resigned=resigned)) == [(422, code, f"/state{pointer}")]
