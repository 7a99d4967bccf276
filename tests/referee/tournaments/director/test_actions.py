"""An example for each rule of a tournament's actions."""

import copy

import pytest

import hornref
from tests.referee.tournaments.director.cases import (
    FINAL,
    FINISH,
    FIRST,
    REFUSALS,
    SEAT,
    START,
    move,
)
from tests.referee.tournaments.director.evening import (
    NAMES,
    TABLES,
    act,
    after,
    codes,
    entered,
    game_record,
    kinds,
    played,
    refusal,
    report,
    scores,
    seating,
    set_result,
    started,
)


def table_of(answer):
    return answer["state"]["heats"][0]["tables"][0]


@pytest.mark.parametrize(("start", "actions", "code", "pointer"), REFUSALS)
def test_a_refusal_names_its_cause(start, actions, code, pointer):
    problem = refusal(start(), *actions)
    assert (problem.code, problem.pointer) == (code, f"/actions/{len(actions) - 1}/{pointer}")


@pytest.mark.parametrize(
    "action",
    [
        move("ann"),
        move("ann", table=2, swap_with="eve"),
        move("ann", swap_with="ann"),
        act("set_result", heat=1, table=1),
        set_result(1, None, forfeits=["ann"]),
        set_result(1, FIRST, record=game_record(TABLES[0])),
    ],
)
def test_a_forgotten_key_neither_unseats_nor_reopens(action):
    assert refusal(started(), action).status == 400


@pytest.mark.parametrize(
    ("setup", "pointer"),
    [
        ({"game": "rhino_hero", "table_size": 6}, "/table_size"),
        ({"game": "rhino_hero", "rank_by": "total_score"}, "/rank_by"),
        ({"game": "rhino_hero_tabletop", "rank_by": "total_score"}, "/rank_by"),
        ({"game": "rhino_hero", "points": {"6": [5, 4, 3, 2, 1, 0]}}, "/points"),
        ({"points": {}}, "/points"),
        ({"options": {"draft": True}}, "/options/draft"),
    ],
)
def test_a_setup_that_could_never_be_played_is_refused(setup, pointer):
    with pytest.raises(hornref.Problem) as raised:
        entered(**setup)
    assert (raised.value.status, raised.value.pointer) == (400, pointer)


def test_a_missing_seed_is_drawn():
    assert len({entered(seed=None)["state"]["seed"] for _ in range(2)}) == 2


def test_the_answer_shares_nothing_with_the_request():
    request = {"state": started()["state"], "actions": [set_result(1, FIRST), SEAT]}
    request["actions"].append(act("set_result", heat=1, table=2, record=game_record(TABLES[1])))
    before, answer = copy.deepcopy(request), hornref.resolve_tournament(request)
    state = copy.deepcopy(answer["state"])
    answer["recorded"][2]["record"]["actions"].clear()
    answer["recorded"][1]["tables"][0].clear()
    answer["events"][1]["tables"][1].clear()
    assert (request, answer["state"]) == (before, state)


def test_two_reports_that_agree_confirm_in_whichever_form():
    lines = [
        {"player": name, "rank": 2 * place + 1, "score": score}
        for place, (name, score) in enumerate(FIRST["scores"].items())
    ]
    once = after(started(), report("ann", FIRST), report("ann", FIRST))
    assert (table_of(once)["status"], table_of(once)["result"]) == ("reported", None)
    twice = after(once, report("bob", {"ranking": lines, "winners": ["ann"], "forfeits": []}))
    assert kinds(twice) == ["result_reported", "result_confirmed"]
    assert table_of(twice)["result"] == FIRST


def test_a_dispute_lasts_until_no_report_is_against():
    wrong = FIRST | {"forfeits": ["dee"]}
    disputed = after(started(), report("ann", FIRST), report("bob", wrong), report("cy", FIRST))
    assert (table_of(disputed)["status"], kinds(disputed)[-1]) == ("disputed", "result_disputed")
    assert not any(line["games"] for line in disputed["standings"])
    assert table_of(after(disputed, report("bob", FIRST)))["status"] == "confirmed"


