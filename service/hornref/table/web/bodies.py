"""JSON in a request, and in its answer."""

from typing import Any

import orjson
from flask import Response, request
from marshmallow.fields import Field
from werkzeug.exceptions import ClientDisconnected

from hornref.wire.problems import http_problem
from hornref.wire.reading import read_json
from hornref.wire.schemas import read

MAX_BODY_BYTES = 4096


def read_body(shape: Field[Any], most_bytes: int = MAX_BODY_BYTES, if_empty: bytes = b"") -> Any:
    too_large = http_problem(413, f"The body is larger than {most_bytes} bytes.")
    if (request.content_length or 0) > most_bytes:
        raise too_large
    # Flask cuts a chunked body off at its limit and goes on, so allow one byte more and look.
    request.max_content_length = most_bytes + 1
    try:
        body = request.get_data(cache=False)
    except (ClientDisconnected, OSError):
        raise http_problem(400, "The body broke off, or its chunks are malformed.") from None
    if len(body) > most_bytes:
        raise too_large
    return read(shape, read_json(body or if_empty))


def json_response(value: object) -> Response:
    return Response(orjson.dumps(value), content_type="application/json")
