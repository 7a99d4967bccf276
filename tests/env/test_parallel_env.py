import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from pettingzoo import ParallelEnv
from pettingzoo.test import parallel_api_test, parallel_seed_test

from hornref.env import parallel_env
from tests.env.playing import Twin, random_actions
from tests.support.programs import DEADLINE

DRAFT = {"tactics": True, "draft": True}
every_kind_of_game = pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("hornochsen", 10, {"both_ends": True, "row_choice": "cheapest"}),
        ("haudegen", 3, {"max_score": 20}),
        ("six_nimmt", 2, {"rounds": 2, "both_ends": True, **DRAFT}),
    ],
)


def legal_actions(observations, chance):
    return {agent: random_actions(o["action_mask"], chance) for agent, o in observations.items()}


@every_kind_of_game
def test_it_passes_pettingzoos_tests(arguments):
    assert isinstance(parallel_env(*arguments), ParallelEnv)
    parallel_api_test(parallel_env(*arguments))
    parallel_seed_test(partial(parallel_env, *arguments))


@every_kind_of_game
def test_the_rewards_add_up_to_the_scores_and_all_stays_in_its_space(arguments):
    env, chance = parallel_env(*arguments), np.random.default_rng(0)
    observations, _ = env.reset(seed=1)
    totals = np.zeros(env.num_agents)
    while env.agents:
        observations, rewards, ended, cut, infos = env.step(legal_actions(observations, chance))
        totals -= list(rewards.values())
        assert all(o in env.observation_space(agent) for agent, o in observations.items())
        assert not any(info["illegal_action"] for info in infos.values())
        assert (set(ended.values()), set(cut.values())) == ({not env.agents}, {False})
    assert observations["player_0"]["observation"][160:][: len(totals)].tolist() == list(totals)
    assert totals.sum() > 0
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})


def test_a_round_goes_as_it_does_at_the_referee():
    env, chance = parallel_env(options={"both_ends": True}), np.random.default_rng(0)
    observations, _ = env.reset(seed=0)
    twin = Twin(np.array([o["observation"] for o in observations.values()]), {"both_ends": True})
    while env.agents:
        actions = legal_actions(observations, chance)
        observations, rewards, *_ = env.step(actions)
        assert list(rewards.values()) == twin.step(np.array(list(actions.values())))
        assert np.array_equal(
            [o["observation"] for o in observations.values()], twin.observations()
        )
        assert np.array_equal([o["action_mask"] for o in observations.values()], twin.masks())


def test_a_seed_decides_the_games_that_follow_too():
    def hands(seed):
        env = parallel_env()
        return [env.reset(s)[0]["player_0"]["observation"].tolist() for s in (seed, None)]

    assert hands(0) == hands(0)
    assert hands(0)[0] != hands(0)[1] != hands(1)[1]


def test_the_render_mode_may_be_given_as_none():
    assert parallel_env(render_mode=None).render_mode is None
    with pytest.raises(ValueError, match="render_mode must be None, not 'human'"):
        parallel_env(render_mode="human")


def test_in_a_draft_the_others_wait_and_see_the_pick():
    env = parallel_env(players=3, options=DRAFT)
    observations, _ = env.reset()
    allowed = [np.flatnonzero(o["action_mask"]).tolist() for o in observations.values()]
    assert allowed == [list(range(34)), [108], [108]]
    observations, *_ = env.step({"player_0": 6})
    assert [o["observation"][10 + 6] for o in observations.values()] == [1, 3, 2]


def test_an_action_that_the_mask_forbids_becomes_the_default_move_and_is_reported():
    env = parallel_env(players=2)
    observations, _ = env.reset(seed=0)
    first, second = (o["observation"][:10] for o in observations.values())
    observations, *_, infos = env.step({"player_0": 108, "player_1": second[5] - 1})
    assert observations["player_0"]["observation"][130:132].tolist() == [first[0], second[5]]
    assert [info["illegal_action"] for info in infos.values()] == [True, False]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (np.array([1, 1]), "a dict by agent, not ndarray"),
        ({"player_0": 1}, "player_1 is to move"),
        ({"player_0": 1, "player_1": 109}, "player_1's action must be"),
        ({"player_0": 1.0, "player_1": 1}, "player_0's action must be"),
        ({"player_0": 1, "player_1": 1, "ann": 1}, "no agent 'ann'"),
    ],
)
def test_what_is_no_action_at_all_is_refused(actions, cause):
    env = parallel_env(players=2)
    env.reset()
    with pytest.raises(ValueError, match=cause):
        env.step(actions)


def test_another_game_is_refused_with_the_ones_there_are():
    with pytest.raises(ValueError, match="hornochsen, haudegen or six_nimmt, not 'rhino_hero'"):
        parallel_env("rhino_hero")


def test_only_hornref_env_needs_numpy_and_only_parallel_env_needs_the_extra():
    code = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
import hornref
assert "numpy" not in sys.modules
from hornref.env import *
card_features(BatchEnv(1).reset()[0])
parallel_env()
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=DEADLINE)
    assert run.stderr.decode().endswith("Install hornref with its extra: hornref[env].\n")
