"""The rules of Rhino Hero, as what holds after every action."""

from tests.games.rhino_hero.naive import (
    DOUBLE,
    DRAW,
    REVERSE,
    RHINO,
    ROOFS,
    SKIP,
    player_after,
    playing,
    walls_in,
    walls_shown,
)
from tests.games.strategies import MAX_COUNT
from tests.support.playing import events_of, resolve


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
    """But a resignation is one only if it changes the decision that the game waits for."""
    after = answer["state"]
    counts = not events_of(answer, "action_discarded")
    if events_of(answer, "player_resigned") or not answer["events"]:
        counts = (resolve(before)["awaiting"], before["phase"]) != (
            answer["awaiting"],
            after["phase"],
        )
    assert after["step"] == min(MAX_COUNT, before["step"] + counts)


def a_view_says_which_walls_are_due(before, answer):
    state = answer["state"]
    due = (
        min(walls_shown(state, state["tower"]), 28 - walls_in(state["tower"]))
        if state["phase"] == "place_walls"
        else None
    )
    assert answer["spectator_view"].get("walls_due") == due


def the_resigned_are_skipped_and_come_last(before, answer):
    after, result = answer["state"], answer["result"]
    resigned = after.get("resigned", [])
    assert not set(answer["awaiting"]) & set(resigned)
    assert len(playing(after)) > 1 or result
    if result and (losers := set(resigned) - {after["finished"]}):
        last_rank = len(after["players"]) - len(losers) + 1
        assert {line["player"] for line in result["ranking"] if line["rank"] == last_rank} == losers


def the_rhino_moves_before_any_wall(before, answer):
    tower = before["tower"]
    if events_of(answer, "walls_placed") and tower and tower[-1]["roofs"][-1] in RHINO:
        assert before["rhino"] == len(tower) - 1


def a_roof_does_what_its_symbol_says(before, answer):
    after = answer["state"]
    if after["phase"] not in ("move_rhino", "place_walls"):
        return
    for roof in (event["card"] for event in events_of(answer, "roof_placed")):
        turns_round = roof in REVERSE and len(playing(before)) > 2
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
    ahead_of_the_resigned = {*playing(after), after["finished"]} - {None}
    if after["collapsed_by"] in ahead_of_the_resigned - {after["finished"]}:
        place = len(ahead_of_the_resigned)
        last = answer["result"]["ranking"][place - 1]
        assert (last["player"], last["rank"]) == (after["collapsed_by"], place)


def everyone_wins_when_the_walls_are_used_up(before, answer):
    after, result = answer["state"], answer["result"]
    if walls_in(after["tower"]) == 28:
        assert (result["reason"], result["winners"]) == ("walls_used_up", playing(after))


OF_A_STATE = (
    there_are_31_distinct_roofs,
    hands_are_sorted,
    a_floor_has_the_walls_shown_until_all_28_stand,
    a_second_roof_lies_on_a_double_and_is_none,
)
OF_A_STEP = (
    each_action_is_one_step,
    a_view_says_which_walls_are_due,
    the_resigned_are_skipped_and_come_last,
    the_rhino_moves_before_any_wall,
    a_roof_does_what_its_symbol_says,
    the_first_to_lay_their_last_roof_wins,
    whoever_topples_the_tower_comes_last,
    everyone_wins_when_the_walls_are_used_up,
)
