"""What may be reported of a real table, and the states that cannot be."""

import pytest

import hornref
from tests.games.rhino_hero_tabletop.positions import (
    GAME,
    NO_SKIPS_LEFT,
    TIED,
    count,
    on_a_double,
    roof,
    table,
)
from tests.support.playing import act, event_types, faults, ranks, resolve


def offered(state, player="ann"):
    actions = resolve(state, views=True)["views"][player]["legal_actions"]
    return [action.get("walls") or action.get("symbol") or action["type"] for action in actions]


ONE_WALL_LEFT = table((5, 5, 5), *[(2, "rhino")] * 12, (2, "plain"), (1, "plain"))
SINGLES = ["plain", "reverse", "skip", "draw", "rhino"]

# fmt: off
OFFERED = {
    "the easy foundation": (GAME, [2]),
    "the expert foundation": ({**GAME, "options": {"foundation": "expert"}}, [1]),
    "any roof": (table((5, 5, 5), (2, "plain")), [1, 2]),
    "the last wall": (ONE_WALL_LEFT, [1]),
    "no more than the box holds": (NO_SKIPS_LEFT, ["plain", "reverse", "draw", "double", "rhino"]),
    "three roofs cannot all be doubles": (on_a_double(3), [*SINGLES, "pass"]),
    "two can": (on_a_double(2), [*SINGLES, "report_gift", "pass"]),
    "the last roof was the double": (on_a_double(0, finished="ann"), ["report_gift", "pass"]),
    "a gift must be laid": (on_a_double(2, phase="given_roof"), SINGLES),
}
REFUSED = {
    "the foundation's walls": (GAME, act("report_walls", "ann", walls=1), "wrong_walls"),
    "a 29th wall": (ONE_WALL_LEFT, act("report_walls", "ann", walls=2), "wrong_walls"),
    "out of turn": (GAME, act("report_walls", "bob", walls=2), "not_awaited"),
    "a fourth skip": (NO_SKIPS_LEFT, roof("skip"), "symbol_used_up"),
    "a double on a double": (on_a_double(2), roof("double"), "double_on_double"),
    "a roof from an empty hand": (on_a_double(0, finished="ann"), roof("plain"), "card_not_in_hand"),
    "a needless gift": (on_a_double(3), act("report_gift", "ann"), "gift_not_allowed"),
    "keeping a gift": (on_a_double(2, phase="given_roof"), act("pass", "ann"), "wrong_phase"),
    "more symbols than roofs": (TIED, count("ann", 5), "too_many_symbols"),
    "a count that decides nothing": (TIED, count("cy", 1), "not_awaited"),
    "a second collapse": (TIED, act("collapse", "ann"), "wrong_phase"),
    "leaving during the count": (TIED, act("resign", "ann"), "wrong_phase"),
}
IMPOSSIBLE = {
    "an unknown player": (table(resigned=["zed"]), "unknown_player", "/resigned/0"),
    "a hand left out": (table((5, 5)), "invalid_hand", "/hand_sizes"),
    "32 roofs": (table(deck_size=17), "invalid_hand", "/hand_sizes"),
    "an empty hand": (table((5, 0, 5)), "invalid_hand", "/hand_sizes/bob"),
    "the wrong foundation": (table((5, 5, 5), (1, "plain")), "invalid_tower", "/tower/0/walls"),
    "four skips": (table((5, 5, 5), *[(2, "skip")] * 4), "invalid_tower", "/tower"),
    "two roofs on no double": (table((5, 5, 5), (2, "plain", "skip")), "invalid_tower", "/tower/0/symbols"),
    "the rhino on a plain roof": (table((5, 5, 5), (2, "plain"), rhino=0), "invalid_tower", "/rhino"),
    "a second roof without a double": (table((5, 5, 5), (2, "plain"), phase="second_roof"), "invalid_phase", "/phase"),
    "a gift beside four doubles": (on_a_double(5, phase="given_roof"), "invalid_hand", "/hand_sizes/ann"),
    "over before the count": ({**TIED, "phase": "over"}, "invalid_phase", "/phase"),
    "a count without a tie": (table((4, 3, 2), phase="count_symbols", collapsed_by="cy"), "invalid_phase", "/phase"),
    "a count in mid-game": (table(symbol_counts={"ann": 1}), "invalid_phase", "/symbol_counts/ann"),
    "too high a count": ({**TIED, "symbol_counts": {"ann": 5}}, "invalid_hand", "/symbol_counts/ann"),
}
# fmt: on


@pytest.mark.parametrize("rule", OFFERED)
def test_offered(rule):
    state, expected = OFFERED[rule]
    assert offered(state) == expected


@pytest.mark.parametrize("rule", REFUSED)
def test_refused(rule):
    state, action, code = REFUSED[rule]
    assert [fault[:2] for fault in faults(state, action)] == [(422, code)]


@pytest.mark.parametrize("rule", IMPOSSIBLE)
def test_impossible(rule):
    state, code, pointer = IMPOSSIBLE[rule]
    assert faults(state) == [(422, code, f"/state{pointer}")]


def test_the_tied_count_in_any_order_and_a_second_tap_is_discarded():
    assert resolve(TIED)["awaiting"] == ["ann", "bob"]
    step = TIED["step"]
    answer = resolve(
        TIED, count("bob", 3, step=step), count("bob", 0, step=step), count("ann", 2, step=step)
    )
    assert event_types(answer) == [
        "symbols_reported",
        "action_discarded",
        "symbols_reported",
        "game_ended",
    ]
    assert ranks(answer) == [("bob", 1), ("ann", 2), ("cy", 3)]


@pytest.mark.parametrize(
    ("leaver", "event"), [("bob", "action_discarded"), ("cy", "gift_reported")]
)
def test_a_gift_that_is_on_its_way_is_never_charged_to_the_next_giver(leaver, event):
    answer = resolve(on_a_double(1), act("resign", leaver), act("report_gift", "ann", step=1))
    assert event_types(answer) == ["player_resigned", event]
    assert answer["state"]["hand_sizes"]["cy"] == 5


def test_the_referee_makes_nothing_up():
    assert faults(GAME, act("timeout", "ann")) == [(400, "invalid_field", "/actions/0/type")]
    with pytest.raises(hornref.Problem, match="/seed is not a known key"):
        hornref.new({**GAME, "seed": 1})


def test_it_is_listed_apart_from_the_games_that_earlier_clients_know():
    listed = {key: [game["id"] for game in games] for key, games in hornref.list_games().items()}
    assert listed["tabletop_games"] == [GAME["game"]]
    assert GAME["game"] not in listed["games"]
