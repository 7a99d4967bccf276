"""States written by hand: what is filled in, and what is impossible."""

import pytest

from tests.games.six_nimmt.positions import position
from tests.support.playing import faults, resolve

DRAFT = {"options": {"tactics": True, "draft": True}}
ELEVEN = " ".join(map(str, range(41, 52))) + "|" + " ".join(map(str, range(61, 72)))
DECK = resolve(position())["state"]["deck"]


def paused(*plays, **more):
    revealed = [{"player": player, "card": card} for player, card in plays]
    return position(**{"phase": "choose_row", "revealed": revealed, **more})


# fmt: off
IMPOSSIBLE = {
    # what is wrong: (state, code, pointer)
    "a card in a row and a hand":   (position(hands="1 50 | 60 10"), "duplicate_card", "/hands/bob/1"),
    "a card twice in a hand":       (position(hands="1 1 | 2 60"), "duplicate_card", "/hands/ann/1"),
    "a revealed card in a hand":    (paused(("ann", 2)), "duplicate_card", "/revealed/0/card"),
    "a taken card in a row":        (position(taken={"bob": [10]}), "duplicate_card", "/taken/bob/0"),
    "a deck that lacks a card":     (position(deck=DECK[1:]), "missing_card", "/deck"),
    "a card that tactics leave out": (position("3|4|5|6", "1|25", options={"tactics": True}),
                                     "unknown_card", "/hands/bob/0"),
    "three rows":                   (position("10|20|30"), "invalid_row", "/rows"),
    "five rows":                    (position("10|20|30|40|41"), "invalid_row", "/rows"),
    "an empty row":                 (position("10||30|40"), "invalid_row", "/rows/1"),
    "a row of six":                 (position("3 4 5 6 7 8|20|30|40"), "invalid_row", "/rows/0"),
    "a descending row":             (position("10|21 20|30|40"), "invalid_row", "/rows/1"),
    "uneven hands":                 (position(hands="1 | 2 60"), "uneven_hands", "/hands"),
    "hands of eleven":              (position(hands=ELEVEN), "invalid_hand", "/hands"),
    "a chosen card not held":       (position(chosen={"ann": 2}), "invalid_choice", "/chosen/ann"),
    "a score below the pile":       (position(taken={"ann": [55]}, scores={"ann": 6}),
                                     "invalid_score", "/scores/ann"),
    "a round without a score":      (position(round_scores=[{"ann": 3}]),
                                     "invalid_score", "/round_scores/0"),
    "a stranger's score":           (position(scores={"z/d": 0}), "unknown_player", "/scores/z~1d"),
    "a stranger's hand":            (position() | {"hands": {"ann": [1], "bob": [2], "zed": []}},
                                     "unknown_player", "/hands/zed"),
    "a stranger's pile":            (position(taken={"zed": [3]}), "unknown_player", "/taken/zed"),
    "a deal with a pile":           (position("", "|", phase="deal", taken={"ann": [3]}), "invalid_phase", "/taken"),
    "a deal with a revealed card":  (paused(("ann", 3), rows="", hands="|", phase="deal"), "invalid_phase", "/revealed"),
    "a choice in a draft":          (position("", "5 |", phase="draft", chosen={"ann": 5}, **DRAFT),
                                     "invalid_phase", "/chosen"),
    "four empty rows":              (position("|||"), "invalid_row", "/rows"),
    "a stranger's choice":          (position(chosen={"zed": 1}), "unknown_player", "/chosen/zed"),
    "a stranger's revealed card":   (paused(("zed", 3)), "unknown_player", "/revealed/0/player"),
    "a stranger who resigned":      (position(resigned=["zed"]), "unknown_player", "/resigned/0"),
    "all chosen, none revealed":    (position(chosen={"ann": 1, "bob": 2}), "invalid_phase", "/chosen"),
    "play without cards":           (position(hands="|"), "invalid_phase", "/hands"),
    "revealed cards in play":       (paused(("ann", 3), phase="play"), "invalid_phase", "/revealed"),
    "a pause without a card":       (paused(), "invalid_phase", "/revealed"),
    "a pause for a card that fits": (paused(("ann", 11)), "invalid_phase", "/phase"),
    "a pause with cheapest":        (paused(("ann", 3), options={"row_choice": "cheapest"}),
                                     "invalid_phase", "/phase"),
    "a choice during a pause":      (paused(("ann", 3), chosen={"ann": 1}), "invalid_phase", "/chosen"),
    "revealed out of order":        (paused(("ann", 4), ("bob", 3)), "invalid_choice", "/revealed"),
    "two cards of one player":      (paused(("ann", 3), ("ann", 4)), "invalid_choice", "/revealed"),
    "a deal with a seed":           (position("", "|", phase="deal", seed="s"), "invalid_phase", "/phase"),
    "a deal with rows":             (position(hands="|", phase="deal"), "invalid_phase", "/rows"),
    "a deal with hands":            (position("", phase="deal"), "invalid_phase", "/hands"),
    "a deal in a drafted game":     (position("", "|", phase="deal", **DRAFT), "invalid_phase", "/phase"),
    "a draft without the option":   (position("", "|", phase="draft"), "invalid_phase", "/phase"),
    "a draft that is complete":     (position("", "1 2 3 4 5 6 7 8 9 10 | 11 12 13 14 15 16 17 18 19 20",
                                           phase="draft", **DRAFT), "invalid_phase", "/phase"),
    "over with cards in hand":      (position(phase="over"), "invalid_phase", "/phase"),
    "over below the maximum":       (position(hands="|", game="haudegen", phase="over"),
                                     "invalid_phase", "/phase"),
    "one left, and not over":       (position(resigned=["bob"]), "invalid_phase", "/phase"),
    "all resigned":                 (position(resigned=["ann", "bob"], phase="over"),
                                     "invalid_phase", "/resigned"),
}
# fmt: on


@pytest.mark.parametrize("defect", IMPOSSIBLE)
def test_impossible(defect):
    state, code, pointer = IMPOSSIBLE[defect]
    assert faults(state) == [(422, code, f"/state{pointer}")]


def test_a_draft_must_have_followed_the_picking_order():
    assert faults(position("", "| 5", phase="draft", **DRAFT)) == [
        (422, "uneven_hands", "/state/hands/ann"),
        (422, "uneven_hands", "/state/hands/bob"),
    ]


def test_all_defects_are_listed_up_to_twenty():
    found = faults(position("10 | 21 20 | 30 | 40", "10 | 2 60", deck=[]))
    codes = [code for _, code, _ in found]
    assert codes == ["invalid_row", "uneven_hands", "duplicate_card", *["missing_card"] * 17]


def test_a_written_state_is_completed():
    state = resolve(position(hands="50 1 | 60 2", taken={"bob": [55, 3]}))["state"]
    assert state | {"deck": state["deck"][:7]} == {
        "format": 1,
        "game": "hornochsen",
        "options": {
            "rounds": 1,
            "max_score": None,
            "change_card": False,
            "row_choice": "player",
            "tactics": False,
            "draft": False,
            "both_ends": False,
        },
        "players": ["ann", "bob"],
        "seed": None,
        "round": 1,
        "step": 1,
        "phase": "play",
        "rows": [[10], [20], [30], [40]],
        "hands": {"ann": [1, 50], "bob": [2, 60]},
        "chosen": {},
        "revealed": [],
        "taken": {"ann": [], "bob": [55, 3]},
        "deck": [4, 5, 6, 7, 8, 9, 11],
        "scores": {"ann": 0, "bob": 8},
        "round_scores": [],
        "resigned": [],
    }
