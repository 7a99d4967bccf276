"""The Python interface: the routes' answers without a server, and types that fit them."""

import copy
import subprocess
import sys
from importlib.metadata import version

import numpy as np
import orjson
import pytest

import hornref
from tests.support.programs import ROOT
from tests.support.spec import spec

FUNCTIONS = {
    "/new": hornref.new,
    "/resolve": hornref.resolve,
    "/verify": hornref.verify,
    "/replay": hornref.replay,
    "/adjudicate": hornref.adjudicate,
    "/analyse": hornref.analyse,
    "/review": hornref.review,
    "/tournaments/schedule": hornref.schedule,
    "/tournaments/standings": hornref.standings,
    "/bots/{name}": lambda request: hornref.bot_move("greedy", request),
}


def examples(path):
    body = spec()["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    return [copy.deepcopy(example["value"]) for example in body["examples"].values()]


def as_numpy_and_tuples(value):
    if isinstance(value, dict):
        return {np.str_(key): as_numpy_and_tuples(member) for key, member in value.items()}
    if isinstance(value, list):
        return tuple(map(as_numpy_and_tuples, value))
    return {int: np.int32, str: np.str_}.get(type(value), lambda same: same)(value)


@pytest.mark.parametrize("path", FUNCTIONS)
def test_a_function_answers_as_its_route_does(client, path):
    for request in examples(path):
        over_http = client.post(path.format(name="greedy"), json=request)
        assert FUNCTIONS[path](request) == over_http.json
    with pytest.raises(hornref.Problem) as raised:
        FUNCTIONS[path]({"nonsense": 1})
    assert raised.value.body == client.post(path.format(name="greedy"), json={"nonsense": 1}).json


@pytest.mark.parametrize("path", FUNCTIONS)
def test_numpy_integers_and_tuples_are_taken_as_meant_and_the_answer_is_plain_json(path):
    for request in examples(path):
        answer = FUNCTIONS[path](as_numpy_and_tuples(request))
        assert orjson.dumps(answer) == orjson.dumps(FUNCTIONS[path](request))


def test_a_numpy_integer_out_of_range_is_named_by_its_value():
    request = examples("/resolve")[0]
    request["actions"][0]["card"] = np.uint8(200)
    with pytest.raises(hornref.Problem, match="from 1 to 104, not 200"):
        hornref.resolve(request)


@pytest.mark.parametrize(
    "value", [np.True_, np.timedelta64(5, "ns"), np.float64("inf"), np.arange(2)]
)
def test_what_is_no_integer_in_numpy_is_refused(value):
    request = examples("/resolve")[0]
    request["actions"][0]["card"] = value
    with pytest.raises(hornref.Problem, match=r"not (a numpy \w+|Infinity)\."):
        hornref.resolve(request)


def test_the_games_and_the_version(client):
    assert hornref.list_games() == client.get("/games").json
    assert hornref.__version__ == version("hornref")


def test_a_problem_gives_its_status_and_its_first_error():
    request = examples("/resolve")[0]
    request["actions"][1]["card"] = 1
    with pytest.raises(hornref.Problem) as raised:
        hornref.resolve(request)
    problem = raised.value
    assert (problem.status, problem.code) == (422, "card_not_in_hand")
    assert problem.pointer == "/actions/1/card"
    with pytest.raises(hornref.Problem) as raised:
        hornref.bot_move("nobody", {})
    assert (raised.value.status, raised.value.code, raised.value.pointer) == (404, None, None)


def test_changing_one_view_changes_nothing_else():
    request = {"game": "haudegen", "players": ["ann", "bob"], "seed": 1, "views": True}
    answer, untouched = hornref.new(request), hornref.new(request)
    view = answer["views"].pop("ann")
    for container in (view["rows"][0], view["hand"], view["options"], view["awaiting"]):
        container.clear()
    del untouched["views"]["ann"]
    assert answer == untouched


def test_the_types_are_those_of_the_schemas():
    def run(*arguments, **options):
        return subprocess.check_output([sys.executable, "-m", *arguments], cwd=ROOT, **options)

    written = run("hornref.api.openapi.python_types")
    formatted = run("ruff", "format", "--stdin-filename", "types.py", input=written)
    stored = (ROOT / "service/hornref/types.py").read_bytes()
    assert formatted == stored, "types.py is stale: run `make types`"


CALLER = """
from typing import Any
import hornref
from hornref.types import BotRequest, Record, ResolveRequest, Setup, StandingsRequest

setup: Setup = {"game": "haudegen", "players": ("ann", "bob"), "views": True}
game = hornref.new(setup)
view = game["views"]["ann"]
lowest = min(view["legal_actions"], key=lambda move: move["card"])
request: ResolveRequest = {"state": game["state"], "actions": view["legal_actions"]}
hint: BotRequest = {"view": view, "history": view["events"]}
record: Record = {"format": 1, "setup": setup, "actions": [hornref.bot_move("a", hint)["action"]]}
if result := hornref.verify(record)["result"]:
    heat: StandingsRequest = {"results": [result, {"scores": {"ann": 1, "bob": 2}}]}
chance: float = hornref.analyse(hint)["moves"][0]["take_chance"]
hornref.review({**record, "player": "ann"})["rounds"][0]["mistake"]  # wrong
plain: dict[str, Any] = {"state": {}}
rows: list[list[int]] = hornref.resolve(plain)["state"]["rows"]
for event in game["events"]:
    if event["type"] == "row_taken":
        heads: int = event["heads"]
        event["card"]  # wrong
game["sate"]  # wrong
hornref.resolve(plain)["state"]["options"]["max_scor"]  # wrong
hornref.standings(plain)["standings"][0]["point"]  # wrong
typo: ResolveRequest = {"state": game["state"], "action": []}  # wrong
"""


@pytest.mark.slow
def test_mypy_catches_a_misspelt_key_and_nothing_else(tmp_path):
    (tmp_path / "caller.py").write_text(CALLER)
    mypy = [sys.executable, "-m", "mypy", "--strict", "caller.py"]
    report = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True).stdout
    faulty = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    lines = enumerate(CALLER.splitlines(), 1)
    assert faulty == {number for number, line in lines if line.endswith("# wrong")}, report
