"""The OpenAPI document: one operation for each route, with the real answers to its examples."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import orjson
import yaml
from apispec import APISpec
from marshmallow import fields

from hornref import __version__
from hornref.api.answers import as_json
from hornref.api.openapi.components import Plugin
from hornref.api.openapi.refusals import NO_KEY, NO_SUCH_PAGE, ErrorResponse, refusals_of
from hornref.api.route import Route
from hornref.api.routes import ROUTES
from hornref.api.routes.examples import EXAMPLES
from hornref.engine.state import Json
from hornref.wire import limits
from hornref.wire.fields import Nested
from hornref.wire.problems import PROBLEM_TYPES
from hornref.wire.responses import Problem

Describe = Callable[[fields.Field[Any]], Json]

_INTRODUCTION = f"""\
A stateless referee for 6 nimmt! and Rhino Hero. Send a state and actions; get the next state.

The referee believes whatever your program, the **host**, tells it. So it is up to you to:

- store the state where no player can read it, and hand out **views** instead;
- let people act only under their own name;
- send a `timeout`, a deal, `score_round` or `collapse` yourself, and never pass on a player's;
- finish one request for a table before you start the next.

Send each state back as you got it, and skip keys, events, codes and reasons that are new to you. \
A null in a request counts as left out. The first row or floor is 0; the first round or step is 1.

With a `language`, events, views and errors gain `text`, which is ready to show to players. It \
counts rows from 1, and its wording may improve.

**Our ruling** marks a point that the published rules leave open. The manual's two rules pages \
have each game in full.

One request may have a body of {limits.MAX_BODY_BYTES // 2**20} MiB, {limits.MAX_DEPTH} levels of \
nesting and {limits.MAX_ACTIONS:,} actions, of which {limits.MAX_ACTIONS_WITH_VIEWS:,} with \
`views` or a `language`.
"""
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "Needed only where the service was started with an API key.",
}


def document() -> Json:
    plugin = Plugin()
    spec = APISpec(
        title="hornref",
        version=__version__,
        openapi_version="3.1.0",
        plugins=[plugin],
        info={"description": _INTRODUCTION},
        servers=[{"url": "/"}],
    )
    assert plugin.converter is not None
    describe = plugin.converter.field2property
    paths = {route.path: {route.method.lower(): _operation(route, describe)} for route in ROUTES}
    paths["/problems/{type}"] = {"get": _problem_page(describe)}
    paths["/metrics"] = {"get": _metrics(describe)}
    spec.components.security_scheme("bearer", _BEARER)
    rest = spec.to_dict()
    # Without a title, Swagger UI calls each member of a union "object". Generators name a class
    # after its title, so that must be the component's name.
    schemas = rest["components"]["schemas"] = {
        name: {"title": name, **schema}
        for name, schema in sorted(rest["components"]["schemas"].items())
    }
    paths["/resolve"]["post"]["description"] += f"\n\n{_table_of_actions(schemas)}"
    heading = {key: rest[key] for key in ("openapi", "info", "servers")}
    # The empty alternative says that a service may run without a key.
    heading["security"] = [{}, {"bearer": []}]
    return {**heading, "paths": paths, "components": rest["components"]}


@cache
def document_text() -> str:
    # The trip through JSON undoes shared objects, which YAML would write as anchors.
    plain = orjson.loads(orjson.dumps(document()))
    text = yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, width=100)
    return "# Generated from the schemas by `make spec`.\n" + text


def _table_of_actions(schemas: Json) -> str:
    """In Markdown: each action by name, as the first example that has it sends it."""
    sent = [action for _, request in EXAMPLES.values() for action in request["actions"]]
    lines = ["| Action | Means | Example |", "|---|---|---|"]
    for kind, target in schemas["ActionInput"]["discriminator"]["mapping"].items():
        description = schemas[target.rpartition("/")[2]]["description"]
        meaning = " ".join(description.partition("\n\n")[0].split())
        example = next((f"`{json.dumps(each)}`" for each in sent if each["type"] == kind), "")
        lines.append(f"| `{kind}` | {meaning} | {example} |")
    return "\n".join(
        [*lines, "", "Under **Examples** below, each is in a request that you can try."]
    )


def _operation(route: Route, describe: Describe) -> Json:
    operation: Json = {
        "operationId": route.operation_id,
        "tags": [route.tag],
        "summary": route.summary,
        "description": route.description,
    }
    answer = {"schema": describe(route.response)}
    responses = {"200": {"description": "The answer.", "content": {"application/json": answer}}}
    if route.parameters:
        operation["parameters"] = [
            _path_parameter(name, describe(field), route.parameter_examples[name])
            for name, field in route.parameters.items()
        ]
    if route.request is not None:
        requests, answer["examples"] = {}, {}
        for name, (summary, request) in route.examples.items():
            requests[name] = {"summary": summary, "value": request}
            real_answer = as_json(route.answer(request, **route.parameter_examples))
            answer["examples"][name] = {"summary": summary, "value": real_answer}
        body = {"schema": describe(route.request), "examples": requests}
        operation["requestBody"] = {"required": True, "content": {"application/json": body}}
    for status, refusal in refusals_of(route):
        responses[status] = _refusal(refusal, describe)
    if not route.needs_key:
        operation["security"] = []
    return {**operation, "responses": dict(sorted(responses.items()))}


def _metrics(describe: Describe) -> Json:
    text = {"text/plain": {"schema": {"type": "string"}}}
    return {
        "operationId": "metrics",
        "tags": ["Service"],
        "summary": "Read the metrics",
        "description": "Summed over this replica's workers: the requests and how long they took, "
        "how many wait and for how long, how many were shed with a 503, and the lines that the log "
        "dropped. The manual's page on operations lists each metric.",
        "responses": {
            "200": {"description": "In the text format of Prometheus.", "content": text},
            "401": _refusal(NO_KEY, describe),
        },
    }


def _problem_page(describe: Describe) -> Json:
    slugs = {"type": "string", "enum": list(PROBLEM_TYPES)}
    page = {"text/html": {"schema": {"type": "string"}}}
    return {
        "operationId": "describe_problem",
        "tags": ["Service"],
        "summary": "Read about a type of problem",
        "description": "The page that a problem's `type` leads to. It lists the codes.",
        "parameters": [_path_parameter("type", slugs, "illegal-action")],
        "security": [],
        "responses": {
            "200": {"description": "The page.", "content": page},
            "404": _refusal(NO_SUCH_PAGE, describe),
        },
    }


def _path_parameter(name: str, schema: Json, example: str) -> Json:
    return {"name": name, "in": "path", "required": True, "schema": schema, "example": example}


def _refusal(refusal: ErrorResponse, describe: Describe) -> Json:
    examples = {
        name: {"summary": summary, "value": problem}
        for name, (summary, problem) in refusal.examples.items()
    }
    body = {"schema": describe(Nested(Problem)), "examples": examples}
    headers = {"headers": refusal.headers} if refusal.headers else {}
    content = {"application/problem+json": body}
    return {"description": refusal.description, **headers, "content": content}
