"""Fills in the templates. Whatever goes into one stays text."""

from functools import cache
from typing import TYPE_CHECKING

from hornref.words.language import Language

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, language: Language, **values: object) -> str:
    return _environment().get_template(template).render(values, language=language, say=language.say)


@cache
def _environment() -> "Environment":
    # It is slow to import, and most runs write no page.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    return Environment(
        loader=PackageLoader("hornref.club.output"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
