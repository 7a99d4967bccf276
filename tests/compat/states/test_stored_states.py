"""States that a release wrote must open, whole, in every later one. Add lines; never change one."""

import json
from pathlib import Path

import pytest

from tests.support.playing import act, resolve


def lines_of(pattern):
    paths = sorted(Path(__file__).parent.glob(pattern))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


STORED = lines_of("format-*.jsonl")
WITH_REAL_CARDS = lines_of("real-cards-format-*.jsonl")


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_stored_state_opens_whole_and_plays_on_as_it_did(stored):
    answer = resolve(stored["state"])
    assert answer["state"] == stored["state"]
    while answer["awaiting"]:
        answer = resolve(answer["state"], act("timeout", answer["awaiting"][0]))
    assert {"step": answer["state"]["step"], "result": answer["result"]} == stored["timed_out_to"]


@pytest.mark.parametrize("stored", WITH_REAL_CARDS, ids=lambda stored: stored["name"])
def test_a_state_of_a_real_table_opens_whole_and_offers_what_it_did(stored):
    answer = resolve(stored["state"], views=True)
    offered = {player: view["legal_actions"] for player, view in answer["views"].items()}
    assert answer["state"] == stored["state"]
    assert (offered, answer["result"]) == (stored["offered"], stored["result"])
