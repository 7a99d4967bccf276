"""What the schemas take as it was meant, and how they name the rest."""

import copy
import gc
import weakref
from collections import OrderedDict
from decimal import Decimal
from fractions import Fraction

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import Schema, validate

import hornref
from hornref.wire.fields import ByPlayer, Integer, List, Nested
from hornref.wire.schemas import RequestSchema, read
from tests.wire.samples import ROWS_AFTER, TURN, changed, refusal

COMPLETE = {**TURN, "state": hornref.resolve({"state": TURN["state"]})["state"]}


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return [*map(reversed_keys, value)] if isinstance(value, list) else value


def places(value, pointer=""):
    members = value.items() if isinstance(value, dict) else enumerate(value[:2])
    for key, member in members:
        yield f"{pointer}/{key}"
        if isinstance(member, dict | list):
            yield from places(member, f"{pointer}/{key}")


@pytest.mark.parametrize(
    "request_",
    [
        pytest.param(reversed_keys(TURN), id="keys in any order"),
        pytest.param(reversed_keys(COMPLETE), id="a complete state in any order"),
        pytest.param(changed(TURN, "/state/hands/ann", [27, 2]), id="an unsorted hand"),
        pytest.param(changed(TURN, "/actions/0/card", 27.0), id="27.0 in an action"),
        pytest.param(changed(TURN, "/state/hands/ann", [2, 27.0]), id="27.0 in a list"),
        pytest.param(changed(TURN, "/state/scores/ann", -0.0), id="-0.0 in a map"),
        pytest.param(changed(TURN, "/views", None), id="null for a key"),
        pytest.param(changed(TURN, "/state/chosen/ann", None), id="null for a player"),
        pytest.param(changed(TURN, "/actions/0/row", None), id="null for an unknown key"),
        pytest.param(OrderedDict(TURN), id="a subclass of dict"),
    ],
)
def test_another_spelling_gets_the_same_bytes(request_):
    answer = hornref.resolve(request_)
    assert answer["state"]["rows"] == ROWS_AFTER
    assert orjson.dumps(answer) == orjson.dumps(hornref.resolve(TURN))


@pytest.mark.parametrize("value", [14.9, "14", True, 0, 105, 2**64, 1e308, [14], {}], ids=repr)
@pytest.mark.parametrize("pointer", ["/actions/0/card", "/state/hands/ann/1", "/state/chosen/ann"])
def test_only_a_whole_number_in_range_is_a_card(pointer, value):
    problem = refusal(changed(TURN, pointer, value))
    (error,) = problem["errors"]
    assert (problem["status"], error["code"], error["pointer"]) == (400, "invalid_field", pointer)
    assert "must be a whole number from 1 to 104, not " in error["detail"]


