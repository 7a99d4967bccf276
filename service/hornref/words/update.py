"""Brings the catalogues up to date with the source: `make translations`.

With a language's code as its argument, it also starts a catalogue for that language.
"""

import sys
from importlib.metadata import version
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from hornref.engine.state import Json
from hornref.words.language import CATALOGUES, CODES, SOURCE_LANGUAGE, read_catalogue

PACKAGE = Path(__file__).parents[1]
_EXTRACTORS = [
    *((f"{folder}/**.py", "python") for folder in ("words", "games", "referee", "table", "club")),
    ("table/static/**.js", "javascript"),
    ("**/templates/*.html", "jinja2.ext:babel_extract"),
]
_OPTIONS: dict[str, Json] = {
    "**.js": {"jsx": False, "parse_template_string": True},
    "**.html": {"silent": "no"},
}
_KEYWORDS = {"say": (1,), "say_count": (1, 2), "sayCount": (1, 2), "Refusal": (2,)}
"""The calls that hold a message, and which of their arguments do."""


def template() -> Catalog:
    """Every message in the source."""
    messages = Catalog()
    for file, _, message, comments, _ in extract_from_dir(
        PACKAGE,
        method_map=_EXTRACTORS,
        options_map=_OPTIONS,
        keywords=_KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        messages.add(message, locations=[(file, 0)], auto_comments=comments)
    return messages


def _new_catalogue(code: str) -> Catalog:
    try:
        locale = Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        locale = None
    if locale is None or locale.language != code:
        sys.exit(f"{code!r} is not the code of a language. Give one such as nl or ko.")
    return Catalog(
        locale,
        header_comment=f"# What hornref says in {locale.english_name}.",
        project="hornref",
        version=version("hornref"),
        fuzzy=False,
    )


def main(new_codes: list[str]) -> None:
    catalogues = {code: read_catalogue(code) for code in CODES if code != SOURCE_LANGUAGE}
    catalogues |= {code: _new_catalogue(code) for code in new_codes if code not in CODES}
    messages = template()
    for code, catalogue in catalogues.items():
        # The translation of a changed sentence is kept as "fuzzy", and is not used until checked.
        catalogue.update(messages, update_creation_date=False)
        with (CATALOGUES / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main(sys.argv[1:])
