"""What all our fields share."""

from collections.abc import Callable
from typing import Any

from marshmallow import fields

from hornref.engine.state import Json


class Field(fields.Field[Any]):
    """A marshmallow field whose own check is the method `read`."""

    def read(self, value: Any) -> Any:
        """Takes a value that is there and not null. Raises ValidationError."""
        return value

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.read(value)


def reader_of(field: fields.Field[Any]) -> Callable[[Any], Any]:
    """`field.deserialize` for a value that is there.

    Its steps around `read` cost a quarter of a turn, so they are left to a field that uses them.
    """
    has_steps = field.validators or field.pre_load or field.post_load
    return field.read if isinstance(field, Field) and not has_steps else field.deserialize


def described(doc: str, options: Json, **keywords: Any) -> Json:
    """Field options that carry a description and JSON Schema keywords to openapi.yaml."""
    keywords = {name: value for name, value in keywords.items() if value is not None}
    if doc:
        keywords["description"] = doc
    messages = {"required": "is required.", "null": "must not be null."}
    return {"error_messages": messages, **options, "metadata": {"openapi": keywords}}
