"""One request, and the fault that a bot makes of it."""

import time

import pytest

import hornref
from hornref.runner.bots.protocol import Fault
from tests.runner.harness import GENEROUS_MS

SETUP = {"game": "hornochsen", "players": ["ann", "bob"], "seed": "s", "views": True}
VIEW = hornref.new(SETUP)["views"]["ann"]
LAST = VIEW["legal_actions"][-1]
SHORT_MS = 300
SLACK = 10
"""Seconds beyond the limit. The bots that miss it would go on for many minutes."""


def request(limit=GENEROUS_MS, id="1-1", **more):
    return {"id": id, "view": VIEW, "history": [], "time_limit_ms": limit, **more}


def fault_of(bot, sent):
    start = time.monotonic()
    with pytest.raises(Fault) as caught:
        bot.ask(sent)
    if caught.value.reason == "late":
        assert 0 <= time.monotonic() - start - sent["time_limit_ms"] / 1000 < SLACK
    return caught.value
