"""Refusals say what to mend."""

from tests.support.playing import act, refusal

STATE = {"game": "rhino_hero", "players": ["Zoë", "bob"], "hands": {"Zoë": [1], "bob": [2]}}


def test_a_misspelt_player_gets_the_nearest_name():
    assert refusal(STATE, act("place_walls", "Bob"))["detail"].endswith('Did you mean "bob"?')


def test_a_name_that_only_looks_the_same_is_explained():
    assert "accents are encoded" in refusal(STATE, act("place_walls", "Zoe\u0308"))["detail"]


def test_a_state_with_both_spellings_of_an_accent_is_told_so():
    state = {**STATE, "active": "Zoe\u0308"}
    assert "accents are encoded" in refusal(state)["detail"]
