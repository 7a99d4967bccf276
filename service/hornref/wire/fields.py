"""marshmallow fields that take a value as it was meant, and refuse the rest by name.

The stock fields are either too lax (14.9 becomes 14) or too strict (27.0 is refused), and check
every item of a list before its length. A message here completes a sentence whose subject is the
field's pointer: "/actions/0/card must be ...".
"""

import heapq
import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from typing import Any, TypeGuard

from marshmallow import Schema, ValidationError, fields

from hornref.engine.state import MAX_COUNT, Json
from hornref.engine.wording import listing, quote, suggestion
from hornref.wire.problems import SURROGATE

MAX_NAME_LENGTH = 64
MAX_SEED_LENGTH = 256
MAX_SAFE_INTEGER = 2**53 - 1

_UNKNOWN_KEYS_NAMED = 3
_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f]")


class Key(str):
    """A key that the caller chose. Even "_schema" is then a key, and not marshmallow's marker."""


class Misspelt(str):
    """A message that can go on to offer the nearest known word. Finding it is slow, so it waits."""

    word: object
    known: Iterable[str]

    @classmethod
    def of(cls, message: str, word: object, known: Iterable[str]) -> "Misspelt":
        misspelt = cls(message)
        misspelt.word, misspelt.known = word, known
        return misspelt

    def with_suggestion(self) -> str:
        return self + suggestion(self.word, self.known)


def reader_of(field: fields.Field[Any]) -> Callable[[Any, Any, Any], Any]:
    """`field.deserialize` for a value that is there, less the steps that the field has no use for.

    Those steps cost more than most fields' own checks.
    """
    has_steps = field.validators or field.pre_load or field.post_load
    return field.deserialize if has_steps else field._deserialize


def _described(doc: str, options: dict[str, Any], **keywords: Any) -> dict[str, Any]:
    """Field options that carry a description and JSON Schema keywords to openapi.yaml."""
    keywords = {name: value for name, value in keywords.items() if value is not None}
    if doc:
        keywords["description"] = doc
    return {**options, "metadata": {"openapi": keywords}}


def refuse(expected: str, value: object, hint: str = "") -> ValidationError:
    return ValidationError(f"must be {expected}, not {quote(value)}.{hint}")


class Whole(fields.Integer):
    def __init__(self, low: int = 0, high: int = MAX_COUNT, doc: str = "", **options: Any) -> None:
        super().__init__(**_described(doc, options, minimum=low, maximum=high))
        self.low, self.high = low, high

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        if type(value) is int and self.low <= value <= self.high:
            return value
        if type(value) is float and value.is_integer() and self.low <= value <= self.high:
            return int(value)
        if self.low == self.high:
            raise refuse(str(self.low), value)
        raise refuse(f"a whole number from {self.low} to {self.high}", value)


class Number(fields.Float):
    def __init__(self, low: float, high: float, doc: str = "", **options: Any) -> None:
        super().__init__(**_described(doc, options, minimum=low, maximum=high))
        self.low, self.high = low, high

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> float:
        if type(value) in (int, float) and self.low <= value <= self.high:
            return float(value)
        raise refuse(f"a number from {self.low} to {self.high}", value)


class Flag(fields.Boolean):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**_described(doc, options))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        if type(value) is not bool:
            raise refuse("true or false", value)
        return value


class Text(fields.String):
    """Any string, or with `longest`, one of 1 to that many characters."""

    def __init__(self, doc: str = "", *, longest: int | None = None, **options: Any) -> None:
        shortest = None if longest is None else 1
        super().__init__(**_described(doc, options, minLength=shortest, maxLength=longest))
        self.longest = longest

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise refuse("a string", value)
        if self.longest is not None and not 0 < len(value) <= self.longest:
            raise ValidationError(f"must have 1 to {self.longest} characters, not {len(value)}.")
        if not value.isascii() and SURROGATE.search(value):
            raise ValidationError("holds a lone surrogate, which is not a character.")
        return value


