"""Reads JSON from bytes as people really send them, and says exactly why when it cannot."""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from hornref.engine.errors import Path
from hornref.engine.state import Json
from hornref.engine.wording import quote
from hornref.wire.limits import MAX_DEPTH
from hornref.wire.problems import MALFORMED_REQUEST, TOO_LARGE, Problem

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_STRING_OR_CONSTANT = re.compile(r'"(?:[^"\\]++|\\.)*+"|(-?Infinity|NaN)')
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_BRACKETS_AND_QUOTES = bytes(set(range(256)) - set(b'[]{}"'))


class _Repeating(dict[str, Any]):
    """An object that has the key `repeated` more than once."""

    repeated: str


class _RepeatedKey(Exception):
    pass


class _NotANumber(Exception):
    pass


def read_json(body: bytes) -> Any:
    """The JSON value in `body`. Raises Problem."""
    text = decode(body)
    if not text or text.isspace():
        raise _invalid("The body is empty. Send a JSON object.")
    _check_depth(text)
    try:
        value = _parse(text, _DECODER)
    except _RepeatedKey:
        raise _repeated_key(text) from None
    if _ESCAPED_SURROGATE.search(text):
        _check_surrogates(value)
    return value


def decode(body: bytes) -> str:
    """UTF-8 with or without a byte order mark, or UTF-16 or UTF-32 with one."""
    encoding = next((name for marks, name in _MARKED_ENCODINGS if body.startswith(marks)), "UTF-8")
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        where = f"byte {error.start + 1} is 0x{body[error.start]:02X}"
        raise _invalid(f"The body is not {encoding}: {where}. Save it as UTF-8.") from None
    if "\0" in text[:2]:
        raise _invalid("The body looks like UTF-16 without a byte order mark. Save it as UTF-8.")
    return text.lstrip("\ufeff")


def _parse(text: str, decoder: json.JSONDecoder) -> Any:
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        raise _broken(error.msg.removesuffix(" at"), text, error.pos) from None
    except _NotANumber:
        found = next(match for match in _STRING_OR_CONSTANT.finditer(text) if match[1])
        raise _broken(f"{found[1]} is not a JSON number", text, found.start()) from None
    except ValueError:
        raise _invalid("The body holds a number with thousands of digits.") from None


def _check_depth(text: str) -> None:
    """Measured on the text, so that the parser never meets what would overflow its stack."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKETS_AS_STEPS, _ALL_BUT_BRACKETS_AND_QUOTES)
    outside_strings = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    if max(accumulate(memoryview(outside_strings).cast("b")), default=0) > MAX_DEPTH:
        raise TOO_LARGE.at("limit_exceeded", (), f"The body nests more than {MAX_DEPTH} levels.")


def _object(pairs: list[tuple[str, Any]]) -> Json:
    value = dict(pairs)
    if len(value) != len(pairs):
        raise _RepeatedKey
    return value


def _marked_object(pairs: list[tuple[str, Any]]) -> Json:
    value: Json = {}
    for key, member in pairs:
        if key in value:
            marked = _Repeating(value)
            marked.repeated = key
            return marked
        value[key] = member
    return value


def _refuse_constant(name: str) -> None:
    raise _NotANumber


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_refuse_constant)
_MARKING_DECODER = json.JSONDecoder(
    object_pairs_hook=_marked_object, parse_constant=_refuse_constant
)


def _repeated_key(text: str) -> Problem:
    """The parser does not know where it is, so a second pass marks the object for a search."""
    everything = _walk(_parse(text, _MARKING_DECODER), ())
    path, key = next((at, v.repeated) for at, v in everything if isinstance(v, _Repeating))
    detail = f"The key {quote(key)} appears twice in one object."
    return MALFORMED_REQUEST.at("invalid_field", (*path, key), detail)


def _check_surrogates(value: Any) -> None:
    for path, found in _walk(value, ()):
        for text in found if isinstance(found, dict) else [found]:
            if isinstance(text, str) and _SURROGATE.search(text):
                detail = f"{quote(text)} holds a lone surrogate, which is not a character."
                raise MALFORMED_REQUEST.at("invalid_json", path, detail)


def _walk(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """Every object, list and string in a value, outermost first."""
    yield path, value
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            if member and isinstance(member, dict | list | str):
                yield from _walk(member, (*path, key))


def _broken(cause: str, text: str, position: int) -> Problem:
    place = json.JSONDecodeError(cause, text, position)
    found = quote(text[position : position + 12]) if position < len(text) else "the end"
    where = f"line {place.lineno}, column {place.colno}"
    return _invalid(f"The body is not JSON. {cause} at {where}, found {found}.")


def _invalid(detail: str) -> Problem:
    return MALFORMED_REQUEST.at("invalid_json", (), detail)
