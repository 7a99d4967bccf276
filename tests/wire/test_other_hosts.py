"""What hosts in other languages send, and what they need to word a refusal themselves."""

import pytest

import hornref
from tests.games.stores import through_firebase
from tests.support.playing import act, faults, refusal, resolve
from tests.wire.samples import TURN, changed
from tests.wire.samples import refusal as refusal_of

PLAYERS = ["ann", "bob"]
DRAFT = {"tactics": True, "draft": True}


def new(game, **more):
    return hornref.new({"game": game, "players": PLAYERS, **more})["state"]


def without(state, *keys):
    return {key: value for key, value in state.items() if key not in keys}


@pytest.mark.parametrize(
    "state",
    [
        {"game": "hornochsen", "players": PLAYERS, "rows": [[1], [2], [3], [4]]},
        {"game": "hornochsen", "players": PLAYERS, "rows": [[1], [2], [3], [4]], "phase": "over"},
        {"game": "rhino_hero", "players": PLAYERS},
        without(new("haudegen", seed=1), "hands"),
        without(new("haudegen", seed=1, options={"tactics": True}), "hands", "deck"),
        without(new("rhino_hero", seed=1), "hands"),
        without(resolve(new("haudegen", options=DRAFT), act("timeout", "ann"))["state"], "hands"),
    ],
)
def test_a_state_that_simply_lacks_its_hands_is_told_so(state):
    assert faults(state) == [(400, "invalid_field", "/state/hands")]
    assert refusal(state)["detail"] == "/state/hands is required."


def test_so_is_one_that_lacks_its_rows():
    assert faults(without(new("haudegen"), "rows")) == [(400, "invalid_field", "/state/rows")]


@pytest.mark.parametrize("game", ["haudegen", "rhino_hero"])
def test_a_game_given_up_before_its_deal_survives_without_its_empty_keys(game):
    state = resolve(new(game, dealer="host"), act("resign", "bob"))["state"]
    assert resolve(through_firebase(state))["state"] == state


def test_lua_may_send_no_actions_and_php_no_options():
    state = new("haudegen", seed=1, options=[])
    assert hornref.resolve({"state": state, "actions": {}})["state"] == state
    assert refusal_of([])["detail"] == "The request must be an object, not a list."


@pytest.mark.parametrize("wrap", [lambda answer: answer, lambda answer: {"state": answer}])
def test_a_pasted_resolution_is_told_to_keep_only_its_state(wrap):
    assert "Keep only its state" in refusal_of(wrap(hornref.resolve(TURN)))["detail"]


@pytest.mark.parametrize(
    ("pointer", "value", "params"),
    [
        ("/actions/0/card", 200, {"minimum": 1, "maximum": 104, "value": 200}),
        ("/actions/0/card", [1], {"minimum": 1, "maximum": 104}),
        ("/actions/0/card", 10**30, {"minimum": 1, "maximum": 104}),
        ("/actions/0/card", 99, {"player": "ann", "card": 99}),
        ("/actions/0/player", "Ann", {"player": "Ann", "suggestion": "ann"}),
        ("/actions/0/step", 90, {"current": 1, "step": 90}),
        ("/action", [], {"suggestion": "actions"}),
        ("/state/players", ["ann"], {"minimum": 2, "count": 1}),
        ("/state/rows/0", [9, 8], {"row": 0}),
        ("/state/options/row_choice", "x", {"allowed": ["player", "cheapest"], "value": "x"}),
        ("/state/scores", {"": 1}, {"key": "", "minimum": 1, "maximum": 64, "count": 0}),
        ("/state", None, {}),
    ],
)
def test_an_error_has_the_values_of_its_sentence(pointer, value, params):
    assert refusal_of(changed(TURN, pointer, value))["errors"][0]["params"] == params
