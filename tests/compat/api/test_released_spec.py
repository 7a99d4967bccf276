"""openapi.yaml only grows from each release's. Add a document for a release; never change one."""

import json
from pathlib import Path

import pytest

from tests.compat.api.breaking_changes import breaking_changes
from tests.support.spec import read_spec, spec

FOLDER = Path(__file__).parent
GONE = object()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("openapi-*.yaml")), ids=lambda path: path.name)
def test_the_spec_breaks_no_client_of_a_release(path):
    assert breaking_changes(read_spec(path), spec()) == []


def changes_after(edits):
    """Edits the first release's document. Each edit maps a dotted path to its new value."""
    released = read_spec(FOLDER / "openapi-1.0.0.yaml")
    edited = json.loads(json.dumps(released))
    for path, value in edits.items():
        *parents, key = path.split(".")
        node = edited["paths"] if path.startswith("/") else edited["components"]["schemas"]
        for parent in parents:
            node = node[int(parent) if isinstance(node, list) else parent]
        if value is GONE:
            del node[int(key) if isinstance(node, list) else key]
        elif key == "+":
            node.append(value)
        else:
            node[key] = value
    return breaking_changes(released, edited)


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


@pytest.mark.parametrize(
    ("path", "value", "change"),
    [
        ("/verify", GONE, "POST /verify is gone"),
        ("/new.post.operationId", "start", "POST /new has another operationId or tag"),
        ("/new.post.responses.413", GONE, "POST /new 413 is gone"),
        ("/healthz.get.security", [{"bearer": []}], "GET /healthz asks for other credentials"),
        ("/metrics.get.responses.200.content", {}, "GET /metrics 200 text/plain is gone"),
        (
            "/games.get.parameters",
            [{"in": "query", "name": "page", "required": True}],
            "GET /games query page is now required",
        ),
        (
            "/bots/{name}.post.parameters.0.schema.enum",
            ["random", "expert"],
            "POST /bots/{name} path name no longer accepts 'greedy'",
        ),
    ],
)
def test_a_break_in_a_route_is_found(path, value, change):
    assert changes_after({path: value}) == [change]


@pytest.mark.parametrize(
    ("path", "value", "change"),
    [
        ("SixNimmtSetup.properties.seed", GONE, "SixNimmtSetup.seed is gone"),
        ("SixNimmtSetup.required.+", "seed", "SixNimmtSetup.seed is now required"),
        ("SixNimmtSetup.properties.seed.type", ["string", "null"], "no longer accepts integer"),
        ("SixNimmtSetup.properties.seed.pattern", "^a", "seed has a narrower pattern"),
        ("SixNimmtSetup.properties.players.minItems", 3, "players has a narrower minItems"),
        ("SixNimmtSetup.properties.game.enum", ["haudegen", "six_nimmt"], "accepts 'hornochsen'"),
        ("PlayActionInput.properties.card.maximum", 100, "card has a narrower maximum"),
        ("PlayActionInput.properties.card.multipleOf", 2, "card has a narrower multipleOf"),
        ("SixNimmtSetup.properties.seed.format", "int32", "seed has a narrower format"),
        ("BotRequest.properties.time_limit_ms.format", "int64", "ms has a narrower format"),
        ("PlayActionInput.properties.card.enum", [1, 2], "card has a narrower const"),
        ("DealRoofsActionInput.properties.deck.items.minimum", 2, "deck[] has a narrower minimum"),
        ("DealRoofsActionInput.properties.deck.uniqueItems", True, "has a narrower uniqueItems"),
        ("BotRequest.additionalProperties", False, "BotRequest[] no longer accepts string"),
        ("ActionInput.oneOf.0", GONE, "PlayActionInput.type no longer accepts 'play'"),
    ],
)
def test_a_request_that_accepts_less_is_found(path, value, change):
    assert change in "\n".join(changes_after({path: value}))


@pytest.mark.parametrize(
    ("path", "value", "change"),
    [
        ("Resolution.properties.views", GONE, "Resolution.views is gone"),
        ("Health.required", [], "Health.status may now be missing"),
        ("Standing.properties.rank.type", "number", "Standing.rank may now be number"),
        ("Standing.properties.rank.type", ["integer", "null"], "Standing.rank may now be null"),
        ("Floor.properties.roofs.items", {}, "Floor.roofs[] may now be string"),
        ("Ruling.properties.heads.additionalProperties.type", "string", "[] may now be string"),
        ("SixNimmtState.properties.phase.enum.+", "bid", "SixNimmtState.phase may now be 'bid'"),
        ("SixNimmtState.properties.phase.enum", GONE, "SixNimmtState.phase may now be string"),
        ("RowTakenEvent.properties.heads", GONE, "RowTakenEvent.heads is gone"),
        ("State.oneOf.1", GONE, "RhinoHeroState.tower is gone"),
        ("Verdict.properties.result.anyOf.+", ref("Health"), "may now be another kind of object"),
    ],
)
def test_an_answer_that_promises_less_is_found(path, value, change):
    assert change in "\n".join(changes_after({path: value}))


def test_a_renamed_component_is_found():
    health = read_spec(FOLDER / "openapi-1.0.0.yaml")["components"]["schemas"]["Health"]
    answer = "/healthz.get.responses.200.content.application/json.schema"
    edits = {"Health": GONE, "Status": health, answer: ref("Status")}
    assert changes_after(edits) == ["the component Health is gone"]


def test_additions_and_other_ways_to_say_the_same_break_nothing():
    joker = {"type": "object", "properties": {"type": {"const": "joker"}}, "required": ["type"]}
    additions = {
        "/new.post.description": "Starts a game.",
        "/new.post.responses.503": {"description": "Busy."},
        "Joker": joker,
        "ActionInput.oneOf.+": ref("Joker"),
        "Event.oneOf.+": ref("Joker"),
        "UnknownEvent.properties.type.not.enum.+": "joker",
        "SixNimmtSetup.properties.jokers": {"type": "integer"},
        "SixNimmtSetup.properties.game.enum.+": "jokers",
        "SixNimmtSetup.properties.players.uniqueItems": GONE,
        "SixNimmtSetup.properties.players.maxItems": 12,
        "AdjudicateRequest.required": ["game"],
        "Standing.properties.stage": {"type": "integer"},
        "Standing.required.+": "stage",
        "Standing.properties.mean_score.type": "number",
    }
    rewordings = {
        "Dealer": {"type": ["string", "null"], "enum": ["host", "referee", None]},
        "SixNimmtSetup.properties.dealer": {"allOf": [ref("Dealer")]},
        "SixNimmtSetup.properties.views": {"oneOf": [{"type": "null"}, {"type": "boolean"}]},
        "RowTakenEvent.properties.type": {"type": "string", "enum": ["row_taken"]},
    }
    assert changes_after(additions | rewordings) == []
