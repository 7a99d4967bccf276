"""States written by hand: what is filled in, and what is impossible."""

import pytest

from tests.games.rhino_hero.positions import floors, position
from tests.support.playing import faults, resolve

A_DOUBLE = floors((2, 17))


def tall(count, **more):
    """That many floors of two walls, each with its roof."""
    tower = floors(*((2, card) for card in range(1, count + 1)))
    return position("20 | 21", tower=tower, options={"one_wall_roofs": []}, **more)


def last_wall(**more):
    state = tall(13, phase="over")
    return state | {"tower": state["tower"] + floors((2,)), **more}


# fmt: off
IMPOSSIBLE = {
    # what is wrong: (state, code, pointer)
    "a roof in two hands":      (position("1 | 1"), "duplicate_card", "/hands/bob/0"),
    "a roof held and laid":     (position(tower=floors((2, 1))), "duplicate_card", "/tower/0/roofs/0"),
    "a pile that lacks a roof": (position(deck=list(range(8, 32))), "missing_card", "/deck"),
    "thirty walls":             (tall(15), "invalid_tower", "/tower"),
    "a roof on the last wall":  (tall(14), "invalid_phase", "/phase"),
    "one wall on easy":         (position(tower=floors((1, 7))), "invalid_tower", "/tower/0/walls"),
    "two walls on a one":       (position(tower=floors((2, 9), (2, 7))), "invalid_tower", "/tower/1/walls"),
    "a floor without a roof":   (position(tower=floors((2,), (2, 7))), "invalid_tower", "/tower/0/roofs"),
    "two roofs, no double":     (position(tower=floors((2, 7, 8))), "invalid_tower", "/tower/0/roofs"),
    "a double on a double":     (position(tower=floors((2, 17, 18))), "invalid_tower", "/tower/0/roofs"),
    "three roofs":              (position(tower=floors((2, 17, 7, 8))), "invalid_tower", "/tower/0/roofs"),
    "a rhino in the air":       (position(rhino=0), "invalid_tower", "/rhino"),
    "a rhino on a plain roof":  (position(tower=floors((2, 7)), rhino=0), "invalid_tower", "/rhino"),
    "an empty hand":            (position("1 |"), "invalid_hand", "/hands/bob"),
    "a stranger's turn":        (position(active="zed"), "unknown_player", "/active"),
    "a stranger's hand":        (position("1 | 2") | {"hands": {"ann": [1], "bob": [2], "zed": [3]}},
                                 "unknown_player", "/hands/zed"),
    "a stranger's collapse":    (position(phase="over", collapsed_by="zed"), "unknown_player", "/collapsed_by"),
    "a deal with a tower":      (position("|", phase="deal", tower=floors((2, 7))), "invalid_phase", "/tower"),
    "a deal with a winner":     (position("|", phase="deal", finished="ann"), "invalid_phase", "/finished"),
    "a deal out of turn":       (position("|", phase="deal", active="bob"), "invalid_phase", "/phase"),
    "a collapse after the last wall": (last_wall(collapsed_by="ann"), "invalid_phase", "/phase"),
    "a last wall too many":     (last_wall(options={"one_wall_roofs": [13]}), "invalid_tower", "/tower/13/walls"),
    "a winner out of turn":     (position("18 | 2 |", tower=A_DOUBLE, phase="give_roof", finished="cy"),
                                 "invalid_phase", "/finished"),
    "walls before the rhino":   (position(tower=floors((2, 20))), "invalid_phase", "/phase"),
    "no rhino to move":         (position(phase="move_rhino"), "invalid_phase", "/phase"),
    "a roof without walls":     (position(phase="place_roof"), "invalid_phase", "/phase"),
    "a second roof, no double": (position(phase="second_roof"), "invalid_phase", "/phase"),
    "nothing to lay on it":     (position("18 | 2", tower=A_DOUBLE, phase="second_roof"),
                                 "invalid_phase", "/phase"),
    "a gift that is not needed": (position(tower=A_DOUBLE, phase="give_roof"), "invalid_phase", "/phase"),
    "nothing to give":          (position("18 | 19", tower=A_DOUBLE, phase="give_roof"),
                                 "invalid_phase", "/phase"),
    "a giver who gave nothing": (position("1 2 |", tower=A_DOUBLE, phase="second_roof"),
                                 "invalid_hand", "/hands/bob"),
    "play after a winner":      (position("1 |", finished="bob"), "invalid_phase", "/finished"),
    "play after a collapse":    (position(collapsed_by="bob"), "invalid_phase", "/phase"),
    "over without an ending":   (position(phase="over"), "invalid_phase", "/phase"),
    "a winner who holds roofs": (position(phase="over", finished="ann"), "invalid_phase", "/finished"),
    "a deal with a seed":       (position("|", phase="deal", seed="s"), "invalid_phase", "/phase"),
    "a deal with hands":        (position(phase="deal"), "invalid_phase", "/hands"),
}
# fmt: on


@pytest.mark.parametrize("defect", IMPOSSIBLE)
def test_impossible(defect):
    state, code, pointer = IMPOSSIBLE[defect]
    assert faults(state) == [(422, code, f"/state{pointer}")]


def test_a_written_state_is_completed():
    assert resolve(position("3 1 | 2"))["state"] == {
        "format": 1,
        "game": "rhino_hero",
        "options": {"foundation": "easy", "one_wall_roofs": list(range(3, 31, 3))},
        "players": ["ann", "bob"],
        "seed": None,
        "step": 1,
        "phase": "place_walls",
        "active": "ann",
        "direction": "clockwise",
        "hands": {"ann": [1, 3], "bob": [2]},
        "deck": list(range(4, 32)),
        "tower": [],
        "rhino": None,
        "finished": None,
        "collapsed_by": None,
    }
