"""Text files as Excel and Notepad save them, and what is said when one has mistakes."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field

from hornref.text.wording import quote
from hornref.wire.fields import MAX_NAME_LENGTH

_MOST_MISTAKES = 20
_WESTERN = "cp1252"
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKED_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_LINE_END = re.compile(r"\r\r?\n|\r|\n")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_FORMULA_ERROR = re.compile(r"#(N/?[AV]|\w+[!?])")
# What a letter of another code page tends to become: a sign, or a capital inside a word. Another
# alphabet becomes nothing but accented letters.
_ODD_IN_WESTERN = re.compile("[‚„†‡ˆ‰˜¡-³µ¶¸¹¼-¿]|[a-z][ŠŒŽŸ]|[^\\W\\d][“”•™][^\\W\\d]|[À-ÿ]{4}")  # noqa: RUF001


class Unusable(Exception):
    """A file has mistakes. The message has a line for each."""


@dataclass
class TextFile:
    """A file's lines, and the remarks on them so far."""

    name: str
    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _mistakes: list[tuple[int, str]] = field(default_factory=list)
    _encoding_is_a_guess: bool = False

    @classmethod
    def read(cls, name: str, content: bytes, encoding: str | None = None) -> "TextFile":
        """`encoding` is for a file that does not show itself to be Unicode.

        So one option serves a sheet from Excel in a code page and a list from Notepad in UTF-8.
        """
        file = cls(name)
        if content.startswith(_DOCUMENT_MARKS):
            raise file.unusable("This is a workbook or a document. Save it as CSV or plain text.")
        known = _unicode_encoding(content) or encoding
        file._encoding_is_a_guess = known is None
        file.lines = _LINE_END.split(file._decode(content, known or _WESTERN))
        return file

    def unusable(self, why: str, line: int | None = None) -> Unusable:
        return Unusable(self._remark(line, why))

    def warn(self, line: int, text: str) -> None:
        self.warnings.append(self._remark(line, text))

    def object_to(self, line: int, why: str) -> None:
        """Note a mistake and read on, so that all can be mended at once."""
        self._mistakes.append((line, why))

    def require_no_mistakes(self) -> None:
        remarks = [self._remark(*mistake) for mistake in sorted(self._mistakes)]
        if len(remarks) > _MOST_MISTAKES:
            remarks[_MOST_MISTAKES:] = [f"And {len(remarks) - _MOST_MISTAKES} more."]
        if remarks:
            raise Unusable("\n".join(remarks))

    def check_name(self, line: int, name: str) -> None:
        if len(name) > MAX_NAME_LENGTH:
            self.object_to(line, f"{quote(name)} has more than {MAX_NAME_LENGTH} characters.")
        elif any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            self.object_to(line, f"{quote(name)} holds a control character.")
        elif _FORMULA_ERROR.fullmatch(name):
            self.object_to(line, f"{quote(name)} is the error of a formula, not a name.")
        elif self._encoding_is_a_guess and _ODD_IN_WESTERN.search(name):
            self._encoding_is_a_guess = False
            advice = "If that is not the name, give the file's code page with --encoding."
            self.warn(line, f"Read as Windows-1252, this is {quote(name)}. {advice}")

    def _decode(self, content: bytes, encoding: str) -> str:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError as error:
            before = content[: error.start].decode(encoding, "replace")
            tried = (
                "neither UTF-8 nor Windows-1252" if self._encoding_is_a_guess else f"not {encoding}"
            )
            why = f"The text is {tried}. Save it as UTF-8, or give its code page with --encoding."
            raise self.unusable(why, len(_LINE_END.split(before))) from None
        # DOS programs end a file with Ctrl-Z.
        return text.lstrip("\ufeff").rstrip("\x1a")

    def _remark(self, line: int | None, text: str) -> str:
        return f"{self.name}: {text}" if line is None else f"{self.name}, line {line}: {text}"


def tidy(cell: str) -> str:
    """A cell as it looks: no stray spaces, no invisible marks, and one spelling of each accent."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", cell).split()))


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
