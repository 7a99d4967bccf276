"""A round that was played off the record, of which the host gives only the heads."""

import pytest

import hornref
from tests.support.playing import act, event_types, faults, ranks, refusal, resolve


def waiting(players="ann bob cy", **options):
    setup = {"game": "six_nimmt", "players": players.split(), "dealer": "host"}
    return hornref.new({**setup, "options": options})["state"]


def scored(step=None, **heads):
    return {"type": "score_round", "heads": heads, "step": step}


def test_it_ends_the_round_and_the_next_waits_for_its_deal():
    answer = resolve(waiting(), scored(cy=0, bob=20, ann=5), scored(ann=30, bob=1, cy=2))
    state = answer["state"]
    assert event_types(answer) == ["round_ended", "round_started"] * 2
    assert (state["round"], state["step"], state["phase"]) == (3, 3, "deal")
    assert state["scores"] == {"ann": 35, "bob": 21, "cy": 2}
    assert list(state["round_scores"][0].items()) == [("ann", 5), ("bob", 20), ("cy", 0)]


@pytest.mark.parametrize(
    ("options", "reason"), [({"max_score": 19}, "max_score"), ({"rounds": 1}, "rounds")]
)
def test_it_can_end_the_game_and_that_state_is_taken_back(options, reason):
    answer = resolve(waiting(**options), scored(ann=5, bob=20, cy=5))
    assert (answer["result"]["reason"], ranks(answer)) == (
        reason,
        [("ann", 1), ("cy", 1), ("bob", 3)],
    )
    assert resolve(answer["state"])["result"] == answer["result"]


def test_a_repeat_is_refused():
    action = scored(step=1, ann=5, bob=20, cy=0)
    state = resolve(waiting(), action)["state"]
    assert faults(state, action) == [(422, "wrong_step", "/actions/0/step")]
    assert refusal(state, action)["detail"] == "The game is at step 2 and has passed step 1."


# The deck has 76 cards with one head, 9 with two, 10 with three, 8 with five and one with seven.
@pytest.mark.parametrize(
    ("count", "options", "fewest", "most"),
    [(2, {}, 4, 79), (3, {}, 14, 97), (10, {}, 92, 167), (2, {"tactics": True}, 4, 34)],
)
def test_the_total_is_one_that_a_round_can_give(count, options, fewest, most):
    players = list("abcdefghij"[:count])
    state, nothing = waiting(" ".join(players), **options), dict.fromkeys(players, 0)
    for total in (fewest, most):
        assert resolve(state, scored(**nothing | {"a": total}))["state"]["scores"]["a"] == total
    for total in (fewest - 1, most + 1):
        (error,) = refusal(state, scored(**nothing | {"a": total}))["errors"]
        assert (error["code"], error["pointer"]) == ("invalid_score", "/actions/0/heads")
        assert error["params"] == {
            "total": total,
            "count": count,
            "minimum": fewest,
            "maximum": most,
        }


def test_it_names_just_those_who_have_not_resigned():
    state = resolve(waiting(), act("resign", "cy"))["state"]
    assert resolve(state, scored(ann=4, bob=0))["state"]["round_scores"] == [
        {"ann": 4, "bob": 0, "cy": 0}
    ]
    for heads, pointer in (({"cy": 0, "bob": 1}, "/cy"), ({"Bob": 1}, "/Bob"), ({}, "")):
        assert faults(state, scored(ann=9, **heads)) == [
            (422, "invalid_score", f"/actions/0/heads{pointer}")
        ]


def test_a_round_that_was_dealt_cannot_be_scored():
    state = hornref.new({"game": "six_nimmt", "players": ["ann", "bob"]})["state"]
    assert faults(state, scored(ann=5, bob=20)) == [(422, "wrong_phase", "/actions/0/type")]
