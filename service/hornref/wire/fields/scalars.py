"""Fields for one number, flag or string."""

import re
from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, fields

from hornref.engine.state import MAX_COUNT
from hornref.text.wording import Sentence, as_int, join_words
from hornref.wire.fields.base import Field, described
from hornref.wire.fields.messages import not_among, refuse
from hornref.wire.problems import SURROGATE
from hornref.words.language import CODES, Language, language_of

MAX_NAME_LENGTH = 64
MAX_SEED_LENGTH = 256
MAX_SAFE_INTEGER = 2**53 - 1

_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f]")
_LANGUAGE_TAG = re.compile("([A-Za-z]{2,3})([-_][A-Za-z0-9]{1,8}){0,16}")


class Integer(Field, fields.Integer):
    def __init__(self, low: int = 0, high: int = MAX_COUNT, doc: str = "", **options: Any) -> None:
        super().__init__(**described(doc, options, minimum=low, maximum=high))
        self.low, self.high = low, high

    def read(self, value: Any) -> int:
        number = value if type(value) is int else _as_integer(value)
        if number is not None and self.low <= number <= self.high:
            return number
        if self.low == self.high:
            raise refuse(str(self.low), value, allowed=[self.low])
        expected = f"a whole number from {self.low} to {self.high}"
        raise refuse(expected, value, minimum=self.low, maximum=self.high)

    def takes_as_they_are(self, values: Iterable[Any]) -> bool:
        """A quick test of a whole list. If it fails, the field reads each value and says why."""
        low, high = self.low, self.high
        for value in values:
            if type(value) is not int or value < low or value > high:
                return False
        return not self.validators


class Number(Field, fields.Float):
    def __init__(self, low: float, high: float, doc: str = "", **options: Any) -> None:
        super().__init__(**described(doc, options, minimum=low, maximum=high))
        self.low, self.high = low, high

    def read(self, value: Any) -> float:
        number = value if isinstance(value, float) else as_int(value)
        if number is not None and self.low <= number <= self.high:
            return float(number)
        expected = f"a number from {self.low} to {self.high}"
        raise refuse(expected, value, minimum=self.low, maximum=self.high)


class Boolean(Field, fields.Boolean):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**described(doc, options))

    def read(self, value: Any) -> bool:
        if type(value) is not bool:
            raise refuse("true or false", value)
        return value


class String(Field, fields.String):
    """Any string, or with `longest`, one of 1 to that many characters."""

    def __init__(self, doc: str = "", *, longest: int | None = None, **options: Any) -> None:
        shortest = None if longest is None else 1
        super().__init__(**described(doc, options, minLength=shortest, maxLength=longest))
        self.longest = longest

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise refuse("a string", value)
        if self.longest is not None and not 0 < len(value) <= self.longest:
            raise ValidationError(
                Sentence(
                    f"must have 1 to {self.longest} characters, not {len(value)}.",
                    minimum=1,
                    maximum=self.longest,
                    count=len(value),
                )
            )
        if not value.isascii() and SURROGATE.search(value):
            raise ValidationError("holds a lone surrogate, which is not a character.")
        # Not a subclass, such as numpy's, which could not be a key in JSON.
        return str.__str__(value)


class Name(String):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(doc, longest=MAX_NAME_LENGTH, **options)
        self.metadata["openapi"]["pattern"] = r"^[^\x00-\x1f\x7f-\x9f]+$"

    def read(self, value: Any) -> str:
        if type(value) is str and 0 < len(value) <= MAX_NAME_LENGTH and value.isprintable():
            return value
        name = super().read(value)
        if _CONTROL_CHARACTER.search(name):
            raise refuse("a name without control characters", name)
        return name


class StringOrInteger(String):
    """A string, or a whole number that survives a trip through JavaScript."""

    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(doc, **options)
        self.metadata["openapi"].update(
            type=["string", "integer"], minimum=-MAX_SAFE_INTEGER, maximum=MAX_SAFE_INTEGER
        )

    def read(self, value: Any) -> Any:
        if isinstance(value, str):
            return super().read(value)
        if (number := _as_integer(value)) is not None and abs(number) <= MAX_SAFE_INTEGER:
            return number
        raise refuse("a string, or a whole number that JavaScript can hold (below 2^53)", value)


class Seed(StringOrInteger):
    """An integer stands for its decimal string."""

    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(doc, longest=MAX_SEED_LENGTH, **options)

    def read(self, value: Any) -> str:
        seed = super().read(value)
        return seed if isinstance(seed, str) else str(seed)


class Choice(Field, fields.String):
    """One of a few words. In a response, one that `may_grow` is documented as any string."""

    def __init__(
        self, choices: Iterable[str], doc: str = "", *, may_grow: bool = False, **options: Any
    ) -> None:
        self.choices = tuple(choices)
        self.may_grow = may_grow
        super().__init__(**described(doc, options, enum=list(self.choices)))

    def read(self, value: Any) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise not_among(self.choices, value)
        return str.__str__(value)


class Tag(Choice):
    """The one word by which a member of a union is known."""

    def __init__(self, word: str) -> None:
        super().__init__([word], required=True)
        self.metadata = {"openapi": {"const": word}}


class LanguageTag(Field, fields.String):
    """A language that the referee speaks. A region or script after it makes no difference."""

    def __init__(self, doc: str, **options: Any) -> None:
        doc = f"{doc} One of {join_words(CODES, 'or')}. A tag such as de-AT means de."
        super().__init__(**described(doc, options))

    def read(self, value: Any) -> Language:
        tag = _LANGUAGE_TAG.fullmatch(value) if isinstance(value, str) else None
        if tag is None or tag[1].lower() not in CODES:
            raise not_among(CODES, value)
        return language_of(tag[1].lower())


class Anything(Field, fields.Raw):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**described(doc, options))


def _as_integer(value: object) -> int | None:
    return int(value) if isinstance(value, float) and value.is_integer() else as_int(value)
