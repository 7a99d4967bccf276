"""The commands of the tournament's Job and its merge, run as processes in place of pods."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.deploy.manifests import RESOURCES, environment_of, pod_of
from tests.support.programs import DEADLINE, ROOT, run_hornref

JOB = RESOURCES["Job", "tournament-shards"]
[SHARD] = pod_of(JOB)["containers"]
[MERGE] = pod_of(RESOURCES["Pod", "tournament-merge"])["initContainers"]

GAMES = 3 * 2 * 2
TOURNAMENT = """
game = "hornochsen"
seed = "sharded"
table_size = 2
heats = 3
deals = 2
time_limit_ms = 30000
startup_ms = 60000
entrants = [
    { name = "starter", command = ["python3", "bot.py"] },
    { name = "greedy", bot = "greedy" },
    { name = "random", bot = "random" },
    { name = "twin", bot = "random" },
]
"""


@pytest.fixture
def volumes(tmp_path):
    volumes = {name: tmp_path / name for name in ("tournament", "results", "tmp")}
    for folder in volumes.values():
        folder.mkdir()
    # Laid out as Kubernetes lays out a ConfigMap: links into a hidden folder.
    (data := volumes["tournament"] / "..data").mkdir()
    (data / "tournament.toml").write_text(TOURNAMENT)
    shutil.copy(ROOT / "examples/tournament/bot.py", data)
    for file in data.iterdir():
        (volumes["tournament"] / file.name).symlink_to(f"..data/{file.name}")
    return volumes


def start(container, volumes, **env):
    """Only the mount points differ from the pod's. As there, there is no HOME and no terminal."""
    mounts = {mount["mountPath"]: volumes[mount["name"]] for mount in container["volumeMounts"]}

    def here(word):
        top, _, rest = word[1:].partition("/")
        return str(mounts[f"/{top}"] / rest) if word.startswith("/") else word

    command = [" ".join(map(here, argument.split(" "))) for argument in container["command"]]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    env = {"PATH": path, "TMPDIR": str(volumes["tmp"]), **environment_of(container), **env}
    return subprocess.Popen(command, env=env, cwd=volumes["tmp"], stdin=subprocess.DEVNULL)


def finish(processes):
    with ExitStack() as ending:
        for process in processes:
            ending.enter_context(process)
            ending.callback(process.terminate)
        assert [process.wait(DEADLINE) for process in processes] == [0] * len(processes)


def records(*files):
    lines = [line for file in files for line in file.read_text().splitlines()]
    return [(record["setup"], record["actions"]) for record in map(json.loads, lines)]


@pytest.mark.slow
def test_the_shards_and_their_merge_give_the_games_of_one_run(volumes, tmp_path):
    out = volumes["results"] / "run"
    # Kubernetes may start an index twice.
    indexes = [*range(JOB["spec"]["completions"]), 0]
    finish([start(SHARD, volumes, JOB_COMPLETION_INDEX=str(index)) for index in indexes])
    assert len(records(*out.glob("shards/*.jsonl"))) == GAMES, "nothing is left for the merge"

    finish([start(MERGE, volumes)])
    file, alone = volumes["tournament"] / "tournament.toml", tmp_path / "alone"
    assert run_hornref("tournament", file, "--out", alone).returncode == 0
    assert records(out / "games.jsonl") == records(alone / "games.jsonl")
    assert (out / "standings.csv").read_bytes() == (alone / "standings.csv").read_bytes()
    assert (out / "report.html").exists()
    assert b'"faults":[{' not in (out / "games.jsonl").read_bytes()


def test_there_is_one_index_for_each_shard():
    assert JOB["spec"]["completionMode"] == "Indexed"
    assert environment_of(SHARD)["SHARDS"] == str(JOB["spec"]["completions"])
