"""Gives a refusal's errors `text`, if the request has a language."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from marshmallow import ValidationError

from hornref.games import GAMES
from hornref.wire.problems import Problem
from hornref.wire.reading import member_at
from hornref.wire.requests import language_field
from hornref.words.refusals import refusal_text

_LANGUAGE = language_field()


@contextmanager
def refusals_in_words(request: object, *path_to_game: str) -> Iterator[None]:
    """The request may be of any shape, since that may be why it is refused."""
    try:
        yield
    except Problem as problem:
        game = member_at(request, *path_to_game)
        if isinstance(game, str) and game in GAMES:
            with suppress(ValidationError):
                language = _LANGUAGE.read(member_at(request, "language"))
                for error in problem.body["errors"]:
                    if text := refusal_text(GAMES[game].words, language, error):
                        error["text"] = text
        raise
