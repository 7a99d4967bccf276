"""The published figures of the expert's strength rest on how the benchmark seats and counts."""

import pytest

import hornref
from benchmarks import bots as benchmark
from benchmarks import duel
from hornref.referee import bots


def test_the_bot_moves_on_by_a_seat_and_gets_only_its_view_and_its_events(monkeypatch):
    openings = []

    def spy(request):
        view = request["view"]
        assert set(request) == {"view", "history"}
        if view["step"] == 1:
            assert request["history"] == view["events"]
            openings.append(view)
        return bots.answer("random", request)

    real = benchmark.player_called
    monkeypatch.setattr(benchmark, "player_called", lambda n: spy if n == "spy" else real(n))
    for opponent in "random", "greedy":
        benchmark.measure("spy", opponent, rounds=8, seed="test")

    against_random, against_greedy = openings[:8], openings[8:]
    assert against_random == against_greedy
    assert [view["players"].index(view["player"]) for view in against_random] == [0, 1, 2, 3] * 2
    assert len({view["commitment"] for view in against_random}) == 8


@pytest.mark.parametrize(("seat", "win", "heads"), [("a", 0.5, 0), ("b", 0.5, 0), ("c", 0, 3)])
def test_a_shared_win_counts_in_parts(monkeypatch, seat, win, heads):
    state = {
        "game": "hornochsen",
        "players": ["a", "b", "c"],
        "rows": [[10], [20], [30], [40]],
        "hands": {"a": [21], "b": [31], "c": [1]},
    }
    monkeypatch.setattr(hornref, "new", lambda _: hornref.resolve({"state": state, "views": True}))
    greedy, tally = benchmark.player_called("greedy"), benchmark.Tally()
    benchmark.play_round(state, seat, greedy, greedy, True, tally)
    assert (tally.wins, tally.heads, tally.others_heads) == ([win], [heads], [(3 - heads) / 2])


def test_a_duel_exchanges_the_seats_and_counts_our_heads_less_theirs():
    greedy, by_chance = map(benchmark.player_called, ["greedy", "random"])
    assert duel.difference(greedy, greedy, 4, "test") == 0

    setup = {"game": "hornochsen", "players": ["seat 0", "seat 1"], "seed": "test"}
    first, second = (
        benchmark.play(setup, dict(zip(setup["players"], pair, strict=True)))["state"]["scores"]
        for pair in [(greedy, by_chance), (by_chance, greedy)]
    )
    ours, theirs = first["seat 0"] + second["seat 1"], first["seat 1"] + second["seat 0"]
    assert duel.difference(greedy, by_chance, 2, "test") == (ours - theirs) / 2 != 0