class Name(Text):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(doc, longest=MAX_NAME_LENGTH, **options)
        self.metadata["openapi"]["pattern"] = r"^[^\x00-\x1f\x7f-\x9f]+$"

    @staticmethod
    def is_plainly_valid(value: object) -> TypeGuard[str]:
        return type(value) is str and 0 < len(value) <= MAX_NAME_LENGTH and value.isprintable()

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if self.is_plainly_valid(value):
            return value
        name = super()._deserialize(value, attr, data)
        if _CONTROL_CHARACTER.search(name):
            raise refuse("a name without control characters", name)
        return name


class Seed(Text):
    """A string, or an integer that stands for its decimal string."""

    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(doc, longest=MAX_SEED_LENGTH, **options)
        self.metadata["openapi"].update(
            type=["string", "integer"], minimum=-MAX_SAFE_INTEGER, maximum=MAX_SAFE_INTEGER
        )

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if isinstance(value, str):
            return super()._deserialize(value, attr, data)
        if type(value) in (int, float) and abs(value) <= MAX_SAFE_INTEGER and value == int(value):
            return str(int(value))
        raise refuse("a string, or a whole number that JavaScript can hold (below 2^53)", value)


class Choice(fields.String):
    """One of a few words. In a response, one that `may_grow` is documented as any string."""

    def __init__(
        self, choices: Iterable[str], doc: str = "", *, may_grow: bool = False, **options: Any
    ) -> None:
        self.choices = tuple(choices)
        self.may_grow = may_grow
        super().__init__(**_described(doc, options, enum=list(self.choices)))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise _not_among(self.choices, value)
        return value


class Tag(Choice):
    """The one word by which a member of a union is known."""

    def __init__(self, word: str) -> None:
        super().__init__([word], required=True)
        self.metadata = {"openapi": {"const": word}}


class Anything(fields.Raw):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**_described(doc, options))


class Items(fields.List[Any]):
    """A list. Its length is checked before its items, and its items up to the first bad one."""

    def __init__(
        self,
        item: fields.Field[Any],
        doc: str = "",
        *,
        fewest: int = 0,
        most: int | None = None,
        distinct: bool = False,
        **options: Any,
    ) -> None:
        keywords = {"minItems": fewest or None, "maxItems": most, "uniqueItems": distinct or None}
        super().__init__(item, **_described(doc, options, **keywords))
        self.inner.error_messages["null"] = "must not be null."
        self.fewest, self.most, self.distinct = fewest, most, distinct
        self._read_item = reader_of(item)
        self._bounds = _plain_bounds(item)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise refuse("a list", value)
        if len(value) < self.fewest:
            raise ValidationError(f"must have {self.fewest} or more items, not {len(value)}.")
        if self.most is not None and len(value) > self.most:
            raise ValidationError(f"must have at most {self.most} items, not {len(value)}.")
        items = self._each(value)
        if self.distinct and len(set(items)) < len(items):
            index = _first_repeat(items)
            raise ValidationError({index: [f"repeats {quote(items[index])}."]})
        return items

    def _each(self, values: list[Any]) -> list[Any]:
        if self._bounds:
            low, high = self._bounds
            for value in values:
                if type(value) is not int or value < low or value > high:
                    break
            else:
                return list(values)
        items: list[Any] = []
        try:
            for value in values:
                read = self.inner.deserialize if value is None else self._read_item
                items.append(read(value, None, None))
        except ValidationError as error:
            raise ValidationError({len(items): error.messages}) from None
        return items


