"""Reads a request's body, whatever its Content-Type claims."""

from typing import Any
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

from hornref.wire.limits import MAX_BODY_BYTES, MAX_CONTAINERS
from hornref.wire.problems import MALFORMED_REQUEST, TOO_LARGE, Problem
from hornref.wire.reading import read_json


def read_body(environ: WSGIEnvironment) -> Any:
    return read_json(_body_bytes(environ), most_containers=MAX_CONTAINERS)


def _body_bytes(environ: WSGIEnvironment) -> bytes:
    # Not through Flask, which cuts a chunked body off at the limit and goes on with the rest.
    length = get_content_length(environ)
    if length is None:
        # WSGI allows reading to the end only where the server says that it marks one.
        has_end = environ.get("wsgi.input_terminated")
        body = _read(environ, MAX_BODY_BYTES + 1 if has_end else 0)
        if len(body) > MAX_BODY_BYTES:
            raise _too_large()
        return body
    if length > MAX_BODY_BYTES:
        raise _too_large()
    body = _read(environ, length)
    if len(body) < length:
        raise _broken(f"The body broke off after {len(body):,} of {length:,} bytes.")
    return body


def _read(environ: WSGIEnvironment, most: int) -> bytes:
    pieces = []
    try:
        while most and (piece := environ["wsgi.input"].read(most)):
            pieces.append(piece)
            most -= len(piece)
    except Problem:
        raise
    except Exception:
        # WSGI names no exception for this, so each server has its own.
        raise _broken("The body stalled or broke off, or its chunks are malformed.") from None
    return b"".join(pieces)


def _broken(detail: str) -> Problem:
    return MALFORMED_REQUEST.at("invalid_json", (), detail)


def _too_large() -> Problem:
    detail = f"The body is larger than {MAX_BODY_BYTES // 2**20} MiB."
    return TOO_LARGE.at("limit_exceeded", (), detail)
