"""The kinds of schema: two that read requests, and one that describes responses."""

from collections.abc import Iterator
from functools import cache
from typing import Any, ClassVar

from marshmallow import INCLUDE, Schema, ValidationError, fields, missing

from hornref.engine.errors import Defect, Path
from hornref.engine.state import Json
from hornref.text.wording import Sentence, params_of, quote, quoted
from hornref.wire.fields import ByPlayer, Choice, List, Nested, Seed, String
from hornref.wire.fields.base import reader_of
from hornref.wire.fields.messages import Misspelt, first_unknown_keys, refuse
from hornref.wire.problems import MALFORMED_REQUEST, is_repeatable, pointer

Fields = dict[str, fields.Field[Any]]

# Looking for the nearest word is slow, and a batch can have a thousand problems.
_MOST_SUGGESTIONS = 3


class LenientSchema(Schema):
    """Reads part of a request. Null is the same as absent, and an unknown key is ignored."""

    class Meta:
        register = False

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._readers = [(name, field, reader_of(field)) for name, field in self.fields.items()]

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required

    def load(self, data: Any, **kwargs: Any) -> Any:
        """Has each field read its value. Checks across fields go in `build`: no hook is called.

        marshmallow's own loop also serves `many`, `partial` and renamed keys, which we do not
        use, and would make a turn cost half as much again.
        """
        if not isinstance(data, dict):
            raise refuse("an object", data)
        values, errors = {}, self.unknown_key_errors(data)
        for name, field, read_value in self._readers:
            try:
                if (value := data.get(name)) is not None:
                    values[name] = read_value(value)
                elif field.required or field.load_default is not missing:
                    values[name] = field.deserialize(missing)
            except ValidationError as error:
                errors[name] = error.messages
        if errors:
            raise ValidationError(errors)
        return self.build(values)

    def unknown_key_errors(self, data: Json) -> dict[Any, Any]:
        return {}

    def build(self, values: Json) -> Any:
        """Turn checked values into a typed one. Raise ValidationError where they conflict."""
        return values


class RequestSchema(LenientSchema):
    """Reads part of a request. An unknown key is refused."""

    nullable: ClassVar[tuple[str, ...]] = ()
    """The keys that may be null where a response holds this object."""
    optional: ClassVar[tuple[str, ...]] = ()
    """Those that may be absent there."""

    def unknown_key_errors(self, data: Json) -> dict[Any, Any]:
        errors: dict[Any, Any] = {}
        if not data.keys() <= self.fields.keys():
            for key in first_unknown_keys(data, self.fields):
                if isinstance(key, str) and is_repeatable(key):
                    errors[key] = [Misspelt.of("is not a known key.", key, self.fields)]
                else:
                    errors[None] = [
                        Sentence(f"has the unknown key {quote(key)}.", **quoted(key=key))
                    ]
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
    """Have marshmallow's fields check a request. Returns its typed value, or raises Problem."""
    try:
        if not isinstance(request, dict):
            raise refuse("an object", request)
        return reader_of(shape)(request)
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
        yield Defect(
            "invalid_field",
            path,
            Sentence(f"{subject or 'The request'} {message}", **params_of(message)),
        )


def _flattened(messages: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(messages, dict):
        for key, nested in messages.items():
            yield from _flattened(nested, path if key is None else (*path, key))
    else:
        yield from ((path, message) for message in messages)


def schema_class(name: str, doc: str | None, base: type[Schema], attributes: Json) -> type[Schema]:
    """A schema class whose fields are known only at run time."""
    return type(name, (base,), {"__doc__": doc, **attributes})


def fields_of(schema: type[Schema], *names: str) -> Fields:
    """Copies of the named fields, or of all, for another schema to use."""
    # With `only` empty, none of them is bound to this schema.
    copies = schema(only=()).declared_fields
    return {name: copies[name] for name in names or copies}


@cache
def as_response(request: type[Schema]) -> type[Schema]:
    """The twin of a request schema named XInput: X, as a response holds it, complete."""
    assert issubclass(request, RequestSchema)
    twins = {name: _in_a_response(field) for name, field in fields_of(request).items()}
    for name in request.nullable:
        twins[name].allow_none = True
    name = request.__name__.removesuffix("Input")
    return schema_class(
        name, request.__doc__, ResponseSchema, {**twins, "optional": request.optional}
    )


def _in_a_response(field: fields.Field[Any]) -> fields.Field[Any]:
    keywords = dict(field.metadata["openapi"])
    # A response is complete, so it has no defaults to speak of.
    doc = keywords.pop("description", "").partition("Default:")[0].strip()
    if isinstance(field, Nested):
        return Nested(as_response(field.schema_class), doc)
    if isinstance(field, List | ByPlayer):
        kind = List if isinstance(field, List) else ByPlayer
        return kind(_in_a_response(field.inner), doc, most=field.most)
    if isinstance(field, Seed) or (isinstance(field, Choice) and field.may_grow):
        return String(doc)
    field.metadata = {"openapi": keywords | ({"description": doc} if doc else {})}
    return field
