"""Records that a release wrote must verify in every later one. Add lines; never change one."""

import json
from pathlib import Path

import pytest

from hornref.referee.records import verify

STORED = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("format-*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("record", STORED, ids=lambda record: record["meta"]["name"])
def test_a_stored_record_replays_to_its_result(record):
    assert verify(record) == {"valid": True, "result": record["result"], "errors": []}


def test_the_stored_records_hold_every_kind_of_action():
    assert {action["type"] for record in STORED for action in record["actions"]} >= {
        *("play", "choose_row", "draft", "resign", "deal_cards", "timeout"),
        *("move_rhino", "place_walls", "place_roof", "give_roof", "collapse", "deal_roofs"),
    }
