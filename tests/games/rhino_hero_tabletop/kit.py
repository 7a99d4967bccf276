"""Rhino Hero with real cards for the shared properties: see tests/games/kits.py."""

import copy
from collections import Counter

from hypothesis import strategies as st

from tests.games.rhino_hero import kit as dealt
from tests.games.rhino_hero.naive import playing, walls_in
from tests.games.rhino_hero_tabletop.onlooker import BOX, state_seen
from tests.games.strategies import rngs, seat_orders
from tests.support.playing import events_of, resolve

GAMES = ("rhino_hero_tabletop",)
HAS_TIMEOUTS = False
CASES = (
    "rhino_moved",
    "direction_changed",
    "turn_skipped",
    "roof_drawn",
    "gift_reported",
    "symbols_reported",
    "a double stays uncovered",
    "ending: last_roof",
    "ending: collapse",
    "ending: walls_used_up",
    "ending: resignation",
)


def the_box_holds_every_roof(state):
    laid = Counter(symbol for floor in state["tower"] for symbol in floor["symbols"])
    assert all(count <= len(BOX[symbol]) for symbol, count in laid.items())
    assert laid.total() + sum(state["hand_sizes"].values()) + state["deck_size"] == 31
    assert min(state["deck_size"], *state["hand_sizes"].values()) >= 0


def the_tower_has_28_walls_at_most_and_no_double_on_a_double(state):
    assert walls_in(state["tower"]) <= 28
    for floor in state["tower"]:
        if len(floor["symbols"]) > 1:
            assert [symbol == "double" for symbol in floor["symbols"]] == [True, False]


def only_those_who_play_are_awaited(before, answer):
    assert set(answer["awaiting"]) <= set(playing(answer["state"]))


def a_report_is_one_step_and_so_is_the_count_of_symbols(before, answer):
    after = answer["state"]
    if events_of(answer, "symbols_reported"):
        assert (after["step"] > before["step"]) == (
            after["phase"] == "over" and before["step"] < 10**9
        )
    elif answer["events"] and answer["events"][0]["type"] not in (
        "action_discarded",
        "player_resigned",
    ):
        assert after["step"] == min(10**9, before["step"] + 1)


STATE_INVARIANTS = (
    the_box_holds_every_roof,
    the_tower_has_28_walls_at_most_and_no_double_on_a_double,
)
STEP_INVARIANTS = (
    only_those_who_play_are_awaited,
    a_report_is_one_step_and_so_is_the_count_of_symbols,
)


def random_options(rng):
    return {"foundation": rng.choice(["easy", "expert"])}


def setups():
    options = rngs.map(random_options)
    return st.fixed_dictionaries(
        {"game": st.sampled_from(GAMES), "players": seat_orders(2, 5), "options": options}
    )


def _seen(states):
    return states.map(lambda state: state_seen(resolve(state)["state"]))


def written_states():
    return _seen(dealt.written_states())


def critical_positions():
    return _seen(dealt.critical_positions())


def interruption(state, rng):
    return None if state["phase"] == "count_symbols" else dealt.interruption(state, rng)


def conceivable_moves(state):
    return [
        *({"type": kind} for kind in ("move_rhino", "report_gift", "pass")),
        *({"type": "report_walls", "walls": walls} for walls in (1, 2)),
        *({"type": "report_roof", "symbol": symbol} for symbol in BOX),
        *({"type": "report_symbols", "symbols": count} for count in range(9)),
    ]


def tempting_moves(state, player):
    return [{"type": "report_roof", "symbol": "double"}, {"type": "report_gift"}]


def cases(before, answer):
    yield from (event["type"] for event in answer["events"] if event["type"] in CASES)
    if before["phase"] == "second_roof" and answer["state"]["phase"] == "place_walls":
        yield from ["a double stays uncovered"] * (before["tower"] == answer["state"]["tower"])


def as_seen(event, viewer, before):
    return None if event["type"] == "action_discarded" and event["player"] != viewer else event


def with_other_secrets(state, viewer, rng):
    """There are none."""
    return copy.deepcopy(state)
