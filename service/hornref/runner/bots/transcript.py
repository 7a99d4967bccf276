"""What a bot printed in one game, kept small and safe to show."""

import re
from collections.abc import Iterable

_KEPT_AT_EACH_END = 8 * 1024
_EXCERPT_LENGTH = 160
# Escape sequences would act on the terminal of whoever reads the log.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TELLING_LENGTH = 8
"""So many characters in a row give a value away, even where a message has cut off the rest."""
_SHORTEST_SECRET = 4
"""Hiding a value such as "1" would garble every message."""


class Secrets:
    """The values of a bot's `env`. A traceback may quote one, and logs get passed around."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._pieces = {
            value[start : start + _TELLING_LENGTH]
            for value in values
            if len(value) >= _SHORTEST_SECRET
            for start in range(max(len(value) - _TELLING_LENGTH, 0) + 1)
        }

    def hide(self, text: str) -> str:
        is_secret = bytearray(len(text))
        for piece in self._pieces:
            start = -1
            while (start := text.find(piece, start + 1)) >= 0:
                is_secret[start : start + len(piece)] = b"\1" * len(piece)
        stretches = re.finditer(rb"(\x01+)|\x00+", is_secret)
        return "".join("***" if part[1] else text[part.start() : part.end()] for part in stretches)


class Transcript:
    """Keeps the start and the end of any amount of output, where errors are most likely named."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self._start = self._end = b""
        self._length = 0

    def add(self, output: bytes) -> None:
        room = _KEPT_AT_EACH_END - len(self._start)
        self._start += output[:room]
        self._end = (self._end + output[room:])[-_KEPT_AT_EACH_END:]
        self._length += len(output)

    def note(self, text: str) -> None:
        """Add the runner's own remark, on lines of its own."""
        is_mid_line = (self._end or self._start)[-1:] not in (b"", b"\n")
        lines = "".join(f"hornref: {line}\n" for line in text.splitlines())
        self.add(b"\n" * is_mid_line + lines.encode())

    def take(self) -> str:
        """The text so far, which is then forgotten."""
        left_out = self._length - len(self._start) - len(self._end)
        gap = f"\nhornref: {left_out:,} bytes left out\n".encode() if left_out else b""
        text = self._secrets.hide(_as_text(self._start + gap + self._end))
        self._start, self._end, self._length = b"", b"", 0
        return text if not text or text.endswith("\n") else text + "\n"


def excerpt(line: bytes) -> str:
    text = _as_text(line).strip()
    return text if len(text) <= _EXCERPT_LENGTH else text[:_EXCERPT_LENGTH] + "..."


def _as_text(output: bytes) -> str:
    return printable(output.decode(errors="replace").replace("\r\n", "\n"))


def printable(text: str) -> str:
    return _CONTROL_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text)
