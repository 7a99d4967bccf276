"""JSON in a request, and in its answer."""

from typing import Any

import orjson
from flask import Response, request
from marshmallow.fields import Field

from hornref.api.body import read_body
from hornref.wire.problems import Problem, http_problem
from hornref.wire.reading import read_json
from hornref.wire.schemas import read


def read_request(shape: Field[Any], most_bytes: int = 4096) -> Any:
    try:
        body = read_body(request.environ, most_bytes)
    except Problem as problem:
        # Without the type and the codes, which describe the referee's API and its limits.
        raise http_problem(problem.status, str(problem)) from None
    return read(shape, read_json(body or b"{}"))


def json_response(value: object) -> Response:
    return Response(orjson.dumps(value), content_type="application/json")


def download(content: bytes, content_type: str, name: str) -> Response:
    response = Response(content, content_type=content_type)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response
