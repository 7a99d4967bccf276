"""openapi.yaml is current, valid, and true."""

import json
import re
import zlib

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator
from werkzeug.test import create_environ
from werkzeug.wrappers import Response

from hornref.api.admission import Queues
from hornref.api.app import build_app
from hornref.api.openapi.refusals import MISTAKES
from hornref.api.settings import Settings
from hornref.wire.limits import MAX_BODY_BYTES
from tests.support.programs import ROOT
from tests.support.spec import assert_matches, spec

SCHEMAS = spec()["components"]["schemas"]
POSTS = {path: item["post"] for path, item in spec()["paths"].items() if "post" in item}
EXAMPLES = [
    (path, name)
    for path, operation in POSTS.items()
    for name in operation["requestBody"]["content"]["application/json"]["examples"]
]


def component(content):
    return content["schema"]["$ref"].rpartition("/")[2]


def reachable_from(value, found):
    if isinstance(value, dict):
        name = value.get("$ref", "").rpartition("/")[2]
        if name and name not in found:
            found.add(name)
            reachable_from(SCHEMAS[name], found)
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            reachable_from(member, found)
    return found


def test_the_file_is_what_the_service_serves(client):
    stored = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    assert client.get("/openapi.yaml").text == stored, "openapi.yaml is stale: run `make spec`"


def test_it_is_valid_openapi_3_1():
    assert list(OpenAPIV31SpecValidator(spec()).iter_errors()) == []


@pytest.mark.parametrize(("path", "name"), EXAMPLES)
def test_an_example_gets_the_answer_shown(client, path, name):
    operation = POSTS[path]
    asked = operation["requestBody"]["content"]["application/json"]
    answered = operation["responses"]["200"]["content"]["application/json"]
    url = path.format(**{p["name"]: p["example"] for p in operation.get("parameters", [])})
    response = client.post(url, json=asked["examples"][name]["value"])
    assert (response.status_code, response.json) == (200, answered["examples"][name]["value"])
    assert_matches(component(asked), asked["examples"][name]["value"])
    assert_matches(component(answered), response.json)


def test_every_route_with_a_body_has_an_example():
    assert {path for path, _ in EXAMPLES} == set(POSTS)


def test_every_action_is_listed_with_an_example_and_named_by_a_request_to_try():
    operation = POSTS["/resolve"]
    examples = operation["requestBody"]["content"]["application/json"]["examples"].values()
    for kind in SCHEMAS["ActionInput"]["discriminator"]["mapping"]:
        row = re.search(rf"^\| `{kind}` \| .+ \| `(.+)` \|$", operation["description"], re.M)
        assert row, f"{kind} needs an example in api/routes/examples.py"
        assert json.loads(row[1])["type"] == kind
        assert any(
            kind in example["summary"].partition(":")[0].split(", ")
            and kind in [action["type"] for action in example["value"]["actions"]]
            for example in examples
        ), kind


def refusals(operation):
    """By status, the problem documents that are shown, by name."""
    return {
        status: {name: example["value"] for name, example in body["examples"].items()}
        for status, response in operation["responses"].items()
        if (body := response["content"].get("application/problem+json"))
    }


@pytest.mark.parametrize("path", spec()["paths"])
def test_every_refusal_has_an_example_of_its_status(path):
    (operation,) = spec()["paths"][path].values()
    for status, problems in refusals(operation).items():
        assert problems, f"{status} needs a mistake in api/openapi/refusals.py"
        for problem in problems.values():
            assert status in (str(problem["status"]), "default")
            assert_matches("Problem", problem)


@pytest.mark.parametrize("path", POSTS)
def test_a_mistake_gets_the_refusal_shown(client, path):
    shown = {name: each for named in refusals(POSTS[path]).values() for name, each in named.items()}
    url = path.format(name="greedy")
    for name, (_, request) in MISTAKES.get(POSTS[path]["operationId"], {}).items():
        assert client.post(url, json=request).json == shown[name]
    assert client.post(url, json={}).json == shown["empty"]
    assert client.post(url, data=b" " * (MAX_BODY_BYTES + 1)).json == shown["large_body"]


def test_the_refusals_of_http_are_those_shown(client):
    shown = refusals(POSTS["/new"])
    guarded = build_app(Settings(api_key="key")).test_client()
    wrong_key = guarded.post("/new", headers={"Authorization": "Bearer another"})
    assert wrong_key.json == shown["401"]["wrong_key"]
    assert client.get("/new").json == shown["default"]["wrong_method"]
    compressed = client.post(
        "/new", data=zlib.compress(b"{}"), headers={"Content-Encoding": "deflate"}
    )
    assert compressed.json == shown["415"]["deflate"]
    no_page = refusals(spec()["paths"]["/problems/{type}"]["get"])["404"]["no_page"]
    assert client.get("/problems/x").json == no_page


@pytest.mark.parametrize("path", POSTS)
def test_a_busy_service_answers_as_shown_with_the_header(monkeypatch, client, path):
    monkeypatch.setattr(Queues, "wait_for_a_place", lambda queues, environ: False)
    environ = create_environ(path.format(name="greedy"), method="POST")
    answer = Response.from_app(client.application, environ, buffered=True)
    assert answer.json == refusals(POSTS[path])["503"]["busy"]
    shown = POSTS[path]["responses"]["503"]["headers"]["Retry-After"]["example"]
    assert answer.headers["Retry-After"] == str(shown)


def test_other_answers_match_the_document(client):
    assert_matches("Games", client.get("/games").json)
    assert_matches("Health", client.get("/healthz").json)
    assert_matches("Problem", client.post("/resolve", json={"stat": 1}).json)
    assert_matches("Problem", client.get("/nowhere").json)


def test_requests_are_closed_and_responses_open():
    def closed_among(parts):
        objects = {name for name in reachable_from(parts, set()) if "properties" in SCHEMAS[name]}
        return {SCHEMAS[name]["additionalProperties"] is False for name in objects}

    assert closed_among([POSTS[path]["requestBody"] for path in ("/new", "/resolve")]) == {True}
    assert closed_among([operation["responses"] for operation in POSTS.values()]) == {False}


def test_unions_have_discriminators_and_objects_have_descriptions():
    for name, schema in SCHEMAS.items():
        assert schema.get(
            "discriminator" if "$ref" in str(schema.get("oneOf")) else "description"
        ), name
