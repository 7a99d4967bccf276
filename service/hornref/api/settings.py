"""The app's settings. Each is checked at start, so that a mistake stops the service at once."""

import os
import re
from dataclasses import dataclass, field

from hornref.text.wording import quote

API_KEY = "HORNREF_API_KEY"
CORS_ORIGINS = "HORNREF_CORS_ORIGINS"

_VISIBLE_ASCII = re.compile("[!-~]+")
_ORIGIN = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.-]*)://(?P<host>[a-z0-9_.-]+|\[[0-9a-f:]+\])"
    r"(?::(?P<port>[0-9]{1,5}))?/?"
)
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Settings:
    api_key: str | None = field(default=None, repr=False)
    cors_origins: tuple[str, ...] = ()

    @classmethod
    def read(cls, api_key: str | None = None, cors_origins: str | None = None) -> "Settings":
        """What is not given comes from the environment. Raises ValueError with the cause."""
        if api_key is None:
            api_key = os.environ.get(API_KEY)
        if cors_origins is None:
            cors_origins = os.environ.get(CORS_ORIGINS, "")
        return cls(
            api_key=None if api_key is None else _key(api_key),
            cors_origins=tuple(map(_origin, cors_origins.replace(",", " ").split())),
        )


def _key(text: str) -> str:
    # A key that was read from a file usually ends in a line break.
    key = text.strip()
    if not key:
        # Most likely a secret that failed to arrive. Serving without a key would hide that.
        raise ValueError(f"{API_KEY} is blank. Give a key, or unset it to serve without one.")
    if not _VISIBLE_ASCII.fullmatch(key):
        raise ValueError(f"{API_KEY} must be ASCII without spaces, to fit in a header.")
    return key


def _origin(text: str) -> str:
    """The origin as a browser writes it: lower case, with no default port and no slash."""
    match = _ORIGIN.fullmatch(text.lower())
    if match is None or int(match["port"] or 0) > 65535:
        raise ValueError(
            f"{CORS_ORIGINS} lists {quote(text)}, which is not an exact origin. Give a scheme, "
            "a host and perhaps a port, with no path or wildcard: https://play.example.com"
        )
    origin = f"{match['scheme']}://{match['host']}"
    if match["port"] and int(match["port"]) != _DEFAULT_PORTS.get(match["scheme"]):
        origin += f":{int(match['port'])}"
    return origin
