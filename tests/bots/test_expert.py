import runpy
import statistics
from importlib.resources import files
from itertools import combinations
from math import prod

import numpy as np
import pytest

from benchmarks.bots import measure
from hornref.engine.checks import other_cards
from hornref.env import card_features, encoding
from hornref.games.six_nimmt.bots.expert import beliefs, fit, policy
from hornref.games.six_nimmt.bots.expert.history import past_turns
from hornref.games.six_nimmt.bots.expert.rollout import Dice
from hornref.games.six_nimmt.bots.expert.styles import GREEDY, TASTE, dislikes_for
from hornref.games.six_nimmt.bots.expert.tastes import Taste
from hornref.games.six_nimmt.bots.position import read_position
from tests.bots.asking import DRAFT, ask, moments, view_of
from tests.support.playing import act, resolve
from tests.support.programs import ROOT


def test_it_stays_out_of_a_row_that_others_are_likely_to_fill():
    rows = [[30, 33, 44, 55], [1, 2, 3, 4], [100, 101], [102, 103]]
    others = {"bob": [60, 61], "cy": [62, 63]}
    taken = {"bob": other_cards([*rows, [75, 104], range(60, 100)], 104)}
    view = view_of([75, 104], rows, others, taken=taken)
    assert ask("expert", view)["card"] == 104


def test_it_pays_a_head_more_for_a_row_if_that_costs_a_rival_many():
    # Without row 2, bob's 60 is the sixth card of row 1.
    state = {
        "game": "hornochsen",
        "players": ["ann", "bob"],
        "rows": [[71, 72], [11, 22, 33, 44, 55], [56, 58, 59], [90]],
        "hands": {"ann": [2], "bob": [60]},
    }
    paused = resolve(state, act("timeout", "ann"), act("timeout", "bob"), views=True)
    assert ask("greedy", paused["views"]["ann"])["row"] == 0
    assert ask("expert", paused["views"]["ann"])["row"] == 2


def test_it_uses_the_open_hands_of_a_draft():
    rows = [[1, 2, 3, 4], [10, 11, 12, 13], [23], [24]]
    for bob, safe in ([5, 6], 16), ([14, 15], 7):
        view = view_of([7, 16], rows, {"bob": bob}, options=DRAFT)
        assert ask("expert", view)["card"] == safe


@pytest.mark.parametrize("options", [{}, {"both_ends": True, "tactics": True}])
def test_the_history_gives_back_each_turn_as_it_was(options):
    rows_before = []
    for state, request in moments(options=options):
        position = read_position(request["view"])
        if state["phase"] == "play" and position.player == "p0":
            rows_before.append(state["rows"])
        done = 10 - len(position.hand)
        turns = past_turns(position, request["history"])[::-1]
        assert [turn.rows for turn in turns] == rows_before[:done]
        assert [turn.plays for turn in turns] == [
            {play["player"]: play["card"] for play in event["plays"]}
            for event in request["history"]
            if event["type"] == "cards_revealed"
        ]
    assert len(rows_before) == 10


@pytest.mark.parametrize("kind", [int, np.int64, np.uint8])
def test_a_history_of_tuples_and_numpy_integers_gives_the_same_turns(kind):
    def as_python_may_give_it(value):
        if isinstance(value, dict):
            return {key: as_python_may_give_it(member) for key, member in value.items()}
        if isinstance(value, list):
            return tuple(map(as_python_may_give_it, value))
        return kind(value) if isinstance(value, int) else value

    *_, (_, request) = moments()
    position, history = read_position(request["view"]), request["history"]
    assert any(event["type"] == "row_taken" for event in history)
    assert past_turns(position, as_python_may_give_it(history)) == past_turns(position, history)


def test_the_network_scores_cards_as_it_did_in_training():
    forward = runpy.run_path(ROOT / "examples/training/agent.py")["forward"]
    with np.load(files(policy.__package__) / "policy.npz") as saved:
        network = list(saved.values())
    for state, request in list(moments(players=3, options={"tactics": True}))[::3]:
        if state["phase"] == "play":
            position = read_position(request["view"])
            unseen = other_cards([position.hand, position.taken, *position.rows], 34)
            features = card_features(encoding.observe(request["view"], []))
            expected = forward(network, features[: len(position.hand)])[-1][:, 0]
            found = policy.scores(position, unseen)
            assert [found[card] for card in position.hand] == pytest.approx(expected, abs=0.1)


