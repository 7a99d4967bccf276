"""What a newer OpenAPI document would break for the clients of an older one.

A request must accept all that it did. An answer must keep its keys, with no new type or enum
value. An answer's bounds may move and its unions may gain members, because a new game or option
does that only for the clients that ask for it.
"""

import math

from jsonschema_rs import is_valid

METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
JSON_TYPES = ["null", "boolean", "number", "string", "array", "object"]
ANNOTATIONS = {"title", "description", "example", "examples", "default", "deprecated"}
ANNOTATIONS |= {"discriminator"}  # It only points at the member that the tag selects anyway.
LOWER_BOUNDS = {"minimum": -math.inf, "minLength": 0, "minItems": 0, "minProperties": 0}
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")
KEYWORDS_OF_TYPE = {
    "string": {"minLength", "maxLength", "pattern"},
    "integer": {"minimum", "maximum"},
    "number": {"minimum", "maximum"},
    "array": {"items", "minItems", "maxItems", "uniqueItems"},
    "object": {"properties", "required", "additionalProperties", "propertyNames"}
    | {"minProperties", "maxProperties"},
}
TYPED_KEYWORDS = set().union(*KEYWORDS_OF_TYPE.values())
COMPARED_APART = {"type", "x-component", "items", "properties", "required", "additionalProperties"}


def breaking_changes(old, new):
    """A sentence for each."""
    changes = [
        f"the component {name} is gone"
        for kind, components in old["components"].items()
        for name in components
        if name not in new["components"].get(kind, {})
    ]
    old_routes, new_routes = _routes(old), _routes(new)
    for route, operation in old_routes.items():
        if route in new_routes:
            changes += _operation_changes(operation, new_routes[route], route)
        else:
            changes.append(f"{route} is gone")
    return sorted(set(changes))


def _routes(document):
    """Each operation by method and path, complete in itself."""
    return {
        f"{method.upper()} {path}": {
            "security": document.get("security", []),
            **operation,
            "parameters": item.get("parameters", []) + operation.get("parameters", []),
        }
        for path, item in _inlined(document["paths"], document).items()
        for method, operation in item.items()
        if method in METHODS
    }


