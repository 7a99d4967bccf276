"""Reads JSON from bytes as people really send them, and says exactly why when it cannot."""

import codecs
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

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_MARKS = tuple(_MARKED_ENCODINGS)
_GZIP_MARK = b"\x1f\x8b"
_LONE_ESCAPED_SURROGATE = re.compile(
    r"\\u[dD](?:[89abAB]..(?!\\u[dD][c-fC-F])|[c-fC-F](?<!\\u[dD][89abAB]..\\u[dD].))"
)
_UP_TO_A_CONSTANT = re.compile(r'(?:[^"NI]++|"(?:[^"\\]++|\\.)*+")*+(Infinity|NaN)')
# What people write in place of JSON, by what stands where the parser stops.
_HINTS = (
    (re.compile("['“”„‘’]"), 'JSON takes straight double quotes: ".'),  # noqa: RUF001
    (re.compile(r"//|/\*|#"), "JSON has no comments."),
    (re.compile("```"), "Leave out the fence of backticks."),
    (re.compile("True|False|None|undefined"), "JSON writes true, false and null."),
    (re.compile("[\xa0\u200b\u202f\ufeff]"), "That is an invisible character, not a space."),
    (re.compile(r"\A(?:%7B|\w+=|--)"), "Send the JSON itself, not a form that holds it."),
)
_TRAILING_COMMA = "No comma may follow the last item"
_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_BRACKETS_AND_QUOTES = bytes(set(range(256)) - set(b'[]{}"'))


class _Repeating(dict[str, Any]):
    """An object that has the key `repeated` more than once."""

    repeated: str


class _RepeatedKey(Exception):
    pass


class _NotANumber(Exception):
    pass


def read_json(body: bytes, *, most_containers: int | None = None) -> Any:
    """The JSON value in `body`. Raises Problem."""
    text = decode(body)
    if not text or text.isspace():
        raise _invalid("The body is empty. Send a JSON object.")
    _check_size(text, most_containers)
    try:
        value = _parse(text, _DECODER)
    except _RepeatedKey:
        raise _repeated_key(text) from None
    # With the escaped backslashes out of the way, each one that is left begins an escape.
    if "\\" in text and _LONE_ESCAPED_SURROGATE.search(text.replace("\\\\", "_")):
        raise _lone_surrogate(value)
    return value


def decode(body: bytes) -> str:
    """UTF-8 with or without a byte order mark, or UTF-16 or UTF-32 with one."""
    encoding = "UTF-8"
    if body.startswith(_MARKS):
        encoding = next(name for mark, name in _MARKED_ENCODINGS.items() if body.startswith(mark))
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        if body.startswith(_GZIP_MARK):
            raise _invalid("The body is compressed. Send it as plain text.") from None
        where = f"byte {error.start + 1} is 0x{body[error.start]:02X}"
        raise _invalid(
            Sentence(
                f"The body is not {encoding}: {where}. Save it as UTF-8.",
                encoding=encoding,
                position=error.start + 1,
            )
        ) from None
    if "\0" in text[:2]:
        raise _invalid("The body looks like UTF-16 without a byte order mark. Save it as UTF-8.")
    return text.lstrip("\ufeff")


def _parse(text: str, decoder: json.JSONDecoder) -> Any:
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        # Python 3.13 points at a trailing comma, and earlier ones at the bracket after it.
        before, after = text[: error.pos].rstrip(), text[error.pos : error.pos + 1]
        if "trailing comma" in error.msg:
            raise _broken(_TRAILING_COMMA, text, error.pos) from None
        if before.endswith(",") and after in ("]", "}"):
            raise _broken(_TRAILING_COMMA, text, len(before) - 1) from None
        raise _broken(error.msg.removesuffix(" at"), text, error.pos) from None
    except _NotANumber:
        found = _UP_TO_A_CONSTANT.match(text)
        assert found is not None, "all before it was JSON"
        raise _broken(f"{found[1]} is not a JSON number", text, found.start(1)) from None
    except ValueError:
        raise _invalid("The body holds a number with thousands of digits.") from None


def _check_size(text: str, most_containers: int | None) -> None:
    """Measured on the text, so that the parser never meets what would fill its stack or memory."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACKETS_AS_STEPS, _ALL_BUT_BRACKETS_AND_QUOTES)
    # As text, because joining a million pieces of bytes takes 80 MB.
    pieces = marks.replace(b'""', b"").decode("latin-1").split('"')
    steps = "".join(pieces[::2]).encode("latin-1")
    if max(accumulate(memoryview(steps).cast("b")), default=0) > MAX_DEPTH:
        raise TOO_LARGE.at(
            "limit_exceeded",
            (),
            Sentence(f"The body nests more than {MAX_DEPTH} levels.", limit=MAX_DEPTH),
        )
    if most_containers is not None and steps.count(1) > most_containers:
        detail = Sentence(
            f"The body holds more than {most_containers:,} objects and lists.",
            limit=most_containers,
        )
        raise TOO_LARGE.at("limit_exceeded", (), detail)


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
    found = _search(_parse(text, _MARKING_DECODER), _Repeating, lambda marked: marked.repeated)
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


def _broken(cause: str, text: str, position: int) -> Problem:
    # An editor also starts a new line after a lone carriage return.
    before = text[:position].replace("\r\n", "\n").replace("\r", "\n")
    place = json.JSONDecodeError(cause, before, len(before))
    found = quote(text[position : position + 12]) if position < len(text) else "the end"
    where = f"line {place.lineno}, column {place.colno}"
    hint = next((f" {hint}" for sign, hint in _HINTS if sign.match(text, position)), "")
    return _invalid(
        Sentence(
            f"The body is not JSON. {cause} at {where}, found {found}.{hint}",
            line=place.lineno,
            column=place.colno,
        )
    )


def _invalid(detail: str) -> Problem:
    return MALFORMED_REQUEST.at("invalid_json", (), detail)
