"""Reads a request's body, whatever its Content-Type claims."""

import re
from typing import Any
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_content_length

from hornref.text.wording import Sentence, quote
from hornref.wire.limits import MAX_BODY_BYTES, MAX_CONTAINERS
from hornref.wire.problems import MALFORMED_REQUEST, TOO_LARGE, Problem, http_problem
from hornref.wire.reading import read_json

_COMPRESSION = re.compile(r"\b(?:gzip|deflate|br|zstd|compress)\b", re.IGNORECASE)


def parse_body(body: bytes, environ: WSGIEnvironment) -> Any:
    try:
        return read_json(body, most_containers=MAX_CONTAINERS)
    except Problem as problem:
        # Only now, since some clients set this header by mistake and send plain JSON.
        coding = environ.get("HTTP_CONTENT_ENCODING", "")
        if problem.code == "invalid_json" and _COMPRESSION.search(coding):
            detail = f"The body is compressed with {quote(coding)}. Send it as plain text."
            raise http_problem(415, detail) from None
        raise


def read_body(environ: WSGIEnvironment, most: int = MAX_BODY_BYTES) -> bytes:
    # Not through Flask, which cuts a chunked body off at the limit and goes on with the rest.
    length = get_content_length(environ)
    if length is None:
        # WSGI allows reading to the end only where the server says that it marks one.
        has_end = environ.get("wsgi.input_terminated")
        body = _read(environ, most + 1 if has_end else 0)
        if len(body) > most:
            raise _too_large(most)
        return body
    if length > most:
        raise _too_large(most)
    body = _read(environ, length)
    if len(body) < length:
        detail = f"The body broke off after {len(body):,} of {length:,} bytes."
        raise _broken(Sentence(detail, count=len(body), length=length))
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


def _too_large(most: int) -> Problem:
    limit, unit = (most // 2**20, "MiB") if most >= 2**20 else (most, "bytes")
    detail = Sentence(f"The body is larger than {limit} {unit}.", limit=limit)
    return TOO_LARGE.at("limit_exceeded", (), detail)
