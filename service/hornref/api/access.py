"""Who may call: the bearer key, and the origins from which a browser may."""

import hashlib
import hmac
import re
from collections.abc import Callable, Sequence
from typing import Any

from flask import Flask, Response, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from hornref.api.admission import EXPOSED_HEADERS

View = Callable[..., Response]

_PREFLIGHT_SECONDS = 7200


def behind_key(view: View, key: str | None) -> View:
    if key is None:
        return view
    expected = _digest(key)

    def guarded(**parameters: Any) -> Response:
        scheme, _, offered = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer":
            raise _refusal("Send this service's API key as `Authorization: Bearer KEY`.")
        # Digests are of one length, so the time taken does not give away the key's.
        if not hmac.compare_digest(_digest(offered.strip(" ")), expected):
            raise _refusal("The API key is wrong.")
        return view(**parameters)

    return guarded


def allow_origins(app: Flask, origins: Sequence[str]) -> None:
    if not origins:
        return
    from flask_cors import CORS

    CORS(
        app,
        # flask-cors would guess that a string such as http://[::1] is a pattern.
        origins=[re.compile(re.escape(origin) + r"\Z") for origin in origins],
        methods=["GET", "POST"],
        expose_headers=EXPOSED_HEADERS,
        max_age=_PREFLIGHT_SECONDS,
        always_send=False,
    )


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()


def _refusal(detail: str) -> Unauthorized:
    return Unauthorized(detail, www_authenticate=WWWAuthenticate("Bearer", {"realm": "hornref"}))
