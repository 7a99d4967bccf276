"""What a phone's browser asks of the table: a page with its files, calls, and an event stream.

It speaks bare HTTP/1.1, since 500 of them share the machine with the table that they measure.
"""

import asyncio
import gzip
import re
import secrets
import time
from collections import Counter
from contextlib import suppress
from functools import cache
from urllib.parse import urljoin

import orjson

CONNECTIONS = 6
SECONDS_BETWEEN_REPORTS = 5
"""As in static/shared/stream.js."""

_MAX_AGE = re.compile(rb"max-age=(\d+)")
_LENGTH = re.compile(rb"Content-Length: (\d+)")
_COOKIE = re.compile(rb"Set-Cookie: ([^;]+)")
_IN_A_PAGE = re.compile(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"')
_IN_A_FILE = re.compile(r'(?:^import (?:[^";]* from )?|url\()"(\.[^"]+)"', re.MULTILINE)


class Refused(Exception):
    pass


@cache
def _files_named_in(path, body, is_packed):
    text = (gzip.decompress(body) if is_packed else body).decode(errors="replace")
    names = (_IN_A_FILE if path.startswith("/static/") else _IN_A_PAGE).findall(text)
    if screen := re.search(r'<body data-screen="(\w+)"', text):
        # The tournament's main.js imports that one screen.
        (main,) = (name for name in names if name.endswith("/main.js"))
        names.append(urljoin(main, f"{screen[1]}/{screen[1]}.js"))
    return [urljoin(path, name) for name in names]


class Phone:
    def __init__(self, port):
        self._port, self._cookie = port, ""
        self._idle, self._slots = [], asyncio.Semaphore(CONNECTIONS)
        self.cache = {}
        """By path: until when a file is fresh, and the files that it names."""
        self.fetched = Counter()
        self.longest_silence = 0

    async def visit(self, path):
        """Loads a page and all that it needs, as far as that is not in the cache."""
        seen, wanted = set(), await self._named_in(path)
        while wanted := [file for file in dict.fromkeys(wanted) if file not in seen]:
            seen.update(wanted)
            wanted = await self._fetch_files(wanted)
        await self.get("/hello")

    async def get(self, path):
        return orjson.loads((await self._request("GET", f"/api{path}"))[1])

    async def post(self, path, body=None, *, is_repeatable=True):
        headers = "X-Hornref-Table: 1\r\nContent-Type: application/json\r\n"
        headers += f"Idempotency-Key: {secrets.token_hex()}\r\n" * is_repeatable
        content = orjson.dumps(body or {})
        headers += f"Content-Length: {len(content)}\r\n"
        return orjson.loads((await self._request("POST", f"/api{path}", headers, content))[1])

    async def follow(self, path):
        """Yields each snapshot, and meanwhile reports that the page is there."""
        page, heard_at = secrets.token_urlsafe(32), time.perf_counter()
        request = self._head("GET", f"/api{path}/events?page={page}&visible=true")
        reader, writer, head = await self._send(request)
        reported_at, unread, reports = heard_at, b"", []
        try:
            _check(path, head)
            while chunk := await _read_chunk(reader):
                now = time.perf_counter()
                self.longest_silence, heard_at = max(self.longest_silence, now - heard_at), now
                if now - reported_at > SECONDS_BETWEEN_REPORTS:
                    here = {"page": page, "visible": True}
                    report = self.post(f"{path}/here", here, is_repeatable=False)
                    reported_at, reports = now, [*reports, asyncio.create_task(report)]
                while reports and reports[0].done():
                    reports.pop(0).result()
                *messages, unread = (unread + chunk).split(b"\n\n")
                for message in messages:
                    if message.startswith(b"data: "):
                        yield message[6:]
            raise Refused(f"The table closed the stream of {path}.")
        finally:
            writer.close()
            for report in reports:
                report.cancel()

    def close(self):
        for _, writer in self._idle:
            writer.close()

    async def _fetch_files(self, paths):
        named, missing, now = [], [], time.perf_counter()
        for path in paths:
            fresh_until, files = self.cache.get(path, (0, []))
            if now < fresh_until:
                named += files
            else:
                missing.append(path)

        async def fetch_in_turn():
            while missing:
                self.fetched["files"] += 1
                named.extend(await self._named_in(missing.pop()))

        await asyncio.gather(*(fetch_in_turn() for _ in missing[:CONNECTIONS]))
        return named

    async def _named_in(self, path):
        head, body = await self._request("GET", path)
        self.fetched["bytes"] += len(head) + len(body)
        files = _files_named_in(path, body, b"Content-Encoding: gzip" in head)
        if max_age := _MAX_AGE.search(head):
            self.cache[path] = (time.perf_counter() + int(max_age[1]), files)
        return files

    async def _request(self, method, path, headers="", content=b""):
        async with self._slots:
            reader, writer, head = await self._send(self._head(method, path, headers) + content)
            body = await reader.readexactly(int(_LENGTH.search(head)[1]))
            if b"Connection: close" in head:
                writer.close()
            else:
                self._idle.append((reader, writer))
        _check(path, head, body)
        if cookie := _COOKIE.search(head):
            self._cookie = cookie[1].decode()
        return head, body

    async def _send(self, request):
        """Like a browser, it sends again if an idle connection turns out to be closed."""
        while self._idle:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await _ask(*self._idle.pop(), request)
        return await _ask(*await asyncio.open_connection("127.0.0.1", self._port), request)

    def _head(self, method, path, headers=""):
        return (
            f"{method} {path} HTTP/1.1\r\nHost: table\r\nAccept-Encoding: gzip, deflate\r\n"
            f"Accept-Language: de\r\nCookie: {self._cookie}\r\n{headers}\r\n"
        ).encode()


async def _ask(reader, writer, request):
    try:
        writer.write(request)
        return reader, writer, await reader.readuntil(b"\r\n\r\n")
    except BaseException:
        writer.close()
        raise


def _check(path, head, body=b""):
    if not head.startswith(b"HTTP/1.1 200"):
        raise Refused(f"{path} got {head[9:12].decode()} {body[:200].decode(errors='replace')}")


async def _read_chunk(reader):
    size = int(await reader.readline() or b"0", 16)
    return size and (await reader.readexactly(size + 2))[:-2]
