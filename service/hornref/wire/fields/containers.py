"""Fields for lists and objects, which hold other fields."""

from collections.abc import Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields

from hornref.engine.state import Json
from hornref.text.wording import Sentence, params_of, quote, quoted, suggestion
from hornref.wire.fields.base import Field, described, reader_of
from hornref.wire.fields.messages import first_unknown_keys, key_order, not_among, refuse
from hornref.wire.fields.scalars import Integer, Name

_NAME = Name()


class List(Field, fields.List[Any]):
    """A list. Its length is checked before its items, and its items up to the first bad one.

    The items of a `lazy` list are left for the caller to read, so that a bad one can fail alone.
    """

    def __init__(
        self,
        item: fields.Field[Any],
        doc: str = "",
        *,
        fewest: int = 0,
        most: int | None = None,
        distinct: bool = False,
        lazy: bool = False,
        **options: Any,
    ) -> None:
        keywords = {"minItems": fewest or None, "maxItems": most, "uniqueItems": distinct or None}
        super().__init__(item, **described(doc, options, **keywords))
        self.fewest, self.most, self.distinct, self.lazy = fewest, most, distinct, lazy
        self._read_item = reader_of(item)

    def read(self, value: Any) -> list[Any]:
        if not isinstance(value, (list, tuple)):
            value = _if_empty(value, [], "a list")
        if len(value) < self.fewest:
            raise ValidationError(
                Sentence(
                    f"must have {self.fewest} or more items, not {len(value)}.",
                    minimum=self.fewest,
                    count=len(value),
                )
            )
        if self.most is not None and len(value) > self.most:
            raise ValidationError(
                Sentence(
                    f"must have at most {self.most} items, not {len(value)}.",
                    maximum=self.most,
                    count=len(value),
                )
            )
        # Most of a state is cards, and a call for each would add a quarter to a turn's cost.
        if self.lazy or (type(self.inner) is Integer and self.inner.takes_as_they_are(value)):
            items = list(value)
        else:
            items = []
            try:
                for item in value:
                    read = self.inner.deserialize if item is None else self._read_item
                    items.append(read(item))
            except ValidationError as error:
                raise ValidationError({len(items): error.messages}) from None
        if self.distinct and len(set(items)) < len(items):
            index = _first_repeat(items)
            raise ValidationError(
                {index: [Sentence(f"repeats {quote(items[index])}.", **quoted(value=items[index]))]}
            )
        return items


class ByPlayer(Field, fields.Dict):
    """An object keyed by players' names. A null value is the same as no entry."""

    def __init__(
        self, value: fields.Field[Any], doc: str = "", *, most: int | None = None, **options: Any
    ) -> None:
        super().__init__(values=value, **described(doc, options, maxProperties=most))
        self.inner, self.most = value, most
        self._read_value = reader_of(value)

    def read(self, value: Any) -> Json:
        if not isinstance(value, dict):
            value = _if_empty(value, {}, "an object keyed by player")
        if self.most is not None and len(value) > self.most:
            count = sum(entry is not None for entry in value.values())
            if count > self.most:
                raise ValidationError(
                    Sentence(
                        f"must have at most {self.most} entries, not {count}.",
                        maximum=self.most,
                        count=count,
                    )
                )
        entries: dict[Any, Any] = {}
        faults = {}
        for key, entry in value.items():
            if entry is None:
                continue
            name = None
            try:
                name = _NAME.read(key)
                entries[name] = self._read_value(entry)
            except ValidationError as error:
                faults[key] = {name: error.messages} if name else _bad_key(key, error)
        if faults:
            # The order of the keys must not decide which fault is named.
            raise ValidationError(faults[min(faults, key=key_order)])
        return entries


class Object(Field, fields.Dict):
    """Any object. Nobody looks at what it holds."""

    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**described(doc, options))
        self.error_messages["null"] = "must be an object, not null."

    def read(self, value: Any) -> Json:
        if not isinstance(value, dict):
            raise refuse("an object", value)
        return value


class Nested(Field, fields.Nested):
    """An object with a schema of its own."""

    def __init__(self, schema: type[Schema], doc: str = "", **options: Any) -> None:
        super().__init__(schema, **described(doc, options))
        self.schema_class, self._nested = schema, schema()

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            value = _if_empty(value, {}, "an object")
        return self._nested.load(value)


class Union(Field):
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
        super().__init__(**described(doc, options))
        self.union_name, self.tag, self.members, self.catch_all = name, tag, members, catch_all
        self._schemas = {word: member() for word, member in members.items()}

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise refuse("an object", value)
        word = value.get(self.tag)
        if word is None:
            raise self._missing_tag(value)
        if not isinstance(word, str) or word not in self._schemas:
            raise ValidationError({self.tag: not_among(self._schemas, word).messages})
        return self._schemas[word].load(value)

    def _missing_tag(self, value: Json) -> ValidationError:
        errors = {self.tag: ["is required."]}
        known = {key for schema in self._schemas.values() for key in schema.fields}
        for key in first_unknown_keys(value, known):
            if hint := suggestion(key, [self.tag]):
                unknown = Sentence(f"is not a known key.{hint}", **params_of(hint))
                return ValidationError({key: [unknown], **errors})
        return ValidationError(errors)


def _if_empty(value: object, empty: Any, expected: str) -> Any:
    """PHP and Lua cannot tell an empty list from an empty object, so neither do we."""
    if isinstance(value, list | tuple | dict) and not value:
        return empty
    raise refuse(expected, value)


def _first_repeat(items: list[Any]) -> int:
    first_seen: dict[Any, int] = {}
    return next(i for i, item in enumerate(items) if first_seen.setdefault(item, i) != i)


def _bad_key(key: object, error: ValidationError) -> Any:
    return Sentence(
        f"has the key {quote(key)}, which {error.messages[0]}",
        **quoted(key=key),
        **params_of(error.messages[0]),
    )
