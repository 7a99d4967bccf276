import codecs
import gzip
import json

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hornref.wire.reading import read_json
from tests.wire.samples import TURN, refusal

TEXT = json.dumps(TURN, indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(TEXT.encode(), id="UTF-8"),
        pytest.param(TEXT.encode("utf-8-sig"), id="UTF-8 with a mark"),
        pytest.param(codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"), id="the mark twice"),
        pytest.param(codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"), id="UTF-16 LE"),
        pytest.param(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"), id="UTF-16 BE"),
        pytest.param(TEXT.encode("utf-16-le"), id="UTF-16 LE without a mark"),
        pytest.param(TEXT.encode("utf-16-be"), id="UTF-16 BE without a mark"),
        pytest.param(codecs.BOM_UTF32_LE + TEXT.encode("utf-32-le"), id="UTF-32"),
        pytest.param(TEXT.replace("\n", "\r\n").encode("utf-16"), id="PowerShell's >"),
        pytest.param(TEXT.replace("\n", "\r").encode(), id="CR"),
        pytest.param(f"\n\n\t{TEXT.replace('  ', chr(9))} \n\n".encode(), id="tabs, blank lines"),
        pytest.param(json.dumps(TURN).encode(), id="escaped letters"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(body):
    assert read_json(body) == TURN


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (codecs.BOM_UTF8, "empty"),
        (b'{\n  "a": 1\n  "b": 2\n}', "line 3, column 3"),
        (b'{\r\n  "a": 1\r\n  "b": 2\r\n}', "line 3, column 3"),
        (b'{\r  "a": 1\r  "b": 2\r}', "line 3, column 3"),
        (b'{"a": [1, 2', "line 1, column 12, found the end"),
        (b"[1, ]", "at line 1, column"),
        (b"{'a': 1}", "line 1, column 2, found \"'a': 1}\""),
        ("{“a”: 1}".encode(), 'line 1, column 2, found "“a”: 1}"'),
        (b"// a turn\n{}", 'line 1, column 1, found "// a turn'),
        (b"```json\n{}\n```", 'found "```json'),
        (b'{"views": True}', 'line 1, column 11, found "True}"'),
        ('{"a":\xa01}'.encode(), r'found "\u00a01}"'),
        (b"state=%7B%7D", 'found "state=%7B%7D"'),
        (b"{} {}", "Extra data at line 1, column 4"),
        (b'{"NaN \\" NaN": NaN}', "NaN is not a JSON number at line 1, column 16"),
        (b"[1,\n-Infinity]", "Infinity is not a JSON number at line 2"),
        (gzip.compress(b"{}", mtime=0), "compressed"),
        ('"Jürgen"'.encode("cp1252"), "not UTF-8: byte 3 is 0xFC"),
        (codecs.BOM_UTF8 + '"Jürgen"'.encode("cp1252"), "not UTF-8: byte 6 is 0xFC"),
        ("{}".encode("utf-16")[:-1], "not UTF-16"),
        (b'"\xed\xa0\x80"', "not UTF-8"),
        (b"9" * 5000, "thousands of digits"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_not_json_is_refused_with_its_cause(body, cause):
    problem = refusal(body, read_json)
    assert (problem["status"], problem["errors"][0]["code"]) == (400, "invalid_json")
    assert cause in problem["detail"]
    assert problem["detail"].startswith("The body ")
    named = refusal(body, lambda body: read_json(body, "The answer"))
    assert named["detail"] == problem["detail"].replace("The body", "The answer")


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        (rb'"\ud800"', ""),
        (rb'{"a": [1, "x\uDC00"]}', "/a/1"),
        (rb'{"a": {"\ud83d": 1}}', "/a"),
        (rb'["\ud83d\ude00", "\ude00\ud83d"]', "/1"),
        (rb'["\ud83d\ude00\ude00"]', "/0"),
        (rb'["\\ud83d\ude00"]', "/0"),
        (rb'["\ud83d\\\ude00"]', "/0"),
    ],
)
def test_a_lone_surrogate_is_refused_where_it_stands(body, pointer):
    (error,) = refusal(body, read_json)["errors"]
    assert error["pointer"] == pointer
    assert "lone surrogate" in error["detail"]


def test_a_pair_of_surrogates_and_an_escaped_backslash_are_ordinary_text():
    assert read_json(rb'["\ud83d\udc04", "\\ud800"]') == ["🐄", "\\ud800"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        (b'{"a": 1, "a": 1}', "/a"),
        (b'{"a": [{}, {"b/~": 1, "c": 2, "b/~": null}]}', "/a/1/b~1~0"),
        (b'{"a": 1, "\\u0061": 2}', "/a"),
        (b'{"a": 1, "a": "\\u003a"}', "/a"),
        (b'{"": 1, "": 2}', "/"),
        (b'{"a": {"b": 1, "b": 2}, "a": 3}', "/a"),
        (rb'{"a": {"\ud800": 1, "\ud800": 2}}', "/a"),
    ],
)
def test_a_repeated_key_is_refused_where_it_stands(body, pointer):
    problem = refusal(body, read_json)
    assert [(e["code"], e["pointer"]) for e in problem["errors"]] == [("invalid_field", pointer)]
    assert b"twice" in orjson.dumps(problem)


@pytest.mark.parametrize(
    "number", [2**64 + 1, -(2**63) - 1, int("7" * 33), 10**400], ids=lambda n: len(str(n))
)
def test_a_long_integer_is_not_rounded(number):
    assert read_json(b"[%d]" % number) == [number]


def test_brackets_inside_strings_are_not_nesting():
    value = ["[" * 50, '"{' * 50, "\\", "[" * 50]
    assert read_json(json.dumps(value).encode(), most_containers=1) == value


def test_closing_brackets_inside_strings_do_not_hide_nesting():
    body = b'["]\\\\", "\\"]",' * 33 + b"0" + b"]" * 33
    assert refusal(body, read_json)["status"] == 413


def _strictly(text):
    def no_repeats(pairs):
        if len(dict(pairs)) < len(pairs):
            raise ValueError
        return dict(pairs)

    # orjson refuses NaN and lone surrogates, and json can see a repeated key.
    orjson.loads(text)
    return json.loads(text, object_pairs_hook=no_repeats)


_IN_STRINGS = st.sampled_from(
    ["a", "\\\\", '\\"', "\\ud83d", "\\uDE00", "ud83d", "[", ":", "\\u003A"]
)
_STRINGS = st.lists(_IN_STRINGS, max_size=4).map(lambda parts: f'"{"".join(parts)}"')
_NEARLY_JSON = st.recursive(
    _STRINGS | st.sampled_from(["1", "27.0", "null", "NaN", "", "\\", '"']),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{','.join(items)}]")
        | st.lists(st.tuples(_STRINGS, inner).map(":".join), max_size=3).map(
            lambda members: f"{{{','.join(members)}}}"
        )
    ),
    max_leaves=8,
)


@settings(max_examples=500)
@given(_NEARLY_JSON, st.sampled_from([0, 70_000]))
def test_the_reader_takes_exactly_what_strict_parsers_take(text, length):
    text = text.ljust(length)  # Short and long bodies are read in different ways.
    try:
        expected = _strictly(text)
    except ValueError:
        assert orjson.loads(orjson.dumps(refusal(text.encode(), read_json)))["status"] == 400
    else:
        assert read_json(text.encode()) == expected
