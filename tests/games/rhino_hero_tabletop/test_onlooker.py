"""Told only what an onlooker sees of a `rhino_hero` game, the tabletop referee agrees with it."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import hornref
from tests.games.rhino_hero import kit as dealt
from tests.games.rhino_hero_tabletop.onlooker import SYMBOL_OF, report_of, state_seen
from tests.support.playing import act, resolve

DERIVED = ("direction_changed", "turn_skipped", "roof_drawn", "game_ended")


def derived_events(view):
    return [event for event in view["events"] if event["type"] in DERIVED]


def watch(game, rng, reached):
    """`game` is a resolution of rhino_hero, with views. Plays it out, and reports all of it."""
    seen = resolve(state_seen(game["state"]), views=True)
    while not game["result"]:
        state = game["state"]
        if rng.randrange(4 if state["phase"] in ("give_roof", "second_roof") else 60):
            action = rng.choice(game["views"][game["awaiting"][0]]["legal_actions"])
        else:
            action = dealt.interruption(state, rng)
        game = resolve(state, action, views=True)
        reports = list(filter(None, map(report_of, game["spectator_view"]["events"])))
        events = []

        def tell(report, seen):
            if report["type"] not in ("collapse", "resign"):
                listed = seen["views"][report["player"]]["legal_actions"]
                assert {**report, "step": seen["state"]["step"]} in listed
            reached[report["type"]] += 1
            seen = resolve(seen["state"], report, views=True)
            events.extend(derived_events(seen["spectator_view"]))  # noqa: B023
            return seen

        for report in reports:
            seen = tell(report, seen)
        is_being_covered = game["state"]["phase"] in ("give_roof", "second_roof")
        if seen["state"]["phase"] == "second_roof" and not is_being_covered:
            seen = tell(act("pass", seen["state"]["active"]), seen)
        while seen["state"]["phase"] == "count_symbols":
            player = rng.choice(seen["awaiting"])
            symbols = sum(SYMBOL_OF[roof] != "plain" for roof in game["state"]["hands"][player])
            seen = tell(act("report_symbols", player, symbols=symbols), seen)

        assert events == derived_events(game["spectator_view"])
        for key in ("active", "direction", "hand_sizes", "deck_size", "walls_left", "rhino"):
            assert seen["spectator_view"][key] == game["spectator_view"][key], key
    assert seen["result"] == game["result"]
    reached[game["result"]["reason"]] += 1


def test_it_agrees_on_every_turn_every_hand_size_and_the_result():
    reached = Counter()

    @settings(max_examples=2 * settings.default.max_examples)
    @given(st.one_of(dealt.setups(), dealt.critical_positions()), st.integers())
    def agrees(start, seed):
        # Drawn moves come in clumps, and would leave the rare endings to luck.
        rng = Random(f"{start}{seed}")
        if "hands" in start:
            game = resolve(start, views=True)
        else:
            game = hornref.new({**start, "views": True})
            if game["state"]["phase"] == "deal":
                game = resolve(game["state"], dealt.deal(game["state"], rng), views=True)
            setup = {"game": "rhino_hero_tabletop", "players": start["players"]}
            options = {"foundation": start["options"]["foundation"]}
            new = hornref.new({**setup, "options": options})["state"]
            assert new == resolve(state_seen(game["state"]) | {"step": 1})["state"]
            reached["a whole game"] += 1
        watch(game, rng, reached)

    agrees()
    print(reached)
    reports = ("move_rhino", "report_gift", "pass", "report_symbols", "resign", "a whole game")
    endings = ("last_roof", "collapse", "walls_used_up", "resignation")
    assert [case for case in (*reports, *endings) if not reached[case]] == []
