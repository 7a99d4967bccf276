import copy
from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hornref.env import BatchEnv
from tests.env.playing import Twin, any_options, random_actions

seeds = st.integers(0, 2**32)
MANY_TIES = {"tactics": True, "both_ends": True, "row_choice": "player"}


def test_every_game_goes_as_it_does_at_the_referee():
    reached = Counter()

    @settings(max_examples=20)
    @given(players=st.integers(2, 10), options=any_options, seed=seeds)
    @example(players=10, options=MANY_TIES, seed=0)
    @example(players=4, options=MANY_TIES, seed=0)
    def replay(players, options, seed):
        env, chance = BatchEnv(2, players, seed, options), np.random.default_rng(seed)
        observations, masks = env.reset()
        twins, finished = [Twin(seats, options) for seats in observations], 0
        while finished < 3:
            assert np.array_equal(observations, [twin.observations() for twin in twins])
            assert np.array_equal(masks, [twin.masks() for twin in twins])
            reached.update(f"{count} rows" for count in masks[..., 104:108].sum(axis=2).flat)
            actions = random_actions(masks, chance)
            observations, masks, rewards, done = env.step(actions)
            assert rewards.tolist() == list(map(Twin.step, twins, actions))
            assert done.tolist() == [twin.answer["result"] is not None for twin in twins]
            for game in np.flatnonzero(done):
                twins[game] = Twin(observations[game], options)
            finished += done.sum()
            reached["ends alone"] += done.sum() == 1

    replay()
    assert min(reached["2 rows"], reached["4 rows"], reached["ends alone"]) >= 10


@settings(max_examples=30)
@given(players=st.integers(2, 10), options=any_options, seed=seeds)
def test_an_observation_is_the_same_wherever_the_hidden_cards_lie(players, options, seed):
    chance = np.random.default_rng(seed)
    deck = chance.permutation(10 * players + 4 if options["tactics"] else 104) + 1
    turns = chance.integers(1, 10)
    # A deck gives the rows, then each hand. The others play from the front of theirs.
    hidden = [i for i in range(14, len(deck)) if i >= 4 + 10 * players or (i - 4) % 10 >= turns]
    other_deck = deck.copy()
    other_deck[hidden] = chance.permutation(deck[hidden])
    plays = deck[4 : 4 + 10 * players].reshape(players, 10).T

    class Stacked(np.random.Generator):
        def integers(self, *_, size, dtype):
            return np.argsort([deck, other_deck]).astype(dtype)

    env = BatchEnv(2, players, Stacked(np.random.PCG64()), options)
    observations, masks = env.reset()
    assert observations[0, 0, :10].tolist() == sorted(deck[4:14])
    played = 0
    while True:
        assert np.array_equal(observations[0, 0], observations[1, 0])
        assert np.array_equal(masks[0, 0], masks[1, 0])
        if masks[0, :, 108].any():
            actions = random_actions(masks[0], chance)
        elif played < turns:
            actions, played = plays[played] - 1, played + 1
        else:
            break
        observations, masks, *_ = env.step([actions, actions])


def test_every_card_is_as_likely_in_every_hand_and_row():
    observations, masks = BatchEnv(4000, seed=1).reset()
    assert np.abs(masks[..., :104].mean(axis=0) - 10 / 104).max() < 0.02
    assert np.abs(observations[:, 0, 114:118].mean(axis=0) - 52.5).max() < 2


def test_the_seed_decides_the_deals():
    first, again, other = (BatchEnv(3, seed=seed).reset()[0] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("options", [None, {}, {"tactics": True}])
def test_by_default_a_round_has_ten_steps(options):
    env = BatchEnv(50, seed=0, options=options)
    _, masks = env.reset()
    for step in range(1, 21):
        _, masks, _, done = env.step(masks.argmax(axis=-1))
        assert set(done) == {step % 10 == 0}


def test_a_reset_in_a_pause_leaves_nothing_of_the_round():
    env = BatchEnv(20, seed=0, options={"row_choice": "player"})
    _, masks, *_ = env.step(env.reset()[1].argmax(axis=-1))
    assert masks[..., 108].any()
    for seats in env.reset()[0]:
        assert np.array_equal(seats, Twin(seats, {}).observations())


def test_what_it_returned_belongs_to_the_caller():
    env, untouched = BatchEnv(3, seed=0), BatchEnv(3, seed=0)
    actions, kept = untouched.reset()[1].argmax(axis=-1), env.reset()
    for array in kept:
        array[...] = 0
    assert all(map(np.array_equal, env.step(actions), untouched.step(actions)))
    assert not any(array.any() for array in kept)


@pytest.mark.parametrize("row_choice", ["player", "cheapest"])
def test_an_illegal_action_is_refused_by_game_and_seat_and_changes_nothing(row_choice):
    env, chance = BatchEnv(3, 3, 0, {"row_choice": row_choice}), np.random.default_rng(0)
    _, masks = env.reset()
    untouched = copy.deepcopy(env)
    for _ in range(12):
        actions = random_actions(masks, chance)
        for wrong in [*np.flatnonzero(~masks[2, 1]), -1, 109, 256 + actions[2, 1], -(2**63)]:
            spoilt = actions.copy()
            spoilt[2, 1] = wrong
            with pytest.raises(ValueError, match=f"Game 2, seat 1: action {wrong} "):
                env.step(spoilt)
        result = env.step(actions)
        assert all(map(np.array_equal, result, untouched.step(actions)))
        masks = result[1]


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.uint64])
def test_actions_may_be_integers_of_any_kind(kind):
    env, other = BatchEnv(3, seed=0), BatchEnv(3, seed=0)
    actions = env.reset()[1].argmax(axis=-1)
    other.reset()
    assert all(map(np.array_equal, env.step(actions.astype(kind)), other.step(actions.tolist())))


@pytest.mark.parametrize("actions", [np.zeros((4, 3), int), np.zeros((3, 4)), 5, None])
def test_actions_of_another_shape_or_kind_are_refused(actions):
    env = BatchEnv(3)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(actions)
    env.reset()
    with pytest.raises(ValueError, match=r"integers of shape \(3, 4\)"):
        env.step(actions)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "games must be"),
        ({"games": 2.5}, "games must be"),
        ({"players": 11}, "from 2 to 10, not 11"),
        ({"players": "4"}, "from 2 to 10, not '4'"),
        ({"options": {"tactic": True}}, "tactics"),
        ({"options": {"row_choice": "best"}}, "cheapest"),
        ({"options": ["tactics"]}, "options"),
        ({"options": {"draft": True}}, "use parallel_env"),
        ({"options": {"rounds": 2}}, "use parallel_env"),
        ({"options": {"max_score": 66}}, "use parallel_env"),
    ],
)
def test_what_it_cannot_play_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        BatchEnv(**{"games": 2, **arguments})
