"""How a field words a refusal, and which of several faults it names."""

import heapq
from collections.abc import Container, Iterable
from functools import cache
from typing import Any

from marshmallow import ValidationError

from hornref.engine.state import Json
from hornref.text.wording import Sentence, join_words, params_of, quote, quoted, suggestion

_UNKNOWN_KEYS_NAMED = 3


class Misspelt(Sentence):
    """A message that can go on to offer the nearest known word. Finding it is slow, so it waits."""

    word: object
    known: Iterable[str]

    @classmethod
    def of(cls, message: str, word: object, known: Iterable[str]) -> "Misspelt":
        misspelt = cls(message, **params_of(message))
        misspelt.word, misspelt.known = word, known
        return misspelt

    def with_suggestion(self) -> Sentence:
        hint = suggestion(self.word, self.known)
        return Sentence(self + hint, **self.params, **params_of(hint))


def refuse(expected: str, value: object, **params: object) -> ValidationError:
    message = f"must be {expected}, not {quote(value)}."
    return ValidationError(Sentence(message, **params, **quoted(value=value)))


def not_among(words: Iterable[str], value: object) -> ValidationError:
    allowed = tuple(words)
    message = f"must be {_alternatives(allowed)}, not {quote(value)}."
    sentence = Sentence(message, allowed=list(allowed), **quoted(value=value))
    return ValidationError(Misspelt.of(sentence, value, allowed))


@cache
def _alternatives(words: tuple[str, ...]) -> str:
    return join_words(map(quote, words), "or")


def first_unknown_keys(given: Json, known: Container[str]) -> list[Any]:
    """A few are enough to name, and one body can hold 400,000."""
    unknown = (key for key, value in given.items() if value is not None and key not in known)
    return heapq.nsmallest(_UNKNOWN_KEYS_NAMED, unknown, key=key_order)


def key_order(key: object) -> str:
    """A Python caller's keys need not be strings, nor comparable."""
    return key if isinstance(key, str) else quote(key)