def _inlined(node, document):
    """With each $ref replaced by its target, whose name is kept as x-component."""
    if isinstance(node, list):
        return [_inlined(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    inlined = {key: _inlined(value, document) for key, value in node.items() if key != "$ref"}
    if "$ref" not in node:
        return inlined
    *_, kind, name = node["$ref"].split("/")
    return {**_inlined(document["components"][kind][name], document), "x-component": name} | inlined


def _operation_changes(old, new, route):
    # Generators name a function after the id, and its module after the first tag.
    if (old["operationId"], old["tags"][0]) != (new["operationId"], new["tags"][0]):
        yield f"{route} has another operationId or tag"
    if new["security"] and any(way not in new["security"] for way in old["security"] or [{}]):
        yield f"{route} asks for other credentials"

    old_inputs, new_inputs = _inputs(old), _inputs(new)
    for name, new_input in new_inputs.items():
        if new_input.get("required") and not old_inputs.get(name, {}).get("required"):
            yield f"{route} {name} is now required"
    yield from _part_changes(old_inputs, new_inputs, route, _request_changes)
    yield from _part_changes(old["responses"], new["responses"], route, _answer_changes)


def _inputs(operation):
    inputs = {f"{each['in']} {each['name']}": each for each in operation["parameters"]}
    if "requestBody" in operation:
        inputs["body"] = operation["requestBody"]
    return inputs


def _part_changes(old_parts, new_parts, parent, schema_changes):
    """For parameters, bodies and responses, and the media types and headers in them."""
    for name, old in old_parts.items():
        where = f"{parent} {name}"
        if (new := new_parts.get(name)) is None:
            yield f"{where} is gone"
            continue
        yield from schema_changes(old.get("schema", {}), new.get("schema", {}), where)
        for key in ("content", "headers"):
            yield from _part_changes(old.get(key, {}), new.get(key, {}), where, schema_changes)


def _request_changes(old, new, where):
    if new in (True, {}, old):
        return
    new_cases = _cases(new)
    for case in _cases(old):
        where_now = case.get("x-component", where)
        if "const" in case:
            if not is_valid(new, case["const"]):
                yield f"{where_now} no longer accepts {case['const']!r}"
            continue
        attempts = [
            list(_narrowings(case, other, where_now))
            for other in _counterparts(case, new_cases)
            if _has_type(case, other["type"])
        ]
        yield from min(attempts, key=len, default=[f"{where} no longer accepts {_label(case)}"])


def _narrowings(old, new, where):
    for keyword in new.keys() - COMPARED_APART:
        if keyword in LOWER_BOUNDS:
            is_narrower = new[keyword] > old.get(keyword, LOWER_BOUNDS[keyword])
        elif keyword in UPPER_BOUNDS:
            is_narrower = new[keyword] < old.get(keyword, math.inf)
        elif (keyword, new[keyword]) == ("format", "int64"):
            is_narrower = max(-old.get("minimum", -math.inf), old.get("maximum", math.inf)) >= 2**63
        elif keyword == "propertyNames":
            is_narrower = any(_request_changes(old.get(keyword, {}), new[keyword], where))
        else:
            # What is not understood here must stay as it was.
            is_narrower = new[keyword] != old.get(keyword, False)
        if is_narrower:
            yield f"{where} has a narrower {keyword}"
    for key in set(new.get("required", ())) - set(old.get("required", ())):
        yield f"{where}.{key} is now required"
    yield from _member_changes(old, new, where, _request_changes)


def _answer_changes(old, new, where):
    if old in (True, {}, new):
        return
    old_objects, old_others = _objects_and_others(old)
    new_objects, new_others = _objects_and_others(new)
    for case in old_objects:
        where_now = case.get("x-component", where)
        attempts = [
            list(_broken_promises(case, other, where_now))
            for other in _counterparts(case, new_objects)
        ]
        yield from min(attempts, key=len, default=[f"{where} is no longer {_label(case)}"])
    was_union = len(old_objects) > 1
    if len(new_objects) > len(old_objects) and not was_union:
        yield f"{where} may now be another kind of object"
    for case in new_others:
        attempts = [
            list(_member_changes(other, case, where, _answer_changes))
            for other in old_others
            if _has_type(case, other["type"])
            and ("const" not in other or other["const"] == case.get("const"))
        ]
        yield from min(attempts, key=len, default=[f"{where} may now be {_label(case)}"])


def _broken_promises(old, new, where):
    for key in set(old.get("required", ())) - set(new.get("required", ())):
        yield f"{where}.{key} may now be missing"
    yield from _member_changes(old, new, where, _answer_changes)


def _member_changes(old, new, where, schema_changes):
    for key, schema in old.get("properties", {}).items():
        if key in new.get("properties", {}):
            yield from schema_changes(schema, new["properties"][key], f"{where}.{key}")
        else:
            yield f"{where}.{key} is gone"
    for keyword in ("items", "additionalProperties"):
        yield from schema_changes(old.get(keyword, {}), new.get(keyword, {}), f"{where}[]")


def _cases(schema):
    """A schema as plain alternatives, each of one type or one value, however it was written."""
    if isinstance(schema, bool):
        return _cases({}) if schema else []
    schema = {key: value for key, value in schema.items() if key not in ANNOTATIONS}
    if parts := schema.pop("allOf", None):
        return _cases(_merged(schema, *parts))
    if members := schema.pop("oneOf", None) or schema.pop("anyOf", None):
        return [case for member in members for case in _cases(_merged(schema, member))]
    if "const" in schema or "enum" in schema:
        values = [schema["const"]] if "const" in schema else schema["enum"]
        return [
            {"type": "null"} if value is None else {"type": _type_of(value), "const": value}
            for value in values
        ]
    types = schema.get("type", JSON_TYPES)
    return [_for_type(schema, name) for name in ([types] if isinstance(types, str) else types)]


def _merged(*schemas):
    merged = {}
    for schema in schemas:
        properties = merged.get("properties", {}) | schema.get("properties", {})
        required = merged.get("required", []) + schema.get("required", [])
        merged |= schema | {"properties": properties, "required": required}
    return merged


def _for_type(schema, name):
    ignored = TYPED_KEYWORDS - KEYWORDS_OF_TYPE.get(name, set())
    return {key: value for key, value in schema.items() if key not in ignored} | {"type": name}


def _objects_and_others(schema):
    cases = _cases(schema)
    objects = [case for case in cases if case["type"] == "object"]
    return objects, [case for case in cases if case["type"] != "object"]


def _counterparts(case, others):
    """Its namesake if it has one, so that a similar new member cannot stand in for it."""
    name = case.get("x-component")
    return [other for other in others if name and other.get("x-component") == name] or others


def _type_of(value):
    return next(name for name in ["integer", *JSON_TYPES] if is_valid({"type": name}, value))


def _has_type(case, name):
    return case["type"] == name or (case["type"], name) == ("integer", "number")


def _label(case):
    return repr(case["const"]) if "const" in case else case.get("x-component", case["type"])
