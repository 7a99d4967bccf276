"""Choosing in secret, changing a card, coming late, and running out of time."""

import pytest

from tests.games.six_nimmt.positions import choose, play, plays, position
from tests.support.playing import act, event_types, faults, refusal, resolve

THREE = "41 51 | 42 52 | 43 53"
OPEN = position(hands=THREE, step=5)
ANN_CHOSE = position(hands=THREE, step=5, chosen={"ann": 41})
PAUSED = position(
    hands="50 | 60", step=5, phase="choose_row", revealed=[{"player": "ann", "card": 2}]
)
OVER = position(hands="|", step=5, phase="over")
DEAL = position("", "|", step=5, phase="deal")

# fmt: off
REFUSED = {
    # rule: (state, action, code, pointer)
    "a stranger": (OPEN, play("zed", 41), "unknown_player", "/player"),
    "a stranger, before lateness": (OPEN, play("zed", 41, step=1), "unknown_player", "/player"),
    "names are compared exactly": (OPEN, play("Ann", 41), "unknown_player", "/player"),
    "after the end": (OVER, play("ann", 41), "game_over", ""),
    "after the end, before the step": (OVER, play("ann", 41, step=6), "game_over", ""),
    "resigning after the end": (OVER, act("resign", "ann"), "game_over", ""),
    "a step to come, before the phase": (OPEN, choose("ann", 0, step=6), "wrong_step", "/step"),
    "a time-out for a step to come": (OPEN, act("timeout", "ann", step=6), "wrong_step", "/step"),
    "a row before the reveal": (OPEN, choose("ann", 0), "wrong_phase", "/type"),
    "a card during a pause": (PAUSED, play("bob", 60), "wrong_phase", "/type"),
    "a card before the deal": (DEAL, play("bob", 60), "wrong_phase", "/type"),
    "a second card, before the hand": (ANN_CHOSE, play("ann", 99), "already_chosen", "/player"),
    "another player's row": (PAUSED, choose("bob", 0), "not_awaited", "/player"),
    "another player's card": (OPEN, play("ann", 42), "card_not_in_hand", "/card"),
}

DISCARDED = {
    "an earlier step": (OPEN, play("ann", 41, step=4), "late"),
    "an earlier step, whatever it says": (OPEN, choose("ann", 0, step=1), "late"),
    "an earlier step, after the end": (OVER, play("ann", 41, step=4), "late"),
    "this step, after the end": (OVER, play("ann", 41, step=5), "game_over"),
    "this step, in place of already_chosen": (ANN_CHOSE, play("ann", 51, step=5), "already_chosen"),
    "a time-out for an earlier step": (OPEN, act("timeout", "ann", step=4), "late"),
    "a time-out for a player who has chosen": (ANN_CHOSE, act("timeout", "ann"), "not_awaited"),
    "a time-out before the deal": (DEAL, act("timeout", "ann"), "not_awaited"),
    "a time-out after the end": (OVER, act("timeout", "ann"), "game_over"),
}
# fmt: on


@pytest.mark.parametrize("rule", REFUSED)
def test_refused(rule):
    state, action, code, pointer = REFUSED[rule]
    assert faults(state, action) == [(422, code, f"/actions/0{pointer}")]


@pytest.mark.parametrize("rule", DISCARDED)
def test_discarded(rule):
    state, action, reason = DISCARDED[rule]
    answer = resolve(state, action, views=True)
    assert answer["state"] == resolve(state)["state"]
    assert answer["views"]["ann"]["events"] == [
        act("action_discarded", "ann", index=0, reason=reason)
    ]
    assert answer["views"]["bob"]["events"] == answer["spectator_view"]["events"] == []


def test_a_refusal_names_the_first_illegal_action():
    assert refusal(OPEN, play("bob", 42), play("ann", 31), play("zed", 1)) == {
        "type": "/problems/illegal-action",
        "title": "Illegal action",
        "status": 422,
        "detail": "ann does not hold card 31.",
        "errors": [
            {
                "code": "card_not_in_hand",
                "pointer": "/actions/1/card",
                "detail": "ann does not hold card 31.",
                "params": {"player": "ann", "card": 31},
            }
        ],
    }


def test_a_chosen_card_stays_in_the_hand_and_others_see_only_that_it_was_chosen():
    answer = resolve(OPEN, play("bob", 52), views=True)
    assert (answer["state"]["hands"]["bob"], answer["awaiting"]) == ([42, 52], ["ann", "cy"])
    assert (answer["views"]["bob"]["chosen_card"], answer["views"]["bob"]["legal_actions"]) == (
        52,
        [],
    )
    assert answer["views"]["ann"]["events"] == [{"type": "card_chosen", "player": "bob"}]


@pytest.mark.parametrize("game", ["hornochsen", "haudegen"])
def test_others_cannot_tell_two_choices_or_a_time_out_apart(game):
    ways = [play("bob", 42), play("bob", 52), act("timeout", "bob")]
    answers = [resolve({**OPEN, "game": game}, way, views=True) for way in ways]
    seen = [(answer["views"]["ann"], answer["spectator_view"]) for answer in answers]
    assert seen[0] == seen[1] == seen[2]


def test_in_haudegen_a_card_may_be_changed_until_all_have_chosen():
    chosen = resolve({**OPEN, "game": "haudegen"}, play("ann", 41), views=True)
    assert chosen["awaiting"] == ["bob", "cy"]
    assert chosen["views"]["ann"]["legal_actions"] == [play("ann", c, step=5) for c in (41, 51)]
    assert resolve(chosen["state"], *plays(51, 42, 43))["state"]["hands"]["ann"] == [41]


def test_a_change_that_comes_too_late_is_not_played_on_the_next_turn():
    late, next_turn = play("ann", 51, step=5), play("bob", 52, step=6)
    answer = resolve({**OPEN, "game": "haudegen"}, *plays(41, 42, 43), late, next_turn)
    assert answer["events"][-2] == act("action_discarded", "ann", index=3, reason="late")
    assert answer["state"]["chosen"] == {"bob": 52}


def test_a_time_out_plays_the_lowest_card_however_the_hand_was_written():
    answer = resolve(position(hands="77 41 | 42 52"), act("timeout", "ann"))
    assert answer["events"] == [act("timed_out", "ann"), act("card_chosen", "ann", card=41)]


def test_everyone_sees_a_time_out_for_a_row():
    answer = resolve(PAUSED, act("timeout", "ann"), views=True)
    assert event_types(answer["spectator_view"]) == ["timed_out", "row_taken", "card_placed"]


def test_the_step_rises_with_a_reveal_and_a_row_but_not_with_a_card_or_a_resignation():
    actions = [play("ann", 1), act("resign", "cy"), play("bob", 42), choose("ann", 0)]
    state = position(hands="1 51 | 42 52 | 43 53")
    assert [resolve(state, *actions[:n])["state"]["step"] for n in range(5)] == [1, 1, 1, 2, 3]
