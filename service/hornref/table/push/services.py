"""Hands one message to a browser's push service, encrypted (RFC 8291) and signed (RFC 8292)."""

import re
import ssl
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple

import gevent
import http_ece
import urllib3
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from urllib3.exceptions import HTTPError

from hornref.table.storage.subscriptions import Subscription

KNOWN_HOSTS = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # Chromium, outside its stable channel
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
MOST_AT_ONCE = 8
"""To one service."""

# Narrower than a URL can be, so that no parser can find another host in it than this one does.
_ENDPOINT = re.compile(r"https://([a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]*")
_SECONDS_FOR_AN_ANSWER = 10
_SECONDS_TO_KEEP = 24 * 3600
_SECONDS_FOR_A_SIGNATURE = 12 * 3600
_SECONDS_BETWEEN_SIGNATURES = 6 * 3600
"""Apple asks for no more than one new signature an hour."""
_MOST_SIGNATURES_KEPT = 1000
_LONGEST_REASON = 200

# Apple refuses a signature whose contact is not a name on the internet, and then any such will do.
_PRIVATE_HOST = re.compile(
    r"[^.]*|[\d.]+|.*\.(localhost|local|lan|home|internal|arpa|test|invalid)"
)
_NO_CONTACT = "https://example.com"


class Answer(NamedTuple):
    status: int | None
    """None if the service did not answer."""
    reason: str = ""


def new_private_key() -> str:
    vapid = Vapid02()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def can_encrypt_for(subscription: Subscription) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(subscription.p256dh))
        return len(_bytes(subscription.auth)) == 16
    except ValueError:
        return False


class PushServices:
    def __init__(self, private_key: str, more_hosts: Sequence[str]) -> None:
        self._hosts = (*KNOWN_HOSTS, *more_hosts)
        # py_vapid's strict check of the `sub` claim refuses some valid host names.
        key = Vapid02.from_pem(private_key.encode()).private_key
        self._vapid = Vapid02(key, conf={"no-strict": True})
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        self._signatures: dict[tuple[str, str], tuple[float, dict[str, str]]] = {}
        """By audience and contact, the oldest first, each with the time at which it was made."""

    def service_of(self, endpoint: str) -> str | None:
        """The entry in the list of hosts that allows it. A browser can name any address."""
        match = _ENDPOINT.fullmatch(endpoint)
        return next((host for host in self._hosts if match and fnmatchcase(match[1], host)), None)

    def send(self, subscription: Subscription, message: bytes) -> Answer:
        assert self.service_of(subscription.endpoint)
        body = http_ece.encrypt(
            message,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_bytes(subscription.p256dh),
            auth_secret=_bytes(subscription.auth),
        )
        # There is no Topic, though it would replace a push that still waits: after 20 with one,
        # Google's service lets only one through every three minutes.
        headers = {
            **self._signature(subscription),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_SECONDS_TO_KEEP),
            "Urgency": "high",
        }
        with suppress(TimeoutError), gevent.Timeout(_SECONDS_FOR_AN_ANSWER, TimeoutError):
            return self._post(subscription.endpoint, body, headers)
        return Answer(None)

    def _signature(self, subscription: Subscription) -> dict[str, str]:
        now, audience = time.time(), "https://" + subscription.endpoint.split("/")[2]
        key = audience, contact_for(subscription.site)
        made_at, signature = self._signatures.get(key, (0, {}))
        if not 0 <= now - made_at < _SECONDS_BETWEEN_SIGNATURES:
            expiry = int(now) + _SECONDS_FOR_A_SIGNATURE
            signature = self._vapid.sign({"aud": audience, "sub": key[1], "exp": expiry})
            self._signatures[key] = now, signature
            # A browser names its own site, so there can be any number of keys.
            self._signatures = dict(list(self._signatures.items())[-_MOST_SIGNATURES_KEPT:])
        return signature

    def _post(self, url: str, body: bytes, headers: dict[str, str]) -> Answer:
        try:
            response = self._pool.request(
                "POST", url, body, headers=headers, redirect=False, preload_content=False
            )
            # A short answer is read to its end, which frees the connection for the next push.
            with response:
                said = response.read(4096, decode_content=False)
        except HTTPError as error:
            return Answer(None, type(error).__name__)
        # Microsoft's service gives its reason in a header.
        reason = said.decode(errors="replace") or response.headers.get(
            "X-WNS-Error-Description", ""
        )
        return Answer(response.status, reason[:_LONGEST_REASON])

    @cached_property
    def _pool(self) -> urllib3.PoolManager:
        # One context for all connections: loading the certificates takes longer than a move.
        context = ssl.create_default_context()
        return urllib3.PoolManager(maxsize=MOST_AT_ONCE, retries=False, ssl_context=context)


def contact_for(site: str) -> str:
    return _NO_CONTACT if _PRIVATE_HOST.fullmatch(site.lower()) else f"https://{site}"


def _bytes(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