def test_of_a_record_the_state_keeps_the_ranking_and_the_record_all():
    record = game_record(TABLES[0][::-1], options={"rounds": 1})
    action = act("set_result", heat=1, table=1, record=record, forfeits=["ann"], note="left")
    answer = after(started(), action)
    ranking = hornref.verify(record)["result"]["ranking"]
    assert table_of(answer)["result"] == {"ranking": ranking, "forfeits": ["ann"]}
    assert answer["recorded"] == [action]


def test_a_correction_after_the_end_keeps_it_finished_and_a_reopening_does_not():
    corrected = after(played(), FINISH, set_result(1, scores(TABLES[0], 30, 1, 2, 3)))
    assert (corrected["state"]["finished"], corrected["standings"][0]["name"]) == (True, "bob")
    reopened = after(corrected, set_result(1, None))
    assert (reopened["state"]["finished"], kinds(reopened)) == (False, ["table_reopened"])
    assert reopened["recorded"] == [set_result(1, None)]


def test_only_someone_who_was_seated_stays_after_withdrawing():
    drafted = after(played(), act("enter", player="ida"), SEAT)
    answer = after(drafted, act("withdraw", player="ida"), act("withdraw", player="ann"), SEAT)
    assert answer["state"]["players"][0] == {"name": "ann", "withdrawn": True}
    assert len(answer["state"]["players"]) == len(NAMES)
    assert sorted(name for table in seating(answer) for name in table) == NAMES[1:]
    assert sorted(*seating(after(answer, act("seat_heat", top=2)))) == ["bob", "eve"]


@pytest.mark.parametrize(
    ("wishes", "action", "is_voided"),
    [
        ({}, act("enter", player="ida"), True),
        ({}, set_result(1, FIRST), False),
        ({"pairing": "snake"}, set_result(1, FIRST), True),
        ({"top": 4}, set_result(1, None), True),
        ({"top": 4}, set_result(1, scores(TABLES[0], 1, 5, 20, 24)), False),
    ],
)
def test_a_draft_is_voided_by_a_change_to_what_seated_it(wishes, action, is_voided):
    answer = after(played(), act("seat_heat", **wishes), action)
    assert len(answer["state"]["heats"]) == 2 - is_voided
    assert ("heat_cancelled" in kinds(answer)) == is_voided


def test_moves_seat_unseat_and_swap():
    moves = [move("ida", table=2), move("ann", swap_with="fay"), move("cy", table=None)]
    moves += [move("cy", swap_with="bob"), move("dee", swap_with="fay"), move("eve", table=2)]
    answer = after(started(), act("enter", player="ida"), *moves)
    assert seating(answer) == [["dee", "cy", "fay"], ["eve", "ann", "gus", "hal", "ida"]]


def test_after_a_cut_only_a_move_brings_someone_in():
    second = after(played(), *FINAL, act("enter", player="ida"), SEAT)
    assert sorted(*seating(second)) == ["ann", "bob", "eve", "fay"]
    assert (
        "ida" in seating(after(second, move("ida", table=1), START, SEAT, move("ida", table=1)))[0]
    )
    assert [heat["stage"] for heat in second["state"]["heats"]] == [1, 2, 2]


