"""Libraries such as SuperSuit make many environments by copying one."""

import copy
import pickle

import numpy as np
import pytest

from hornref.env import BatchEnv, parallel_env


@pytest.fixture(params=["pickle", "deepcopy"])
def copy_of(request):
    by_pickle = request.param == "pickle"
    return lambda env: pickle.loads(pickle.dumps(env)) if by_pickle else copy.deepcopy(env)


def next_deal(env):
    if isinstance(env, BatchEnv):
        return env.reset()[0].tobytes()
    return env.reset()[0]["player_0"]["observation"].tobytes()


@pytest.mark.parametrize("was_reset", [False, True])
@pytest.mark.parametrize("make", [parallel_env, lambda: BatchEnv(1)], ids=["parallel", "batch"])
def test_copies_of_an_environment_without_a_seed_play_other_deals(copy_of, make, was_reset):
    env = make()
    if was_reset:
        env.reset()
    envs = [copy_of(env), copy_of(env), env]
    assert len({next_deal(each) for each in envs for _ in range(2)}) == 6


def test_a_copy_of_a_seeded_parallel_env_plays_the_same_deals(copy_of):
    env = parallel_env()
    env.reset(seed=0)
    twin = copy_of(env)
    assert [next_deal(twin), next_deal(twin)] == [next_deal(env), next_deal(env)]


@pytest.mark.parametrize("seed", [0, None])
def test_a_copy_of_a_batch_env_plays_its_round_on_and_deals_alike_only_with_a_seed(copy_of, seed):
    env = BatchEnv(3, seed=seed)
    _, masks, _, _ = env.step(env.reset()[1].argmax(axis=-1))
    twin = copy_of(env)
    for _ in range(9):
        actions = masks.argmax(axis=-1)
        (observations, masks, rewards, done), copied = env.step(actions), twin.step(actions)
        assert np.array_equal(rewards, copied[2])
        assert np.array_equal(observations, copied[0]) == (seed is not None or not done.any())
    assert done.all()
