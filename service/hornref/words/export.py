"""A part of a catalogue as JSON, for a page that makes its own sentences."""

from gettext import c2py

from hornref.engine.state import Json
from hornref.words.language import SOURCE_LANGUAGE, read_catalogue

_SAMPLE_COUNTS = range(200)


def messages_of(folder: str, code: str) -> Json:
    """Those that are used in `folder`, by their English. A count's forms are by CLDR category."""
    if code == SOURCE_LANGUAGE:
        return {}
    catalogue = read_catalogue(code)
    assert catalogue.locale is not None
    # gettext numbers a language's plural forms, and a browser's Intl names them.
    number_of, name_of = c2py(catalogue.plural_expr), catalogue.locale.plural_form
    forms = {name_of(count): number_of(count) for count in _SAMPLE_COUNTS}
    messages: Json = {}
    for message in catalogue:
        english, text = message.id, message.string
        if message.fuzzy or not any(file.startswith(folder) for file, _ in message.locations):
            continue
        if isinstance(english, str):
            messages[english] = text
        elif text:
            messages[english[0]] = {name: text[number] for name, number in forms.items()}
    return messages
