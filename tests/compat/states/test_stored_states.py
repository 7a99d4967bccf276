"""States that a release wrote must open, whole, in every later one. Add lines; never change one."""

import json
from pathlib import Path

import pytest

from tests.support.playing import act, resolve

STORED = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("format-*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_stored_state_opens_whole_and_plays_on_as_it_did(stored):
    answer = resolve(stored["state"])
    assert answer["state"] == stored["state"]
    while answer["awaiting"]:
        answer = resolve(answer["state"], act("timeout", answer["awaiting"][0]))
    assert {"step": answer["state"]["step"], "result": answer["result"]} == stored["timed_out_to"]
