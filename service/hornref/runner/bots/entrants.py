"""Where an entrant's moves come from."""

import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from hornref.text.wording import quote


@dataclass(frozen=True)
class BuiltIn:
    name: str


@dataclass(frozen=True)
class Command:
    arguments: tuple[str, ...]
    folder: Path
    variables: tuple[tuple[str, str], ...] = ()
    """Environment variables, besides those that every command gets."""
    env: tuple[str, ...] = ()
    """The names of more, which have the runner's own values. Those may be secret."""

    @classmethod
    def parse(cls, arguments: Sequence[str], folder: Path) -> "Command":
        """Raises ValueError."""
        if not arguments[0] or any("\0" in argument for argument in arguments):
            raise ValueError("command must begin with a program, and hold no NUL character.")
        return cls(tuple(map(_expanded_if_it_exists, arguments)), _existing(folder))

    def passed_on(self) -> dict[str, str]:
        """Looked up only when needed, so that no settings ever hold a value."""
        return {name: os.environ[name] for name in self.env if name in os.environ}

    def find_program(self) -> str | None:
        program = self.arguments[0]
        return shutil.which(str(self.folder / program) if "/" in program else program)


@dataclass(frozen=True)
class Function:
    where: str
    """A path that ends in .py, or the name of a module."""
    name: str
    folder: Path
    env: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str, folder: Path) -> "Function":
        """Raises ValueError."""
        where, _, name = (part.strip() for part in text.rpartition(":"))
        is_file = where.endswith(".py") and "\0" not in where
        if not (_is_dotted_name(name) and (is_file or _is_dotted_name(where))):
            raise ValueError(
                'python must name a function, as in "bot.py:choose" or "package.module:choose", '
                f"not {quote(text)}."
            )
        return cls(expand_home(where), name, _existing(folder))


@dataclass(frozen=True)
class Url:
    text: str = field(repr=False)
    """It may hold a password, so no message quotes it."""

    @classmethod
    def parse(cls, text: str) -> "Url":
        """Raises ValueError, with the rest of a sentence about the URL."""
        import httpx  # Slow to import, so only a run with a URL pays for it.

        try:
            url = httpx.URL(text.strip())
            has_host = url.host and "%" not in url.host
        except (httpx.InvalidURL, ValueError):
            raise ValueError("has a host or port that cannot be.") from None
        if url.scheme not in ("http", "https"):
            raise ValueError("must begin with http:// or https://.")
        if not has_host or not (url.port is None or 0 < url.port < 2**16):
            raise ValueError("has a host or port that cannot be.")
        return cls(str(url))


Source = BuiltIn | Command | Function | Url


def with_env(source: Source, names: Sequence[str]) -> Source:
    """Only a bot that the runner starts has an environment. Any other stays as it is."""
    return replace(source, env=tuple(names)) if isinstance(source, Command | Function) else source


def expand_home(word: str) -> str:
    """As a shell does with ~ and ~ann."""
    return word if "\0" in word else os.path.expanduser(word)  # noqa: PTH111 (Path drops a "./")


def _expanded_if_it_exists(argument: str) -> str:
    """A ~ that leads to nothing here may be for the program to expand, as with ssh."""
    expanded = expand_home(argument)
    return expanded if os.path.exists(expanded) else argument  # noqa: PTH110


def _is_dotted_name(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _existing(folder: Path) -> Path:
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        raise ValueError(f"cwd names no folder: {json.dumps(str(folder), ensure_ascii=False)}.")
    return folder
