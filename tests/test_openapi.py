"""openapi.yaml is current, valid, and true."""

import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator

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
        assert schema.get("discriminator" if "oneOf" in schema else "description"), name
