"""Python's names only grow from each release's. Add a sample for a release; never change one.

A sample gives each public name with the names of its parameters.
"""

import importlib
import inspect
import json
from pathlib import Path

import pytest

import hornref

RELEASED = [
    pytest.param(name, parameters, id=f"{path.stem}-{name}")
    for path in sorted(Path(__file__).parent.glob("names-*.json"))
    for name, parameters in json.loads(path.read_text()).items()
]


@pytest.mark.parametrize(("name", "parameters"), RELEASED)
def test_a_released_name_takes_its_arguments_by_position_and_by_keyword(name, parameters):
    module_name, _, attribute = name.rpartition(".")
    module = importlib.import_module(module_name)
    assert attribute in module.__all__
    signature = inspect.signature(getattr(module, attribute))
    arguments = {parameter: parameter for parameter in parameters}
    assert signature.bind(*parameters).arguments == arguments
    assert signature.bind(**arguments).arguments == arguments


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
