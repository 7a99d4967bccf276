"""The pages' files, under an address that changes with any of them, so that caches keep them.

Imports and a stylesheet's URLs are relative, so they stay within one release. A hall asks for tens
of thousands of files at once, so these answers are made beforehand and do not pass through Flask.
"""

import gzip
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header

from hornref.table.web.browsers import PROTECTION

FOLDER = Path(__file__).parents[1] / "static"

_OF_ANY_RELEASE = re.compile(r"/static/[0-9a-f]{16}/")
"""deploy/nginx/table.conf has this too."""
_FOR_GOOD = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"
_INSTALLED = {
    "/manifest.webmanifest": "manifest.webmanifest",
    "/static/icon-192.png": "icon-192.png",
    "/static/icon-512.png": "icon-512.png",
}
"""An app on a home screen remembers these addresses, so they cannot change with the release."""
# Not from `mimetypes`, which goes by the system's settings. Some of those call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class Prepared:
    """An answer that is the same for everyone. Packed, it takes a third of the time on Wi-Fi."""

    plain: bytes
    packed: bytes
    headers: dict[str, str]

    @classmethod
    def of(cls, content: bytes, content_type: str, caching: str) -> "Prepared":
        headers = {"Content-Type": content_type, "Cache-Control": caching}
        return cls(content, gzip.compress(content, mtime=0), headers | {"Vary": "Accept-Encoding"})

    def answer(self, environ: WSGIEnvironment) -> tuple[bytes, dict[str, str]]:
        if parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING"))["gzip"]:
            return self.packed, self.headers | {"Content-Encoding": "gzip"}
        return self.plain, self.headers


class StaticFiles:
    """Stands before `app`. It reads the files once, so an address never has two contents."""

    def __init__(self, app: WSGIApplication, folder: Path = FOLDER) -> None:
        self._app = app
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
        contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self.prefix = f"/static/{hashlib.sha256(repr(contents).encode()).hexdigest()[:16]}"

        def prepared(name: str, caching: str) -> Prepared:
            return Prepared.of(contents[name], _TYPES[Path(name).suffix], caching)

        self._files = {f"{self.prefix}/{name}": prepared(name, _FOR_GOOD) for name in contents}
        self._files |= {path: prepared(name, _FOR_A_DAY) for path, name in _INSTALLED.items()}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        if path in self._files and method in ("GET", "HEAD"):
            status, (body, headers) = "200 OK", self._files[path].answer(environ)
        elif _OF_ANY_RELEASE.match(path):
            # A page from before an upgrade must not get a file from after it. It offers to reload.
            status, body, headers = "404 Not Found", b"", {"Cache-Control": "no-store"}
        else:
            return self._app(environ, start_response)
        length = ("Content-Length", str(len(body)))
        start_response(status, [*headers.items(), *PROTECTION.items(), length])
        return [] if method == "HEAD" else [body]
