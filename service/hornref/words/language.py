"""The languages: English, in which the source is written, and one for each gettext catalogue.

Babel is imported where it is used: that is slow, and a process may never be asked for words.
"""

import gettext
import io
from collections.abc import Iterable
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

SOURCE_LANGUAGE = "en"
CATALOGUES = Path(__file__).with_name("catalogues")
CODES = (SOURCE_LANGUAGE, *sorted(path.stem for path in CATALOGUES.glob("*.po")))

ListStyle = Literal["standard", "or"]


class Language:
    """Values go into a message after it is translated, so nothing in a name is ever read as markup.

    `make translations` finds the messages by the names `say` and `say_count`. So write each one
    out in the call, as a whole sentence or a whole item of a list.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        self._messages = gettext.NullTranslations() if code == SOURCE_LANGUAGE else _compiled(code)

    def say(self, message: str, /, **values: object) -> str:
        return self._messages.gettext(message).format_map(values)

    def say_count(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """The form that fits `count`, which is also the value of {count}."""
        return self._messages.ngettext(singular, plural, count).format(count=count, **values)

    def paragraph(self, sentences: Iterable[str]) -> str:
        # Translators: Two sentences on one line. Leave out the space if your language does.
        return reduce(lambda a, b: self.say("{first} {second}", first=a, second=b), sentences)

    def all_of(self, items: Iterable[object]) -> str:
        """Such as "a, b, and c"."""
        return self._joined("standard", *items)

    def one_of(self, items: Iterable[object]) -> str:
        """Such as "a, b, or c"."""
        return self._joined("or", *items)

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        return format_percent(share, locale=self.code)

    def decimal(self, number: str) -> str:
        """Such as "0,50" for "0.50"."""
        from babel.numbers import get_decimal_symbol

        return number.replace(".", get_decimal_symbol(self.code))

    def _joined(self, style: ListStyle, *items: object) -> str:
        return _list_pattern(self.code, style, len(items)).format(*items)


@cache
def language_of(code: str) -> Language:
    """`code` is one of CODES."""
    return Language(code)


ENGLISH = language_of(SOURCE_LANGUAGE)


@cache
def _list_pattern(code: str, style: ListStyle, length: int) -> str:
    """Such as "{}, {}, and {}". Asking Babel for each list would take a third of the time."""
    from babel.lists import format_list

    return format_list(["{}"] * length, style, code)


def read_catalogue(code: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{code}.po").open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def _compiled(code: str) -> gettext.GNUTranslations:
    """Compiled in memory, so that no build step stands between a catalogue and its use."""
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, read_catalogue(code))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
