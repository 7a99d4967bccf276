"""Ways of writing a schema that are valid, but from which openapi-generator makes a broken client.

The first release's document has each of them, which shows that each check can fail.
"""

from itertools import permutations

import pytest
from jsonschema_rs import is_valid

from tests.support.programs import ROOT
from tests.support.spec import read_spec, spec


def parts(node, where=""):
    """Each schema in a schema, with its place."""
    yield where, node
    members = [*node.get("oneOf", ()), *node.get("anyOf", ())]
    members += [node[key] for key in ("items", "additionalProperties") if key in node]
    for member in members:
        if isinstance(member, dict):
            yield from parts(member, where)
    for key, member in node.get("properties", {}).items():
        yield from parts(member, f"{where}.{key}")


def places(schemas, is_faulty):
    return [
        where for name in schemas for where, part in parts(schemas[name], name) if is_faulty(part)
    ]


def types(schema):
    kind = schema.get("type", [])
    return {kind} if isinstance(kind, str) else set(kind)


def unions(schemas):
    """Each union's name, its tag, and its members by the tag's value."""
    for name, schema in schemas.items():
        if union := schema.get("discriminator"):
            members = {w: schemas[to.rpartition("/")[2]] for w, to in union["mapping"].items()}
            yield name, union["propertyName"], members


def members_that_take_anothers_tag(schemas, keywords):
    for name, tag, members in unions(schemas):
        for word, other in permutations(members, 2):
            schema = members[other]["properties"][tag]
            checked = {key: schema[key] for key in keywords if key in schema}
            if members[word] is not members[other] and is_valid(checked, word):
                yield f"{name}: {word} as {other}"


def swift_loses_the_order_of_a_list(schemas):
    return places(schemas, lambda part: "uniqueItems" in part)


def swift_and_kotlin_make_an_empty_class_of_several_types(schemas):
    def has_several(part):
        kinds = types(part).union(*map(types, part.get("anyOf", ())))
        return len(kinds - {"null"}) > 1

    return places(schemas, has_several)


def swift_declares_an_enum_identifiable_that_has_no_id(schemas):
    return [
        name
        for name, _, members in unions(schemas)
        if any("id" in member["properties"] for member in members.values())
        and schemas[name].get("x-swift-identifiable") is not False
    ]


def go_fails_a_pattern_on_a_string_that_may_be_absent(schemas):
    def has_one(part):
        return any(
            "pattern" in member and ("null" in types(member) or key not in part.get("required", ()))
            for key, member in part.get("properties", {}).items()
        )

    return places(schemas, has_one)


def go_finds_that_two_members_of_a_union_match(schemas):
    return list(members_that_take_anothers_tag(schemas, ["pattern", "not"]))


def java_finds_that_two_members_of_a_union_match(schemas):
    return list(members_that_take_anothers_tag(schemas, ["const", "enum", "not"]))


def a_seed_or_a_total_does_not_fit_into_32_bits(schemas):
    def overflows(part):
        is_long = "integer" in types(part) and part.get("minimum", 0) < -(2**31)
        return is_long and part.get("format") != "int64"

    return places(schemas, overflows)


def swagger_ui_has_no_name_for_a_schema(schemas):
    # Another title than its name would rename the class in a Python client.
    return [name for name, schema in schemas.items() if schema.get("title") != name]


@pytest.mark.parametrize(
    "fault",
    [
        swift_loses_the_order_of_a_list,
        swift_and_kotlin_make_an_empty_class_of_several_types,
        swift_declares_an_enum_identifiable_that_has_no_id,
        go_fails_a_pattern_on_a_string_that_may_be_absent,
        go_finds_that_two_members_of_a_union_match,
        java_finds_that_two_members_of_a_union_match,
        a_seed_or_a_total_does_not_fit_into_32_bits,
        swagger_ui_has_no_name_for_a_schema,
    ],
)
def test_the_document_is_free_of(fault):
    assert fault(spec()["components"]["schemas"]) == []
    assert fault(read_spec(ROOT / "tests/compat/api/openapi-1.0.0.yaml")["components"]["schemas"])


def test_an_event_of_a_later_release_fits_the_catch_all_alone():
    schemas = spec()["components"]["schemas"]
    names = [member["$ref"].rpartition("/")[2] for member in schemas["Event"]["oneOf"]]
    tags = {name: schemas[name]["properties"]["type"] for name in names}
    assert [name for name in names if is_valid(tags[name], "joker_drawn")] == ["UnknownEvent"]
    known = schemas["Event"]["discriminator"]["mapping"]
    assert [word for word in known if is_valid(tags["UnknownEvent"], word)] == []
