import json

import pytest

from tests.api.raw_http import client_of
from tests.support.programs import running
from tests.support.spec import spec
from tests.wire.samples import TURN, changed

STRANGERS = dict.fromkeys(["zed", "yan", "xia", "wim", "vic"], ())
TEN = {"game": "haudegen", "players": list("jihgfedcba"), "seed": 1, "views": True}
DEAL = {"type": "deal_cards", "hands": STRANGERS, "rows": []}
BEFORE_THE_DEAL = {
    "game": "haudegen",
    "players": ["a", "b"],
    "phase": "deal",
    "rows": [],
    "hands": {},
}


def requests():
    for path, operations in spec()["paths"].items():
        if operation := operations.get("post"):
            names = {each["name"]: each["example"] for each in operation.get("parameters", ())}
            examples = operation["requestBody"]["content"]["application/json"]["examples"]
            yield from (("POST", path.format(**names), e["value"]) for e in examples.values())
    yield "POST", "/new", TEN
    yield "POST", "/resolve", {**TURN, **STRANGERS}
    yield "POST", "/resolve", changed(TURN, "/state/hands", STRANGERS)
    yield "POST", "/resolve", changed(TURN, "/state/scores", STRANGERS)
    yield "POST", "/resolve", changed(TURN, "/state/round_scores", [dict.fromkeys(STRANGERS, 1)])
    yield "POST", "/resolve", changed(TURN, "/actions/0", STRANGERS)
    yield "POST", "/resolve", {"state": BEFORE_THE_DEAL, "actions": [DEAL]}
    yield "PUT", "/games", None
    for path in ("/games", "/openapi.yaml", "/problems/invalid-state", "/nwe"):
        yield "GET", path, None


def answers_with(hash_seed):
    with (
        running("serve", "--workers", 1, env={"PYTHONHASHSEED": hash_seed}) as server,
        client_of(server) as http,
    ):
        return [
            http.request(method, path, content=body and json.dumps(body)).content
            for method, path, body in requests()
        ]


@pytest.mark.slow
def test_every_replica_gives_the_same_bytes():
    assert answers_with("1") == answers_with("2")
