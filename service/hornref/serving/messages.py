"""Where reading a request and writing its response differ from gunicorn's own."""

from typing import Any

import orjson
from gunicorn.http import wsgi
from gunicorn.http.body import ChunkedReader
from gunicorn.http.errors import ParseException

from hornref.monitoring.request_log import REQUEST_ID_HEADER
from hornref.serving.fairness import yield_to_others
from hornref.text.wording import Sentence
from hornref.wire.limits import MAX_BODY_BYTES, MAX_CHUNKS
from hornref.wire.problems import TOO_LARGE, Problem

_READ_BYTES = 64 * 1024
_MOST_READS_DISCARDED = 16 * MAX_BODY_BYTES // _READ_BYTES
_CHUNKS_PER_YIELD = 1000


class LimitedChunkedReader(ChunkedReader):  # type: ignore[misc]
    """A body of the largest size in chunks of one byte would take many seconds to read."""

    _chunks = 0

    def read(self, size: int) -> Any:
        try:
            return super().read(size)
        except ParseException as error:
            # As for any other broken body, so that an app need not know gunicorn's exceptions.
            raise OSError("The chunks or their trailer are malformed.") from error

    def parse_chunk_size(self, unreader: Any, data: bytes | None = None) -> tuple[int, bytes]:
        size, rest = super().parse_chunk_size(unreader, data)
        self._chunks += 1
        if size and self._chunks > MAX_CHUNKS:
            detail = f"The body comes in more than {MAX_CHUNKS:,} chunks. Send larger ones."
            raise TOO_LARGE.at("limit_exceeded", (), Sentence(detail, limit=MAX_CHUNKS))
        if self._chunks % _CHUNKS_PER_YIELD == 0:
            yield_to_others()
        return size, rest


class SingleWriteResponse(wsgi.Response):  # type: ignore[misc]
    """Sends the headers and a whole body in one call, where gunicorn makes two.

    A proxy that has the headers can no longer turn to another replica if this one dies.
    """

    headers_sent: bool

    def write(self, arg: bytes) -> None:
        if self.headers_sent or len(arg) != self.response_length:
            super().write(arg)
            return
        lines = self.default_headers() + [f"{name}: {value}\r\n" for name, value in self.headers]
        self.headers_sent, self.sent = True, len(arg)
        rest = memoryview("".join([*lines, "\r\n"]).encode("latin-1") + arg)
        # sendall's timeout is for the whole, so it would drop a reader that is slow but steady.
        while rest:
            rest = rest[self.sock.send(rest) :]


def discard_rest(body: Any) -> bool:
    """Read what is left of a refused body, or the client may get a reset and miss the answer.

    Returns whether it came to the end.
    """
    if body.failed:
        return False
    try:
        for _ in range(_MOST_READS_DISCARDED):
            if len(body.read(_READ_BYTES)) < _READ_BYTES:
                return True
            yield_to_others()
    except (OSError, Problem):
        pass
    return False


def error_response(problem: Problem, request_id: str) -> bytes:
    """For a request that never reached the app."""
    body = orjson.dumps(problem.body)
    head = (
        f"HTTP/1.1 {problem.body['status']} {problem.body['title']}\r\n"
        "Connection: close\r\n"
        "Content-Type: application/problem+json\r\n"
        f"Content-Length: {len(body)}\r\n"
        f"{REQUEST_ID_HEADER}: {request_id}\r\n\r\n"
    )
    return head.encode() + body
