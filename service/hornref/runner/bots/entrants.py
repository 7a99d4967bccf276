"""Where an entrant's moves come from."""

import json
import os
import shutil
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes, urlsplit

from hornref.text import wording

_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class BuiltIn:
    name: str


@dataclass(frozen=True)
class Command:
    arguments: tuple[str, ...]
    folder: Path
    variables: tuple[tuple[str, str], ...] = ()
    """Of its environment, beside those that every command gets."""

    @classmethod
    def parse(cls, arguments: Sequence[str], folder: Path) -> "Command":
        """Raises ValueError."""
        if not arguments[0] or any("\0" in argument for argument in arguments):
            raise ValueError("command must begin with a program, and hold no NUL character.")
        return cls(tuple(map(_as_meant, arguments)), _existing(folder))

    def find_program(self) -> str | None:
        program = self.arguments[0]
        return shutil.which(str(self.folder / program) if "/" in program else program)


@dataclass(frozen=True)
class Function:
    where: str
    """A path that ends in .py, or the name of a module."""
    name: str
    folder: Path

    @classmethod
    def parse(cls, text: str, folder: Path) -> "Function":
        """Raises ValueError."""
        where, _, name = (part.strip() for part in text.rpartition(":"))
        is_file = where.endswith(".py") and "\0" not in where
        if not (_is_dotted_name(name) and (is_file or _is_dotted_name(where))):
            raise ValueError(
                'python must name a function, as in "bot.py:choose" or "package.module:choose", '
                f"not {wording.quote(text)}."
            )
        return cls(expand_home(where), name, _existing(folder))


@dataclass(frozen=True)
class Url:
    is_secure: bool
    host: str
    port: int
    target: str = field(repr=False)
    headers: tuple[tuple[str, str], ...] = field(repr=False)

    @classmethod
    def parse(cls, text: str) -> "Url":
        """Raises ValueError, with the rest of a sentence about the URL. It never quotes the URL,
        which may hold a password."""
        try:
            parts = urlsplit(text.strip())
            port, host = parts.port, (parts.hostname or "").encode("idna").decode()
        except ValueError:
            raise ValueError("has a host or port that cannot be.") from None
        if parts.scheme not in _DEFAULT_PORTS:
            raise ValueError("must begin with http:// or https://.")
        if not host or port == 0 or " " in host or not host.isprintable():
            raise ValueError("has a host or port that cannot be.")
        authority = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
        headers = [("Host", authority)]
        if parts.username is not None:
            credentials = unquote_to_bytes(f"{parts.username}:{parts.password or ''}")
            headers.append(("Authorization", f"Basic {b64encode(credentials).decode()}"))
        target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        return cls(
            is_secure=parts.scheme == "https",
            host=host,
            port=port or _DEFAULT_PORTS[parts.scheme],
            target=quote(target, safe="%/?:@!$&'()*+,;=[]"),
            headers=tuple(headers),
        )


Source = BuiltIn | Command | Function | Url


def expand_home(word: str) -> str:
    """As a shell does with ~ and ~ann."""
    return word if "\0" in word else os.path.expanduser(word)  # noqa: PTH111 (Path drops a "./")


def _as_meant(argument: str) -> str:
    """A ~ that leads to nothing here may be for the program to expand, as with ssh."""
    expanded = expand_home(argument)
    return expanded if os.path.exists(expanded) else argument  # noqa: PTH110


def _is_dotted_name(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _existing(folder: Path) -> Path:
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        raise ValueError(f"cwd names no folder: {json.dumps(str(folder), ensure_ascii=False)}.")
    return folder
