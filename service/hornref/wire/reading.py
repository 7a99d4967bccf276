"""Reads JSON from bytes, strictly and within limits, and says where it breaks."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Any

from hornref.engine.errors import Path
from hornref.engine.state import Json
from hornref.text.wording import Sentence, quote, quoted
from hornref.wire.limits import MAX_DEPTH
from hornref.wire.problems import MALFORMED_REQUEST, SURROGATE, TOO_LARGE, Problem

_GZIP_MARK = b"\x1f\x8b"
_LONE_ESCAPED_SURROGATE = re.compile(
    r"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])|[c-fC-F](?<!\\u[dD][89abAB]..\\u[dD].))"
)
_UP_TO_A_CONSTANT = re.compile(r'(?:[^"NI]++|"(?:[^"\\]++|\\.)*+")*+(Infinity|NaN)')
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_BRACKETS_AND_QUOTES = bytes(set(range(256)) - set(b'[]{}"'))


class _Repeating(dict[str, Any]):
    """An object that has the key `repeated` more than once."""

    repeated: str


class _NotANumber(Exception):
    pass


class _RepeatedKey(Exception):
    pass


def read_json(
    body: bytes,
    subject: str = "The body",
    *,
    most_containers: int | None = None,
    first_line: int = 1,
) -> Any:
    """The JSON value in `body`. Raises Problem, whose detail calls it `subject`."""
    text = decode(body, subject)
    if not text or text.isspace():
        raise _invalid(f"{subject} is empty. Send a JSON object.")
    _check_size(text, subject, most_containers)
    try:
        value = _parse(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise _broken(f"{subject} is not JSON. {cause}", text, error.pos, first_line) from None
    except _NotANumber:
        found = _UP_TO_A_CONSTANT.match(text)
        assert found is not None, "all before it was JSON"
        cause = f"{subject} is not JSON. {found[1]} is not a JSON number"
        raise _broken(cause, text, found.start(1), first_line) from None
    except ValueError:
        raise _invalid(f"{subject} holds a number with thousands of digits.") from None
    # With the escaped backslashes out of the way, each one that is left begins an escape.
    if "\\" in text and _LONE_ESCAPED_SURROGATE.search(text.replace("\\\\", "_")):
        raise _lone_surrogate(value)
    return value


def decode(body: bytes, subject: str) -> str:
    """The text of UTF-8, UTF-16 or UTF-32. Raises Problem."""
    try:
        return body.decode(json.detect_encoding(body)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if body.startswith(_GZIP_MARK):
            raise _invalid(f"{subject} is compressed. Send it as plain text.") from None
        encoding = error.encoding.upper().removesuffix("-LE").removesuffix("-BE")
        # The codec for UTF-8 counts from the end of a byte order mark.
        position = len(body) - len(error.object) + error.start + 1
        where = f"byte {position} is 0x{body[position - 1]:02X}"
        detail = f"{subject} is not {encoding}: {where}. Save it as UTF-8."
        raise _invalid(Sentence(detail, encoding=encoding, position=position)) from None


def member_at(value: object, *keys: str) -> object:
    """In JSON that nobody has checked. None where it has another shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _parse(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except _RepeatedKey:
        # The parser does not know where it is, so a second pass marks the object for a search.
        raise _repeated_key(_MARKING_DECODER.decode(text)) from None


def _check_size(text: str, subject: str, most_containers: int | None) -> None:
    """Measured on the text, so that the parser never meets what would fill its stack or memory."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKETS_AS_STEPS, _ALL_BUT_BRACKETS_AND_QUOTES)
    # As text, because joining a million pieces of bytes takes 80 MB.
    pieces = marks.replace(b'""', b"").decode("latin-1").split('"')
    steps = "".join(pieces[::2]).encode("latin-1")
    if max(accumulate(memoryview(steps).cast("b")), default=0) > MAX_DEPTH:
        detail = f"{subject} nests more than {MAX_DEPTH} levels."
        raise TOO_LARGE.at("limit_exceeded", (), Sentence(detail, limit=MAX_DEPTH))
    if most_containers is not None and steps.count(1) > most_containers:
        detail = f"{subject} holds more than {most_containers:,} objects and lists."
        raise TOO_LARGE.at("limit_exceeded", (), Sentence(detail, limit=most_containers))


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


def _repeated_key(value: Any) -> Problem:
    found = _search(value, _Repeating, lambda marked: marked.repeated)
    assert found is not None
    path, key = found
    detail = Sentence(f"The key {quote(key)} appears twice in one object.", **quoted(key=key))
    return MALFORMED_REQUEST.at("invalid_field", (*path, key), detail)


def _lone_surrogate(value: Any) -> Problem:
    found = _search(value, str, lambda text: text if SURROGATE.search(text) else None)
    assert found is not None
    path, text = found
    detail = f"{quote(text)} holds a lone surrogate, which is not a character."
    return MALFORMED_REQUEST.at("invalid_json", path, detail)


def _search(value: Any, kind: type, look: Callable[[Any], str | None]) -> tuple[Path, str] | None:
    """The first thing that `look` finds in a key or value of this kind, and the path to it."""
    if type(value) is kind:
        return None if (text := look(value)) is None else ((), text)
    members: Iterable[tuple[Any, Any]] = ()
    if type(value) is dict:
        members = value.items()
    elif type(value) is list:
        members = enumerate(value)
    for key, member in members:
        if type(key) is kind and (text := look(key)) is not None:
            return (), text
        if type(member) in (kind, dict, list) and (found := _search(member, kind, look)):
            return (key, *found[0]), found[1]
    return None


def _broken(cause: str, text: str, position: int, first_line: int) -> Problem:
    # json's own count of lines misses a lone carriage return, after which an editor starts one.
    before = text[:position].replace("\r\n", "\n").replace("\r", "\n")
    line, column = first_line + before.count("\n"), len(before) - before.rfind("\n")
    found = quote(text[position : position + 12]) if position < len(text) else "the end"
    detail = f"{cause} at line {line}, column {column}, found {found}."
    return _invalid(Sentence(detail, line=line, column=column))


def _invalid(detail: str) -> Problem:
    return MALFORMED_REQUEST.at("invalid_json", (), detail)
