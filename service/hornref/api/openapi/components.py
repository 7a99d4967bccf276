"""Teaches apispec our fields: their keywords, unions with discriminators, and docstrings."""

import copy
import inspect
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields

from hornref.engine.state import Json
from hornref.wire.fields import ByPlayer, Union
from hornref.wire.schemas import RequestSchema


def _reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _or_null(schema: Json, title: str | None = None) -> Json:
    if "$ref" in schema:
        return {"anyOf": [{"$ref": schema.pop("$ref")}, {"type": "null"}], **schema}
    if "enum" in schema or schema.get("type") == "object":
        # Generators make a class of each of these. Written so, it is one class with a plain name.
        about = {"description": schema.pop("description")} if "description" in schema else {}
        named = {"title": title, **schema} if title else schema
        return {"anyOf": [named, {"type": "null"}], **about}
    if "type" in schema:
        types = schema["type"]
        schema["type"] = [*types, "null"] if isinstance(types, list) else [types, "null"]
    return schema


class Converter(OpenAPIConverter):
    def field2nullable(self, field: fields.Field[Any], ret: Json) -> Json:
        # Left to field2property, which knows the final type.
        return {}

    def field2property(self, field: fields.Field[Any]) -> Json:
        schema = self._union(field) if isinstance(field, Union) else super().field2property(field)
        schema.update(copy.deepcopy(field.metadata.get("openapi", {})))
        if isinstance(field, ByPlayer) and isinstance(field.root, RequestSchema):
            schema["additionalProperties"] = _or_null(schema["additionalProperties"])
        title = field.name if isinstance(field.parent, Schema) else None
        return _or_null(schema, title) if field.allow_none else schema

    def schema2jsonschema(self, schema: Any) -> Json:
        # apispec would read the declared fields, which do not yet say what is required or null.
        instance = schema() if isinstance(schema, type) else schema
        described = self.fields2jsonschema(instance.fields)  # type: ignore[no-untyped-call]
        return {
            "description": inspect.cleandoc(type(instance).__doc__ or ""),
            **described,
            "additionalProperties": not isinstance(instance, RequestSchema),
        }

    def _union(self, union: Union) -> Json:
        components = self.spec.components
        if union.union_name not in components.schemas:
            mapping = {
                word: self.resolve_nested_schema(member)["$ref"]  # type: ignore[no-untyped-call]
                for word, member in union.members.items()
            }
            members = [{"$ref": target} for target in dict.fromkeys(mapping.values())]
            if union.catch_all:
                components.schema(union.catch_all, _catch_all(union))
                members.append(_reference(union.catch_all))
            discriminator = {"propertyName": union.tag, "mapping": mapping}
            components.schema(union.union_name, {"oneOf": members, "discriminator": discriminator})
        return _reference(union.union_name)


def _catch_all(union: Union) -> Json:
    return {
        "description": "A kind that a later release adds. Ignore it.",
        "type": "object",
        "properties": {union.tag: {"type": "string", "not": {"enum": list(union.members)}}},
        "required": [union.tag],
        "additionalProperties": True,
    }


class Plugin(MarshmallowPlugin):
    Converter = Converter