class ByPlayer(fields.Dict):
    """An object keyed by players' names. A null value is the same as no entry."""

    def __init__(
        self, value: fields.Field[Any], doc: str = "", *, most: int | None = None, **options: Any
    ) -> None:
        super().__init__(values=value, **_described(doc, options, maxProperties=most))
        self.most = most
        self._read_value = reader_of(value)
        self._bounds = _plain_bounds(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Json:
        if not isinstance(value, dict):
            raise refuse("an object keyed by player", value)
        if self.most is not None and len(value) > self.most:
            count = sum(entry is not None for entry in value.values())
            if count > self.most:
                raise ValidationError(f"must have at most {self.most} entries, not {count}.")
        if self._bounds:
            low, high = self._bounds
            for name, entry in value.items():
                if type(entry) is not int or entry < low or entry > high or type(name) is not str:
                    break
                if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
                    break
            else:
                return dict(value)
        try:
            return self._entries(value, value)
        except ValidationError:
            # Again in order, so that the order of keys does not decide which fault is named.
            names = [name for name in value if value[name] is not None]
            return self._entries(value, sorted(names, key=key_order))

    def _entries(self, value: Json, names: Iterable[Any]) -> Json:
        entries = {}
        for name in names:
            if (entry := value[name]) is None:
                continue
            if not Name.is_plainly_valid(name):
                _check_key(name)
            try:
                entries[name] = self._read_value(entry, None, None)
            except ValidationError as error:
                raise ValidationError({Key(name): error.messages}) from None
        return entries


class Part(fields.Nested):
    """An object with a schema of its own."""

    def __init__(self, schema: type[Schema], doc: str = "", **options: Any) -> None:
        super().__init__(schema, **_described(doc, options))
        self.schema_class = schema

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.schema.load(value)


class Union(fields.Field[Any]):
    """An object whose `tag` key says which of several schemas it has.

    `name` is its name in openapi.yaml, and `catch_all` names the member that stands there for
    tags that a later release may add.
    """

    def __init__(
        self,
        name: str,
        tag: str,
        members: Mapping[str, type[Schema]],
        doc: str = "",
        *,
        catch_all: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**_described(doc, options))
        self.union_name, self.tag, self.members, self.catch_all = name, tag, members, catch_all
        self._schemas = {word: member() for word, member in members.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise refuse("an object", value)
        word = value.get(self.tag)
        if word is None:
            raise self._missing_tag(value)
        if not isinstance(word, str) or word not in self._schemas:
            raise ValidationError({self.tag: _not_among(self._schemas, word).messages})
        return self._schemas[word].load(value)

    def _missing_tag(self, value: Json) -> ValidationError:
        errors = {self.tag: ["is required."]}
        known = {key for schema in self._schemas.values() for key in schema.fields}
        for key in first_unknown_keys(value, known):
            if hint := suggestion(key, [self.tag]):
                return ValidationError({Key(key): [f"is not a known key.{hint}"], **errors})
        return ValidationError(errors)


def _plain_bounds(field: fields.Field[Any]) -> tuple[int, int] | None:
    """The range of a Whole that checks nothing else.

    Most of a request is cards and scores, and a call for each would double its cost. So a list or
    a map passes those that are plainly in range, and leaves any doubt to the field.
    """
    if type(field) is Whole and reader_of(field) == field._deserialize:
        return field.low, field.high
    return None


def first_unknown_keys(given: Json, known: Container[str]) -> list[Any]:
    """A few are enough to name, and one body can hold 400,000."""
    unknown = (key for key, value in given.items() if value is not None and key not in known)
    return heapq.nsmallest(_UNKNOWN_KEYS_NAMED, unknown, key=key_order)


def key_order(key: object) -> str:
    """A Python caller's keys need not be strings, nor comparable."""
    return key if isinstance(key, str) else quote(key)


def _not_among(words: Iterable[str], value: object) -> ValidationError:
    message = f"must be {_alternatives(tuple(words))}, not {quote(value)}."
    return ValidationError(Misspelt.of(message, value, words))


@cache
def _alternatives(words: tuple[str, ...]) -> str:
    return listing(map(quote, words), "or")


def _first_repeat(items: list[Any]) -> int:
    first_seen: dict[Any, int] = {}
    return next(i for i, item in enumerate(items) if first_seen.setdefault(item, i) != i)


def _check_key(name: object) -> None:
    try:
        _NAME._deserialize(name, None, None)
    except ValidationError as error:
        raise ValidationError(f"has the key {quote(name)}, which {error.messages[0]}") from None


_NAME = Name()
