"""Teaches apispec our fields: their keywords, unions with discriminators, and docstrings.

JSON Schema can say most things in several ways. These are the ways that generators of clients
understand, and tests/test_openapi_for_generators.py holds the document to them.
"""

import copy
import inspect
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, fields

from hornref.engine.state import Json
from hornref.wire.fields import ByPlayer, Seed, StringOrInteger, Union
from hornref.wire.schemas import RequestSchema


def _reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _or_null(schema: Json, title: str | None = None) -> Json:
    if "$ref" in schema:
        return {"anyOf": [{"$ref": schema.pop("$ref")}, {"type": "null"}], **schema}
    if "enum" in schema or schema.get("type") == "object":
        # Generators make a class of each of these. Written so, it is one class with a plain name.
        about = _take(schema, "description")
        named = {"title": title, **schema} if title else schema
        return {"anyOf": [named, {"type": "null"}], **about}
    if "type" in schema:
        schema["type"] = [schema["type"], "null"]
    return schema


class Converter(OpenAPIConverter):
    def field2nullable(self, field: fields.Field[Any], ret: Json) -> Json:
        # Left to field2property, which knows the final type.
        return {}

    def field2property(self, field: fields.Field[Any]) -> Json:
        schema = self._union(field) if isinstance(field, Union) else super().field2property(field)
        schema.update(copy.deepcopy(field.metadata.get("openapi", {})))
        if schema.pop("uniqueItems", False):
            # Generators would make a set of it, and Swift's has no order.
            schema["description"] = _without_repeats(schema.get("description", ""))
        if schema.get("minimum", 0) < -(2**31):
            # Not a count or a card, so a generator's usual 32 bits may not do.
            schema["format"] = "int64"
        if isinstance(field, StringOrInteger):
            schema = self._string_or_integer("Seed" if isinstance(field, Seed) else "Id", schema)
        if isinstance(field, ByPlayer) and isinstance(field.root, RequestSchema):
            schema["additionalProperties"] = _or_null(schema["additionalProperties"])
        title = field.name if isinstance(field.parent, Schema) else None
        if field.allow_none or (title and not field.required):
            # Go's validator can check a pattern only on a string that is always there.
            schema.pop("pattern", None)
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

    def _string_or_integer(self, name: str, schema: Json) -> Json:
        """Of a list of types, the generators for Swift and Kotlin make an empty class."""
        string = {"type": "string", **_take(schema, "minLength", "maxLength")}
        integer = {"type": "integer", **_take(schema, "format", "minimum", "maximum")}
        if name not in self.spec.components.schemas:
            either = {"description": "A string or an integer.", "oneOf": [string, integer]}
            self.spec.components.schema(name, either)
        return _reference(name) | _take(schema, "description")

    def _union(self, union: Union) -> Json:
        components = self.spec.components
        if union.union_name not in components.schemas:
            mapping = {
                word: self.resolve_nested_schema(member)["$ref"]  # type: ignore[no-untyped-call]
                for word, member in union.members.items()
            }
            members = [{"$ref": target} for target in dict.fromkeys(mapping.values())]
            for member in members:
                schema = components.schemas[member["$ref"].rpartition("/")[2]]
                _tell_apart(schema["properties"][union.tag], member["$ref"], mapping)
            if union.catch_all:
                components.schema(union.catch_all, _catch_all(union))
                members.append(_reference(union.catch_all))
            described: Json = {
                "oneOf": members,
                "discriminator": {"propertyName": union.tag, "mapping": mapping},
            }
            if any("id" in member().fields for member in union.members.values()):
                # Without this, Swift's enum is declared Identifiable, and does not compile.
                described["x-swift-identifiable"] = False
            components.schema(union.union_name, described)
        return _reference(union.union_name)


def _tell_apart(tag: Json, member: str, mapping: dict[str, str]) -> None:
    """By default, Go and Java ignore a discriminator, and need all members but one to fail."""
    own = [word for word, target in mapping.items() if target == member]
    if "const" in tag or "enum" in tag:
        # Go checks a pattern, but neither of those.
        tag["pattern"] = f"^({'|'.join(own)})$"
    elif others := [word for word in mapping if word not in own]:
        # Unlike an enum, this leaves room for the family's later games.
        tag["not"] = {"enum": others}


def _catch_all(union: Union) -> Json:
    return {
        "description": "A kind that a later release adds. Ignore it.",
        "type": "object",
        "properties": {union.tag: {"type": "string", "not": {"enum": list(union.members)}}},
        "required": [union.tag],
        "additionalProperties": True,
    }


def _without_repeats(description: str) -> str:
    meaning, mark, default = description.partition("Default:")
    return f"{meaning.strip()} No repeats. {mark}{default}".strip()


def _take(schema: Json, *keywords: str) -> Json:
    return {keyword: schema.pop(keyword) for keyword in keywords if keyword in schema}


class Plugin(MarshmallowPlugin):
    Converter = Converter
