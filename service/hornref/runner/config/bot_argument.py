"""A bot as it is named on a command line."""

import os
import re
import shlex
from collections.abc import Collection, Sequence
from pathlib import Path

from hornref.referee import bots
from hornref.runner.bots.entrants import BuiltIn, Command, Function, Source, Url
from hornref.runner.bots.starting import obstacle
from hornref.runner.config.variables import variable_mistakes
from hornref.runner.errors import RunError
from hornref.text.wording import suggestion

_URL = re.compile(r"\w+://|[\w.-]+:\d+(/|$)")


def parse_words(words: Sequence[str]) -> Source:
    """A URL, a function or a command, as a shell hands it over. Raises ValueError."""
    is_url = _URL.match(words[0])
    if is_url and len(words) > 1:
        raise ValueError("Give the URL last, after any option.")
    try:
        if is_url:
            return Url.parse(words[0])
        command = Command.parse(words, Path.cwd())
        if len(words) > 1 or command.find_program():
            return command
        # The whole command may have come in one pair of quotes.
        return _function(words[0]) or Command.parse(shlex.split(words[0]) or words, Path.cwd())
    except ValueError as error:
        raise ValueError(f"The {'URL ' if is_url else ''}{error}") from None


def parse_word(word: str, game: str) -> Source:
    """Also a built-in bot, but nothing that is sure not to start. Raises ValueError."""
    built_in = bots.names_for(game)
    if word in built_in:
        return BuiltIn(word)
    source = parse_words([word])
    if word.endswith(".py") and isinstance(source, Command) and not source.find_program():
        raise ValueError(f'Name the function too, as in {word}:choose, or write "python3 {word}".')
    if cause := obstacle(source):
        raise ValueError(cause + suggestion(word, built_in))
    return source


def check_env(names: Sequence[str], sources: Collection[Source]) -> None:
    """The names given with --env, for these bots. Raises RunError."""
    if names and not any(isinstance(source, Command | Function) for source in sources):
        raise RunError("--env is of use only with a command or a Python function.")
    if mistakes := list(variable_mistakes(list(names), "--env")):
        raise RunError("\n".join(mistakes))


def _function(word: str) -> Function | None:
    try:
        function = Function.parse(word, Path.cwd())
    except ValueError:
        return None
    is_a_whole_command = " " in function.where and not os.path.exists(function.where)  # noqa: PTH110
    return None if is_a_whole_command else function