@pytest.mark.parametrize(
    ("setup", "values", "is_doubted"),
    [
        ({}, (0, 0, 0, 0), True),
        ({}, (0, 0, 0, 55), False),
        ({}, (0, 0, 0, 120), True),
        ({"game": "six_nimmt"}, (0, 0, 0, 120), False),
        ({"game": "six_nimmt"}, (9, 30, 41, 166), True),
        ({"options": {"rounds": 10}}, (90, 130, 141, 166), False),
        ({"game": "rhino_hero"}, (0, 2, 3, 6), False),
        ({"game": "rhino_hero"}, (0, 2, 3, 22), True),
    ],
)
def test_a_result_is_doubted_by_what_its_game_can_give(setup, values, is_doubted):
    reported = after(started(**setup), report("ann", scores(TABLES[0], *values)))
    confirmed = after(reported, report("bob", scores(TABLES[0], *values)))
    assert codes(reported) == codes(confirmed) == ["doubtful_result"] * is_doubted
    assert codes(after(confirmed, set_result(1, scores(TABLES[0], 0, 1, 2, 3)))) == []


def test_a_tie_at_the_cut_is_told_until_both_are_in():
    tied = after(played(), set_result(2, scores(TABLES[1], 1, 5, 20, 24)), act("seat_heat", top=3))
    ((inside,), (outside,)) = (
        tied["warnings"][0]["params"][side] for side in ("inside", "outside")
    )
    assert (codes(tied), {inside, outside}) == (["tie_at_cut"], {"bob", "fay"})
    assert codes(after(tied, move(outside, table=1))) == []
    swapped = after(tied, START, move(outside, swap_with=inside))
    assert swapped["warnings"][0]["params"]["outside"] == [inside]
    assert codes(after(swapped, act("withdraw", player=inside))) == []


def test_a_late_correction_that_changes_the_cut_is_told_while_it_does():
    final = after(played(), *FINAL, act("withdraw", player="cy"), act("withdraw", player="ann"))
    assert codes(final) == []
    wrong = after(final, set_result(1, scores(TABLES[0], 1, 20, 5, 24)))
    assert seating(wrong) == seating(final)
    (warning,) = wrong["warnings"]
    assert (warning["code"], warning["params"]) == (
        "cut_changed",
        {"heat": 2, "stage": 2, "inside": ["bob"], "outside": ["cy"]},
    )
    assert codes(after(wrong, set_result(1, scores(TABLES[0], 1, 5, 20, 24)))) == []


def test_whoever_had_withdrawn_before_a_cut_does_not_change_it():
    final = after(played(), act("withdraw", player="ann"), *FINAL, act("enter", player="ann"))
    assert codes(final) == []


def test_a_final_of_the_wrong_players_draws_a_warning():
    assert codes(after(played(), act("seat_heat", top=4, tables=[TABLES[0]]))) == ["cut_changed"]


def test_a_finalist_whose_only_game_is_cancelled_changes_the_cut():
    void = [set_result(2, None), act("cancel_table", heat=1, table=2)]
    (warning,) = after(played(), act("seat_heat", top=2), START, *void)["warnings"]
    sides = [warning["params"][side] for side in ("inside", "outside")]
    assert (warning["code"], sides) == ("cut_changed", [["eve"], ["bob"]])


def test_opening_a_cancelled_table_voids_a_cut():
    closed = after(started(), set_result(1, FIRST), act("cancel_table", heat=1, table=2))
    assert (
        kinds(after(closed, act("seat_heat", top=2), set_result(2, None)))[-1] == "heat_cancelled"
    )


@pytest.mark.parametrize(
    ("values", "forfeits", "is_doubted"),
    [((0, 5, 9, 900), 1, True), ((0, 0, 0, 30), 1, False), ((0, 0, 0, 0), 3, False)],
)
def test_the_score_of_someone_who_forfeits_is_held_to_the_game_too(values, forfeits, is_doubted):
    action = set_result(1, scores(TABLES[0], *values), forfeits=TABLES[0][-forfeits:])
    assert codes(after(started(), action)) == ["doubtful_result"] * is_doubted


def test_a_wrong_record_is_told_what_it_lacks():
    record = game_record(TABLES[0], options={"rounds": 2})
    problem = refusal(started(), act("set_result", heat=1, table=1, record=record))
    assert "rounds: 1" in problem.body["errors"][0]["detail"]