@pytest.mark.parametrize(
    ("pointer", "value", "cause"),
    [
        ("/action", [], 'is not a known key. Did you mean "actions"?'),
        ("/state/Seed", "x", 'Did you mean "seed"?'),
        ("/state/options/maxScore", 3, 'Did you mean "max_score"?'),
        ("/state/game", "hornoxen", 'Did you mean "hornochsen"?'),
        ("/state/game", "6 nimmt", 'Did you mean "six_nimmt"?'),
        ("/actions/1/type", "PLAY", 'Did you mean "play"?'),
        ("/actions/1/type", "place_walls", 'or "timeout", not "place_walls"'),
        ("/_schema", 1, "is not a known key"),
        ("/state", None, "is required"),
        ("/actions/0/type", None, "is required"),
        ("/actions/0", None, "must not be null"),
        ("/state/rows/0/0", None, "must not be null"),
        ("/actions", {"a": 1}, "must be a list, not an object"),
        ("/state/hands", [[1]], "must be an object keyed by player, not a list"),
        ("/views", "true", 'must be true or false, not "true"'),
        ("/views", 1, "must be true or false, not 1"),
        ("/state/players/1", "ann", 'repeats "ann"'),
        ("/state/players/1", "", "1 to 64 characters, not 0"),
        ("/state/players/1", "x" * 65, "1 to 64 characters, not 65"),
        ("/state/players/1", "bob\n", "without control characters"),
        ("/state/players/1", "\ud800", "lone surrogate"),
        ("/state/players", ["ann"], "2 or more items, not 1"),
        ("/state/scores", {"": 1}, 'has the key ""'),
        ("/state/scores", {"a\0": 1}, "without control characters"),
        ("/state/scores/ann", 10**9 + 1, "from 0 to 1000000000"),
        ("/state/deck", ["x"] * 105, "at most 104 items, not 105"),
        ("/state/seed", 2**53, "below 2^53"),
        ("/state/format", 2, "must be 1, not 2"),
        ("/state/options/draft", True, 'needs "tactics": true'),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_refusal_names_the_place_and_the_cause(pointer, value, cause):
    problem = refusal(changed(TURN, pointer, value))
    assert [error["pointer"] for error in problem["errors"]] == [pointer]
    assert problem["type"] == "/problems/malformed-request"
    assert cause in problem["detail"]


def test_a_misspelt_tag_is_named_and_not_only_missed():
    problem = refusal(changed(TURN, "/actions/0", {"Type": "play", "player": "ann", "card": 27}))
    assert problem["detail"].startswith('/actions/0/Type is not a known key. Did you mean "type"?')


@pytest.mark.parametrize("name", ["x" * 64, "🐄" * 64, " ", "a\xa0b", "_schema", "a/~b", "👨‍🌾"])
def test_any_name_without_control_characters_plays(name):
    state = hornref.new({"game": "haudegen", "players": [name, "bob"], "seed": 1})["state"]
    answer = hornref.resolve({"state": state, "actions": [{"type": "timeout", "player": name}]})
    assert list(answer["state"]["chosen"]) == [name]


@pytest.mark.parametrize(("name", "escaped"), [("a/~b", "a~1~0b"), ("_schema", "_schema")])
def test_a_pointer_leads_through_any_name(name, escaped):
    problem = refusal(changed(TURN, "/state/hands", {name: "x"}))
    assert problem["errors"][0]["pointer"] == f"/state/hands/{escaped}"


@pytest.mark.parametrize("pointer", ["/state/game", "/actions/0/card", "/" + "k" * 10_000], ids=len)
def test_input_is_quoted_briefly(pointer):
    problem = refusal(changed(TURN, pointer, "x" * 10_000))
    assert len(orjson.dumps(problem["errors"][0].pop("params"))) < 100
    assert len(orjson.dumps(problem)) < 600


def test_the_order_of_keys_does_not_decide_which_faults_are_named():
    spoilt = changed(TURN, "/state/hands", {"ann": "x", "Jürgen": 3})
    spoilt["state"] |= dict.fromkeys("zyxwv", 1) | {"round": 0, "step": 0}
    assert refusal(spoilt) == refusal(reversed_keys(spoilt))


def test_at_most_twenty_defects_are_listed():
    problem = refusal(changed(TURN, "/state/deck", []))
    assert (problem["status"], len(problem["errors"])) == (422, 20)


def _holds_itself():
    loop = []
    loop.append(loop)
    return loop


NOT_JSON = [
    b"ann",
    {1, 2},
    object(),
    Decimal(27),
    Fraction(27),
    27 + 0j,
    float("nan"),
    float("inf"),
    10**5000,
    {1: 2, None: 3, "a": 4, (): 5, 10**5000: 6},
    _holds_itself(),
    iter([]),
]


@pytest.mark.parametrize("value", NOT_JSON, ids=lambda value: type(value).__name__)
def test_a_python_value_that_is_not_json_is_a_problem_anywhere(value):
    for request in [value, *(changed(COMPLETE, pointer, value) for pointer in places(COMPLETE))]:
        assert orjson.loads(orjson.dumps(refusal(request)))["status"] == 400
    assert refusal(value, hornref.new)["status"] == 400


def test_an_answer_shares_nothing_with_its_request():
    request = copy.deepcopy({**COMPLETE, "views": True})
    request["state"]["round_scores"] = [{"ann": 1, "Jürgen": 2}]
    before = copy.deepcopy(request)

    def wipe(value):
        if isinstance(value, dict | list):
            for member in list(value.values() if isinstance(value, dict) else value):
                wipe(member)
            value.clear()

    wipe(hornref.resolve(request))
    assert request == before


@pytest.mark.parametrize("pointer", ["/views", "/state/deck", "/actions/0/card", "/unknown"])
def test_a_refused_request_is_freed_without_the_collector(pointer):
    class Large:
        pass

    request = changed(TURN, pointer, large := Large())
    watch = weakref.ref(large)
    gc.disable()
    try:
        try:  # noqa: SIM105 - suppress() would keep the exception
            hornref.resolve(request)
        except hornref.Problem:
            pass
        del request, large
        assert watch() is None
    finally:
        gc.enable()


def test_marshmallows_validators_and_defaults_work_in_a_request_schema():
    odd = validate.OneOf([1, 3], error="must be odd.")

    class Sample(RequestSchema):
        size = Integer(load_default=7)
        one = Integer(validate=odd)
        many = List(Integer(validate=odd))
        each = ByPlayer(Integer(validate=odd))

    def faults(request):
        return [e["detail"] for e in refusal(request, lambda r: read(Nested(Sample), r))["errors"]]

    assert read(Nested(Sample), {"size": None}) == {"size": 7}
    assert faults({"one": 2, "many": [1, 2], "each": {"a": 2}}) == [
        "/one must be odd.",
        "/many/1 must be odd.",
        "/each/a must be odd.",
    ]


_SCALARS = st.sampled_from(
    [None, True, -1, 0, 1, 27, 27.0, 1.5, 104, 105, "", "ann", "a\n", "play"]
)
_VALUES = _SCALARS | st.lists(_SCALARS, max_size=3) | st.dictionaries(_SCALARS.map(str), _SCALARS)


@settings(max_examples=300)
@given(st.sampled_from(list(places(COMPLETE))), _VALUES)
def test_our_loop_over_the_fields_agrees_with_marshmallows(pointer, value):
    def outcome():
        try:
            return hornref.resolve(changed(COMPLETE, pointer, value))
        except hornref.Problem as problem:
            return problem.body

    def stock_load(schema, data):
        if not isinstance(data, dict) or schema.unknown_key_errors(data):
            return our_load(schema, data)
        given = {key: value for key, value in data.items() if value is not None}
        return schema.build(Schema.load(schema, given))

    ours, our_load = outcome(), RequestSchema.load
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RequestSchema, "load", stock_load)
        patch.setattr(Integer, "takes_as_they_are", lambda field, values: False)
        assert outcome() == ours
