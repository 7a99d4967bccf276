"""Fields for lists and objects, which hold other fields."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields

from hornref.engine.state import Json
from hornref.text.wording import quote, suggestion
from hornref.wire.fields.describing import described
from hornref.wire.fields.messages import Key, first_unknown_keys, key_order, not_among, refuse
from hornref.wire.fields.scalars import MAX_NAME_LENGTH, Integer, Name

_NAME = Name()


def reader_of(field: fields.Field[Any]) -> Callable[[Any, Any, Any], Any]:
    """`field.deserialize` for a value that is there, less the steps that the field has no use for.

    Those steps cost more than most fields' own checks.
    """
    has_steps = field.validators or field.pre_load or field.post_load
    return field.deserialize if has_steps else field._deserialize


class List(fields.List[Any]):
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
        super().__init__(item, **described(doc, options, **keywords))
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
        super().__init__(values=value, **described(doc, options, maxProperties=most))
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


class Nested(fields.Nested):
    """An object with a schema of its own."""

    def __init__(self, schema: type[Schema], doc: str = "", **options: Any) -> None:
        super().__init__(schema, **described(doc, options))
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
        super().__init__(**described(doc, options))
        self.union_name, self.tag, self.members, self.catch_all = name, tag, members, catch_all
        self._schemas = {word: member() for word, member in members.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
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
                return ValidationError({Key(key): [f"is not a known key.{hint}"], **errors})
        return ValidationError(errors)


def _plain_bounds(field: fields.Field[Any]) -> tuple[int, int] | None:
    """The range of a Whole that checks nothing else.

    Most of a request is cards and scores, and a call for each would double its cost. So a list or
    a map passes those that are plainly in range, and leaves any doubt to the field.
    """
    if type(field) is Integer and reader_of(field) == field._deserialize:
        return field.low, field.high
    return None


def _first_repeat(items: list[Any]) -> int:
    first_seen: dict[Any, int] = {}
    return next(i for i, item in enumerate(items) if first_seen.setdefault(item, i) != i)


def _check_key(name: object) -> None:
    try:
        _NAME._deserialize(name, None, None)
    except ValidationError as error:
        raise ValidationError(f"has the key {quote(name)}, which {error.messages[0]}") from None
