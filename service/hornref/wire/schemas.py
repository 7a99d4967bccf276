"""The two kinds of schema: closed ones that read requests, open ones that describe responses."""

import copy
from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar

from marshmallow import INCLUDE, Schema, ValidationError, fields, missing
from marshmallow.error_store import ErrorStore
from marshmallow.exceptions import SCHEMA

from hornref.engine.errors import Defect, Path
from hornref.engine.state import Json
from hornref.text.wording import quote
from hornref.wire.fields import (
    ByPlayer,
    Choice,
    Key,
    List,
    Misspelt,
    Nested,
    Seed,
    String,
    Union,
    first_unknown_keys,
    reader_of,
    refuse,
)
from hornref.wire.problems import MALFORMED_REQUEST, is_repeatable, pointer

# Looking for the nearest word is slow, and a batch can have a thousand problems.
_MOST_SUGGESTIONS = 3


class Reader(Schema):
    """What all schemas that read a request have in common. Null is the same as absent."""

    class Meta:
        register = False

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        field_obj.error_messages = {**field_obj.error_messages, "required": "is required."}

    def handle_error(self, error: ValidationError, data: Any, **options: Any) -> None:
        # The error that marshmallow raises is part of a reference cycle, which would keep the
        # whole request in memory until the next full collection.
        raise ValidationError(error.messages)


class RequestSchema(Reader):
    """Reads part of a request. An unknown key is refused."""

    nullable: ClassVar[tuple[str, ...]] = ()
    """The keys that may be null where a response holds this object."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._readers = [
            (name, field, reader_of(field), field.required or field.load_default is not missing)
            for name, field in self.load_fields.items()
        ]

    def build(self, values: Json) -> Any:
        """Turn checked values into a typed one. Raise ValidationError where they conflict."""
        return values

    def load(self, data: Any, **kwargs: Any) -> Any:
        if not isinstance(data, dict):
            raise refuse("an object", data)
        known = self.load_fields.keys()
        if not data.keys() <= known and (unknown := first_unknown_keys(data, known)):
            raise ValidationError({**self._name_unknown(unknown), **self.validate(data)})
        return self.build(super().load(data))

    def _deserialize(self, data: Any, *, error_store: ErrorStore, **options: Any) -> Json:
        """The loop over the fields, inside `Schema.load`.

        marshmallow's own also serves `many`, `partial` and renamed keys, which we do not use, and
        costs as much as all the fields together.
        """
        values = {}
        for name, field, read, matters_if_absent in self._readers:
            try:
                if (value := data.get(name)) is not None:
                    values[name] = read(value, name, data)
                elif matters_if_absent:
                    values[name] = field.deserialize(missing)
            except ValidationError as error:
                error_store.store_error(error.messages, name)  # type: ignore[no-untyped-call]
        return values

    def _name_unknown(self, keys: list[Any]) -> dict[Any, Any]:
        # marshmallow would list them in the order of a set, which differs between replicas.
        errors: dict[Any, Any] = {}
        for key in keys:
            if isinstance(key, str) and is_repeatable(key):
                errors[Key(key)] = [Misspelt.of("is not a known key.", key, self.load_fields)]
            else:
                errors[None] = [f"has the unknown key {quote(key)}."]
        return errors


class ResponseSchema(Schema):
    """Describes part of a response for openapi.yaml. A later release may add keys to it.

    Answers are written as plain dicts, and the tests hold them to these schemas. A key is always
    there, unless it is named in `optional`.
    """

    optional: ClassVar[tuple[str, ...]] = ()

    class Meta:
        unknown = INCLUDE
        register = False

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = field_name not in self.optional


def read(shape: fields.Field[Any], request: object) -> Any:
    """Have marshmallow check a whole request. Returns its typed value, or raises Problem."""
    try:
        if request is None:
            raise refuse("an object", None)
        return shape.deserialize(request)
    except ValidationError as error:
        raise MALFORMED_REQUEST.of(_defects(error.messages)) from None


def _defects(messages: Any) -> Iterator[Defect]:
    suggestions = 0
    for path, message in _flattened(messages, ()):
        if isinstance(message, Misspelt) and suggestions < _MOST_SUGGESTIONS:
            message = message.with_suggestion()
            suggestions += 1
        where = pointer(path)
        subject = where if where.isprintable() else quote(where)
        yield Defect("invalid_field", path, f"{subject or 'The request'} {message}")


def _flattened(messages: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(messages, dict):
        for key, nested in messages.items():
            about_the_whole = key is None or (key == SCHEMA and not isinstance(key, Key))
            yield from _flattened(nested, path if about_the_whole else (*path, key))
    else:
        yield from ((path, message) for message in messages)


def schema_class(
    name: str, doc: str, base: type[Schema], attributes: dict[str, Any]
) -> type[Schema]:
    """A schema class whose fields are known only at run time."""
    return type(name, (base,), {"__doc__": doc, **attributes})


@cache
def as_response(request: type[Schema]) -> type[Schema]:
    """The open twin of a request schema named XInput: X, as a response holds it, complete."""
    assert issubclass(request, RequestSchema)
    twins = {name: _twin(field) for name, field in request._declared_fields.items()}
    for name in request.nullable:
        twins[name].allow_none = True
    return schema_class(
        request.__name__.removesuffix("Input"), request.__doc__ or "", ResponseSchema, twins
    )


def _twin(field: fields.Field[Any]) -> fields.Field[Any]:
    doc = field.metadata["openapi"].get("description", "")
    if isinstance(field, Nested):
        return Nested(as_response(field.schema_class), doc)
    if isinstance(field, Union):
        members = {word: as_response(member) for word, member in field.members.items()}
        return Union(field.union_name.removesuffix("Input"), field.tag, members, doc)
    if isinstance(field, List):
        return List(_twin(field.inner), doc)
    if isinstance(field, ByPlayer) and field.value_field is not None:
        return ByPlayer(_twin(field.value_field), doc)
    if isinstance(field, Seed) or (isinstance(field, Choice) and field.may_grow):
        return String(doc)
    return copy.copy(field)
