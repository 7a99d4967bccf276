"""Text files as Excel and Notepad save them."""

import codecs
import re

from hornref.club.report import Report, Spot, Unusable
from hornref.text.wording import quote

_WESTERN = "cp1252"
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile(r"\r\r?\n|\r|\n")
# What a letter of another code page tends to become: a sign, or a capital inside a word. Another
# alphabet becomes nothing but accented letters.
_ODD_IN_WESTERN = re.compile("[‚„†‡ˆ‰˜¡-¯±-³µ¶¸¹¼-¿]|[a-z][ŠŒŽŸ]|[^\\W\\d][“”•™][^\\W\\d]|[À-ÿ]{4}")  # noqa: RUF001
# In Shift JIS, a word of kana or common kanji that touches no Latin letter.
_JAPANESE_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])(?:[\x81-\x98][\x40-\xfc]){2,}+(?![A-Za-z])")
_SAMPLED = 2**16


def lines_of(name: str, content: bytes, encoding: str | None, report: Report) -> list[str]:
    """`encoding` is for a file that does not show itself to be Unicode.

    So one option serves a sheet from Excel in a code page and a list from Notepad in UTF-8.
    """
    known = _unicode_encoding(content) or encoding
    if not known and _is_japanese(content[:_SAMPLED]):
        advice = "Give --encoding cp932, or if it is not Japanese, its own code page."
        raise Unusable(f"{name}: The text is not UTF-8, and looks Japanese. {advice}")
    try:
        text = content.decode(known or _WESTERN)
    except UnicodeDecodeError as error:
        before = content[: error.start].decode(known or _WESTERN, "replace")
        tried = f"not {known}" if known else "neither UTF-8 nor Windows-1252"
        spot = Spot(name, len(_LINE_END.split(before)))
        raise Unusable(
            f"{spot}: The text is {tried}. Save it as UTF-8, or "
            "give its code page: --encoding cp1250, cp850, cp932 or mac-roman, say."
        ) from None
    # DOS programs end a file with Ctrl-Z.
    lines = _LINE_END.split(text.lstrip("\ufeff").rstrip("\x1a"))
    if not known and not text.isascii():
        _warn_of_odd_letters(name, lines, report)
    return lines


def _warn_of_odd_letters(name: str, lines: list[str], report: Report) -> None:
    for number, line in enumerate(lines, 1):
        if odd := _ODD_IN_WESTERN.search(line):
            sample = line[max(0, odd.start() - 20) : odd.end() + 20]
            advice = "If that is not what it says, give the file's code page with --encoding."
            spot = Spot(name, number)
            report.warn(f"{spot}: Read as Windows-1252, this is {quote(sample)}. {advice}")
            return


def _is_japanese(sample: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("cp932")().decode(sample)
    except UnicodeDecodeError:
        return False
    return bool(_JAPANESE_WORD.search(sample))


def _unicode_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKED_ENCODINGS.items():
        if content.startswith(mark):
            return encoding
    # In UTF-16, every other byte of a Latin text is zero.
    first, second = content[::2].count(0), content[1::2].count(0)
    if max(first, second) > len(content) // 8:
        return "utf-16-be" if first > second else "utf-16-le"
    try:
        return None if content.decode().isascii() else "utf-8"
    except UnicodeDecodeError:
        return None