def test_from_no_taste_at_all_the_fit_learns_to_avoid_wide_gaps_and_full_rows(monkeypatch):
    for name, value in {"_START": Taste(), "_GENERATIONS": 10, "_HANDS": 8000}.items():
        monkeypatch.setattr(fit, name, value)
    taste = fit.fit(None, 4, np.random.default_rng(0))
    assert taste.small_gap + taste.middling_gap + taste.wide_gap > 0
    assert taste.sixth + 7 * taste.sixth_heads > taste.second


def test_what_one_opponent_shows_hints_at_the_others_but_never_outweighs_their_own_play():
    greedy, nothing = (TASTE == GREEDY) + 1e-9, np.ones(len(TASTE))
    prior, _ = beliefs._chances([nothing, nothing])
    hinted, *_ = beliefs._chances([nothing, greedy, greedy])
    refuted, *_ = beliefs._chances([(TASTE != GREEDY) + 1e-9, greedy, greedy])
    assert prior == pytest.approx(beliefs.PRIOR)
    # Two witnesses all but settle the table's style, and the third player has it or one by chance.
    expected = 0.6 + 0.4 * prior[TASTE == GREEDY].sum()
    assert expected - 0.05 < hinted[TASTE == GREEDY].sum() < expected
    assert refuted[TASTE == GREEDY].sum() < 1e-6


def after_five_turns(seed):
    """The hands, the unseen cards, and what p0 believes of greedy p1, greedy p2 and random p3."""
    game = moments(seed=seed, seated={"p1": "greedy", "p2": "greedy"})
    state, request = next(
        m for m in game if m[0]["phase"] == "play" and len(m[0]["hands"]["p0"]) == 5
    )
    position = read_position(request["view"])
    unseen = other_cards([position.hand, position.taken, *position.rows], 104)
    turns = past_turns(position, request["history"])
    pools = dict.fromkeys(["p1", "p2", "p3"], unseen)
    return (
        state["hands"],
        unseen,
        beliefs.beliefs_about(pools, position, turns, dislikes_for(4, 104)),
    )


def test_five_turns_tell_a_greedy_player_from_a_random_one():
    found = [after_five_turns(seed)[2] for seed in range(12)]
    greedy = np.mean([[b.chances[TASTE == GREEDY].sum() for b in f] for f in found], axis=0)
    assert min(greedy[:2]) > 0.8
    assert greedy[2] < 0.15


def test_what_a_greedy_player_passed_over_narrows_their_hand():
    hits, by_chance = [], []
    for seed in range(12):
        hands, unseen, found = after_five_turns(seed)
        dice = Dice(seed)
        styles = np.stack([belief.draw_styles(200, dice) for belief in found])
        drawn = beliefs.draw_hands(found, styles, unseen, 5, dice)
        for deal in drawn.reshape(15, -1).T:
            assert len(set(deal) & set(unseen)) == 15
        hits.append(np.isin(drawn[:, 0], hands["p1"]).mean())
        by_chance.append(5 / len(unseen))
    assert statistics.fmean(hits) > 1.5 * statistics.fmean(by_chance)


@pytest.mark.parametrize("size", [0, 1, 3, 6])
def test_the_quick_sum_over_hands_is_the_slow_one(size):
    weights = [1, 0.5, 0.002, 1, 0.3, 0.09]
    expected = sum(map(prod, combinations(weights, size)))
    assert beliefs._sum_over_hands(np.array([weights]), size) == pytest.approx([expected])


@pytest.mark.parametrize(("opponent", "share"), [("random", 0.4), ("greedy", 0.7)])
@pytest.mark.slow
def test_it_takes_far_fewer_heads_than_its_opponents(opponent, share):
    tally = measure("expert", opponent, rounds=20, seed="test")
    assert sum(tally.heads) < share * sum(tally.others_heads)
