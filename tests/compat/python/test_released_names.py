"""Python's names only grow from each release's. Add a sample for a release; never change one."""

import json
from pathlib import Path

import pytest

import hornref
import hornref.env
from tests.compat.python.names import breaking_changes, describe, parameters_of

SAMPLES = sorted(Path(__file__).parent.glob("names-*.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_python_offers_all_that_a_release_did(path):
    assert breaking_changes(json.loads(path.read_text()), describe()) == []


def changes_to(now):
    released = parameters_of(lambda a, b=1, *, c=2: None)
    return breaking_changes({"f": released}, {"f": parameters_of(now)})


@pytest.mark.parametrize(
    ("now", "change"),
    [
        (lambda a, b=1: None, "has lost c"),
        (lambda x, b=1, *, c=2: None, "has lost a"),
        (lambda a, b=0, *, c=2: None, "has another default for b"),
        (lambda a, b=1, *, c: None, "has another default for c"),
        (lambda a, b=1, *, c=2, d: None, "requires d"),
        (lambda a, /, b=1, *, c=2: None, "takes other arguments by position"),
        (lambda a, *, b=1, c=2: None, "takes other arguments by position"),
        (lambda a, c=2, b=1: None, "takes other arguments by position"),
        (7, "is another kind of thing"),
    ],
)
def test_a_changed_call_is_found(now, change):
    assert f"f {change}" in changes_to(now)


def test_additions_break_nothing():
    assert changes_to(lambda a=0, b=1, c=2, d=3, *, e=4: None) == []


@pytest.mark.parametrize(
    ("owner", "attribute", "name"),
    [
        (hornref.types, "Setup", "hornref.types.Setup"),
        (hornref.Problem, "pointer", "hornref.Problem().pointer"),
        (hornref.env.BatchEnv, "step", "hornref.env.BatchEnv().step"),
    ],
)
def test_a_name_that_is_gone_is_found(monkeypatch, owner, attribute, name):
    released = describe()
    monkeypatch.delattr(owner, attribute)
    assert breaking_changes(released, describe()) == [f"{name} is gone"]


def test_a_problem_is_an_exception_that_needs_only_a_detail():
    body = {"detail": "No such card."}
    problem = hornref.Problem(body)
    assert isinstance(problem, Exception)
    assert (problem.body, problem.args, str(problem)) == (body, (body,), "No such card.")


def test_the_app_takes_its_settings_from_the_released_variables(monkeypatch):
    key, origin = "a-key-of-some-length", "https://club.example"
    monkeypatch.setenv("HORNREF_API_KEY", key)
    monkeypatch.setenv("HORNREF_CORS_ORIGINS", origin)
    client = hornref.create_app().test_client()
    assert client.get("/games").status_code == 401
    answer = client.get("/games", headers={"Authorization": f"Bearer {key}", "Origin": origin})
    assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (200, origin)
