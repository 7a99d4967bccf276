"""Which language a browser gets, and the pages in that language."""

from functools import cache, lru_cache

from flask import Response, make_response, render_template, request
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from hornref.table.web import browsers
from hornref.table.web.static_files import Prepared
from hornref.words.export import messages_of
from hornref.words.language import CODES, SOURCE_LANGUAGE, Language, language_of

_COOKIE = "hornref_language"


def this_language() -> Language:
    """The one that was picked on the page, or else the browser's favourite among ours."""
    # werkzeug's best_match would pass over de-AT for a later choice that matches exactly.
    asked = [tag.lower().split("-")[0] for tag, weight in request.accept_languages if weight]
    wishes = [request.cookies.get(_COOKIE), *asked]
    return language_of(next((code for code in wishes if code in CODES), SOURCE_LANGUAGE))


def keep_language(response: Response, code: str) -> None:
    browsers.set_cookie(response, _COOKIE, code)


def page(template: str, **values: str) -> Response:
    """It holds its scripts' messages, so that it can say even that the table is out of reach."""
    return make_response(_page(template, this_language().code, **values).answer(request.environ))


@lru_cache
def _page(template: str, code: str, **values: str) -> Prepared:
    say = language_of(code).say
    html = render_template(template, language=code, say=say, words=_words(code), **values)
    # With no-store, a browser would not keep the page for its Back button.
    return Prepared.of(html.encode(), "text/html; charset=utf-8", "private, no-cache")


@cache
def _words(code: str) -> Markup:
    words = {"languages": CODES, "messages": messages_of("table/static/", code)}
    return htmlsafe_json_dumps(words, ensure_ascii=False)
