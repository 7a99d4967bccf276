"""Knows a browser by a secret in its cookie, and keeps other sites from acting through it."""

import re
import secrets

from flask import Response, request

from hornref.table.game.model import digest
from hornref.table.game.refusal import Refusal
from hornref.table.storage.receipts import RequestId
from hornref.wire.problems import http_problem

COOKIE = "hornref_seat"
OWN_PAGE_HEADER = "X-Hornref-Table"
SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_SECONDS = 400 * 24 * 3600

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
PROTECTION = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def known_browser() -> str | None:
    """The hash of the sender's secret."""
    secret = _secret()
    return digest(secret) if secret else None


def this_browser() -> str:
    browser = known_browser()
    if browser is None:
        raise Refusal(403, "A cookie holds your seat. Allow it for this site, then reload.")
    return browser


def request_id() -> RequestId | None:
    key = request.headers.get("Idempotency-Key")
    return RequestId(this_browser(), digest(key)[:24]) if key else None


def keep_secret(response: Response) -> None:
    """A browser gets its secret before its first seat, so no lost answer can lose a seat."""
    set_cookie(response, COOKIE, _secret() or secrets.token_urlsafe(32))


def set_cookie(response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=_COOKIE_SECONDS,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def refuse_other_sites() -> None:
    # SameSite does not tell one port or subdomain from the next. But a page of another origin
    # can add a header only if a preflight allows it, and none does here.
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if is_foreign or (request.method == "POST" and OWN_PAGE_HEADER not in request.headers):
        raise http_problem(403, "Only the table's own page can send this request.")


def protect(response: Response) -> Response:
    response.headers.update(PROTECTION)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _secret() -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None
