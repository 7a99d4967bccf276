"""The rules of Rhino Hero, as what holds after every action."""

from tests.games.rhino_hero.naive import (
    DOUBLE,
    DRAW,
    REVERSE,
    RHINO,
    ROOFS,
    SKIP,
    player_after,
    walls_in,
    walls_shown,
)
from tests.games.strategies import MAX_COUNT
from tests.support.playing import events_of


def there_are_31_distinct_roofs(state):
    piles = [*state["hands"].values(), state["deck"], *(floor["roofs"] for floor in state["tower"])]
    assert sorted(card for pile in piles for card in pile) == list(ROOFS)


def hands_are_sorted(state):
    assert all(hand == sorted(hand) for hand in state["hands"].values())


def a_floor_has_the_walls_shown_until_all_28_stand(state):
    tower = state["tower"]
    assert walls_in(tower) <= 28
    for index, floor in enumerate(tower):
        below = tower[:index]
        assert floor["walls"] == min(walls_shown(state, below), 28 - walls_in(below))


def a_second_roof_lies_on_a_double_and_is_none(state):
    for floor in state["tower"]:
        if len(floor["roofs"]) > 1:
            assert [roof in DOUBLE for roof in floor["roofs"]] == [True, False]


def each_action_is_one_step(before, answer):
    applied = not events_of(answer, "action_discarded")
    assert answer["state"]["step"] == min(MAX_COUNT, before["step"] + applied)


def the_rhino_moves_before_any_wall(before, answer):
    tower = before["tower"]
    if events_of(answer, "walls_placed") and tower and tower[-1]["roofs"][-1] in RHINO:
        assert before["rhino"] == len(tower) - 1


def a_roof_does_what_its_symbol_says(before, answer):
    after = answer["state"]
    if after["phase"] not in ("move_rhino", "place_walls"):
        return
    for roof in (event["card"] for event in events_of(answer, "roof_placed")):
        turns_round = roof in REVERSE and len(before["players"]) > 2
        assert (after["direction"] != before["direction"]) == turns_round
        following = player_after(after, before["active"], after["direction"])
        if roof in SKIP:
            following = player_after(after, following, after["direction"])
        assert after["active"] == following
        drawn = before["deck"][:1] if roof in DRAW else []
        assert drawn + after["deck"] == before["deck"]
        assert set(drawn) <= set(after["hands"][following])


def the_first_to_lay_their_last_roof_wins(before, answer):
    finished, result = answer["state"]["finished"], answer["result"]
    assert before["finished"] in (None, finished), "nothing changes who has won"
    if result and finished is not None:
        assert (result["reason"], result["winners"]) == ("last_roof", [finished])


def whoever_topples_the_tower_comes_last(before, answer):
    after = answer["state"]
    if after["collapsed_by"] not in (None, after["finished"]):
        last = answer["result"]["ranking"][-1]
        assert (last["player"], last["rank"]) == (after["collapsed_by"], len(after["players"]))


def everyone_wins_when_the_walls_are_used_up(before, answer):
    after, result = answer["state"], answer["result"]
    if walls_in(after["tower"]) == 28:
        assert (result["reason"], result["winners"]) == ("walls_used_up", after["players"])


OF_A_STATE = (
    there_are_31_distinct_roofs,
    hands_are_sorted,
    a_floor_has_the_walls_shown_until_all_28_stand,
    a_second_roof_lies_on_a_double_and_is_none,
)
OF_A_STEP = (
    each_action_is_one_step,
    the_rhino_moves_before_any_wall,
    a_roof_does_what_its_symbol_says,
    the_first_to_lay_their_last_roof_wins,
    whoever_topples_the_tower_comes_last,
    everyone_wins_when_the_walls_are_used_up,
)
