"""A record, step by step."""

import pytest

import hornref
from tests.support.playing import act, event_types, resolve

SETUP = {"game": "haudegen", "players": ["ann", "bob", "cy"], "seed": "replay"}
TURN = [act("timeout", player) for player in SETUP["players"]]


def record(*actions, setup=SETUP, **more):
    return {"format": 1, "setup": setup, "actions": list(actions), **more}


def test_a_frame_is_the_resolution_of_the_actions_since_the_frame_before():
    setup = {**SETUP, "options": {"row_choice": "cheapest"}}
    frames = hornref.replay(record(*TURN, *TURN, TURN[0], setup=setup, views=True))["frames"]
    expected = [hornref.new({**setup, "views": True})]
    for actions in (TURN, TURN, TURN[:1]):
        expected.append(resolve(expected[-1]["state"], *actions, views=True))
    assert frames == expected


@pytest.mark.parametrize(
    ("actions", "count"),
    [([], 1), (TURN, 2), ([*TURN, act("resign", "cy")], 3), ([act("resign", "cy")] * 2, 2)],
)
def test_a_last_frame_comes_only_if_something_is_left_to_show(actions, count):
    frames = hornref.replay(record(*actions))["frames"]
    assert (len(frames), "views" in frames[0]) == (count, False)


def test_a_store_may_have_dropped_the_empty_list_of_actions():
    assert hornref.replay({"format": 1, "setup": SETUP}) == {"frames": [hornref.new(SETUP)]}


def test_a_discarded_action_is_named_by_its_place_in_the_record():
    last = hornref.replay(record(*TURN, {**TURN[0], "step": 1}))["frames"][-1]
    assert (event_types(last), last["events"][0]["index"]) == (["action_discarded"], 3)


def test_an_illegal_action_gets_the_usual_refusal(client):
    answer = client.post("/replay", json=record(*TURN, act("resign", "zed")))
    (error,) = answer.json["errors"]
    assert (answer.status_code, error["pointer"]) == (422, "/actions/3/player")


def test_a_record_without_its_seed_is_refused():
    with pytest.raises(hornref.Problem, match="/setup/seed is required"):
        hornref.replay(record(setup={**SETUP, "seed": None}))


def test_over_http_the_actions_and_the_size_of_the_frames_are_limited(client):
    players = [name * 64 for name in "abcdefghij"]
    setup = {**SETUP, "players": players, "options": {"rounds": 100, "row_choice": "cheapest"}}
    turn = [act("timeout", player) for player in players]
    assert (
        client.post("/replay", json=record(*turn * 101, setup=setup, views=True)).status_code == 200
    )
    for too_much, cause in (
        (record(*turn * 1000, setup=setup, views=True), "32 MiB"),
        (record(*TURN[:1] * 25_001), "25,000 actions"),
    ):
        answer = client.post("/replay", json=too_much)
        assert (answer.status_code, cause in answer.json["detail"]) == (413, True)
