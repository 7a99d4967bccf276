"""docs/training.md works as written."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from functools import partial
from importlib import metadata
from itertools import chain
from pathlib import Path

import numpy as np
import pytest

from hornref.env import BatchEnv, card_features, entrant
from tests.bots.asking import ask, moments, view_of
from tests.packaging.installing import install, link_dependencies
from tests.support.programs import DEADLINE, ROOT
from tests.test_docs import blocks

GUIDE = "docs/training.md"


@pytest.mark.parametrize("index", [0, 1])
def test_an_environment_prints_what_the_comment_says(index, capsys):
    code = blocks(GUIDE, "python")[index]
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code) != []


def test_the_policy_avoids_a_sixth_card():
    names = {}
    exec(blocks(GUIDE, "python")[2], names)
    assert names["choose"]({"view": view_of([25, 56])})["card"] == 56


def test_each_copy_of_the_example_plays_by_its_own_weights(tmp_path):
    folder = shutil.copytree(ROOT / "examples/training", tmp_path / "copy")
    for script in ["train.py", "--updates", "2"], ["bot.py"]:
        command = [sys.executable, folder / script[0], *script[1:]]
        subprocess.run(command, cwd=tmp_path, check=True, timeout=DEADLINE)
    assert list(tmp_path.rglob("*.npz")) == [folder / "weights.npz"]


def greedy(observations):
    """The built-in bot, for a whole array: by heads, then the row's length, then the gap."""
    hands, features = observations[..., :10], card_features(observations)
    lengths, heads = observations[..., 122:126], observations[..., 126:130]
    cheapest = np.take_along_axis(lengths, heads.argmin(axis=-1, keepdims=True), axis=-1)
    length = features[..., 4:9] @ range(1, 6) + features[..., 2] * cheapest
    price = 1000 * features[..., 10] + 10 * length + features[..., 12] + 2 * features[..., 2]
    place = np.where(hands > 0, price, np.inf).argmin(axis=-1, keepdims=True)
    return np.take_along_axis(hands, place, axis=-1)[..., 0] - 1


def test_that_greedy_is_the_built_in_one():
    choose = entrant(lambda observation, mask: greedy(observation))
    for _, request in chain(moments(seed=0), moments(seed=1), moments(players=10)):
        assert choose(request) == ask("greedy", request["view"])


def wins_against_greedy(policy, rounds):
    """A shared win counts in parts. Greedy takes the cheapest row, and so does an entrant."""
    env, heads = BatchEnv(rounds, players=4, seed=0), 0
    observations, _ = env.reset()
    for _ in range(10):
        actions = np.column_stack([policy(observations[:, 0]), greedy(observations[:, 1:])])
        observations, _, rewards, _ = env.step(actions)
        heads -= rewards
    winners = heads == heads.min(axis=1, keepdims=True)
    return winners[:, 0] / winners.sum(axis=1)


@pytest.mark.slow
def test_from_the_wheel_an_agent_is_trained_compared_and_entered(tmp_path, monkeypatch):
    site = install(tmp_path / "venv")
    [wheel] = metadata.distributions(name="hornref", path=[str(site)])
    link_dependencies(wheel, site, extras=["env"])
    monkeypatch.chdir(shutil.copytree(ROOT / "examples/training", tmp_path / "training"))
    settings = {"PATH": f"{tmp_path}/venv/bin:{os.defpath}", "OPENBLAS_NUM_THREADS": "1"}

    def run(*command):
        done = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=1800)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    train, compare, enter, verify = map(str.split, blocks(GUIDE, "sh")[1].splitlines())
    before = os.times()
    assert "100%" in run(*train).stderr
    assert sum(os.times()[2:4]) - sum(before[2:4]) < 300, "seconds of CPU"
    assert "A (bot.py:choose) is better than B (greedy)" in run(*compare).stdout
    assert "my agent" in run(*enter).stdout
    standings = json.loads(Path("results/standings.json").read_bytes())["standings"]
    assert [(line["games"], line["forfeits"]) for line in standings] == [(8, 0)] * 4
    assert "8 records: 8 valid" in run(*verify).stdout
    run("python", "-c", blocks(GUIDE, "python")[1])

    with np.load("weights.npz") as saved:
        policy = partial(runpy.run_path("agent.py")["best_cards"], list(saved.values()))
    assert wins_against_greedy(policy, rounds=10_000).mean() >= 0.33
