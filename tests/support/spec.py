"""Holds real requests and answers to openapi.yaml."""

import copy
from functools import cache

import yaml
from jsonschema_rs import Draft202012Validator

from tests.support.programs import ROOT


@cache
def read_spec(path):
    # libyaml's loader, where PyYAML has it, is several times as fast.
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(path.read_text(encoding="utf-8"), loader)


def spec():
    return read_spec(ROOT / "openapi.yaml")


@cache
def _validator(component):
    # Responses are open for clients' sake, but ours must hold no key that the document lacks.
    schemas = copy.deepcopy(spec()["components"]["schemas"])
    for schema in schemas.values():
        if schema.get("additionalProperties") is True:
            schema["additionalProperties"] = False
    schemas["UnknownEvent"] = schemas["UnknownTournamentEvent"] = False
    root = {"$ref": f"#/components/schemas/{component}", "components": {"schemas": schemas}}
    return Draft202012Validator(root)


def assert_matches(component, value):
    _validator(component).validate(value)
