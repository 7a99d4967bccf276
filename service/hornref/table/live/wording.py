"""Events and refusals in a player's language.

The referee's own sentences are made here and not asked for, so one ruling serves every language.
"""

from collections.abc import Iterable

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.table.game.refusal import Refusal
from hornref.wire.problems import Problem
from hornref.words.events import event_text
from hornref.words.language import Language
from hornref.words.refusals import refusal_text


def with_text(
    game: str, language: Language, events: Iterable[Json], you: str | None = None
) -> list[Json]:
    words = GAMES[game].words
    return [{**event, "text": event_text(words, language, event, you)} for event in events]


def refusal(game: str, language: Language, problem: Problem) -> str | None:
    """None if no player can have caused it."""
    # A referee of release 1.0 gives no params.
    errors = (error for error in problem.body.get("errors", ()) if "params" in error)
    texts = (refusal_text(GAMES[game].words, language, error) for error in errors)
    return next(filter(None, texts), None)


def problem_document(language: Language, refused: Refusal) -> Json:
    return {**refused.body, "text": language.say(refused.message, **refused.values)}
