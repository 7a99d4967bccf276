"""A folder that an earlier release left half played must still resume. Never rewrite a sample."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.runner.harness import records, run, standings

SAMPLES = sorted(Path(__file__).parent.glob("format-*"))


def whole_lines(path):
    return [json.loads(line) for line in path.read_bytes().split(b"\n")[:-1]]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_a_stored_folder_resumes_with_its_games_its_shard_and_its_seating(sample, tmp_path):
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    out = run(tmp_path / "tournament.toml")
    games = records(out)
    assert games[:1] == whole_lines(sample / "out/games.jsonl")
    assert games[1::2] == whole_lines(sample / "out/shards/2-of-2.jsonl")
    seating = [table for heat in whole_lines(sample / "out/seating.jsonl") for table in heat]
    assert [game["setup"]["players"] for game in games] == seating

    for line in json.loads((sample / "standings.json").read_bytes())["standings"]:
        assert standings(out)[line["name"]].keys() >= line.keys()
    headings = (sample / "standings.csv").read_bytes().splitlines()[0]
    assert (out / "standings.csv").read_bytes().startswith(headings)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
@pytest.mark.slow
def test_a_stored_folder_takes_more_heats(sample, tmp_path):
    file = shutil.copytree(sample, tmp_path, dirs_exist_ok=True) / "tournament.toml"
    file.write_text(re.sub(r"heats = \d+", "heats = 5", file.read_text()))
    games = records(run(file))
    assert games[:1] == whole_lines(sample / "out/games.jsonl")
    assert games[-1]["meta"]["heat"] == 5
