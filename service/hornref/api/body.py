"""Reads a request's body, whatever its Content-Type claims."""

from typing import Any

from flask import Request
from werkzeug.exceptions import ClientDisconnected

from hornref.wire.limits import MAX_BODY_BYTES
from hornref.wire.problems import MALFORMED_REQUEST, TOO_LARGE, Problem
from hornref.wire.reading import read_json


def read_body(request: Request) -> Any:
    if (request.content_length or 0) > MAX_BODY_BYTES:
        raise _too_large()
    # Flask cuts a chunked body off at its limit and goes on, so allow one byte more and look.
    request.max_content_length = MAX_BODY_BYTES + 1
    try:
        body = request.get_data(cache=False)
    except (ClientDisconnected, OSError):
        detail = "The body broke off, or its chunks are malformed."
        raise MALFORMED_REQUEST.at("invalid_json", (), detail) from None
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    return read_json(body)


def _too_large() -> Problem:
    detail = f"The body is larger than {MAX_BODY_BYTES // 2**20} MiB."
    return TOO_LARGE.at("limit_exceeded", (), detail)
