"""The pages' scripts hold no English but their messages, and those reach the catalogues."""

import re

import pytest
from babel.messages.jslexer import tokenize

from hornref.words.update import template
from tests.table.page.test_modules import FILES, STATIC

SCRIPTS = [path for path in FILES if path.suffix == ".js"]
CALL = re.compile(r'\bsay(?:Count)?\(\s*("(?:[^"\\]|\\.)*")?')
# English begins with a capital, or ends as a sentence does.
PROSE = re.compile(r"(?<![\w.-])[A-Z][a-z]+(?![\w-])|[a-z] [a-z]+[.!?…](?!\w)")
NOT_PROSE = {"Home", "End", "Enter", "Escape", "Haudegen", "Rhino Hero"}
"""Keys, and games' names."""


def prose_in(source):
    """Texts that read as English, and are not the message of a call."""
    kinds = ("linecomment", "multilinecomment")
    tokens = [t for t in tokenize(source, jsx=False, dotted=False) if t.type not in kinds]
    for at, token in enumerate(tokens):
        before = [earlier.value for earlier in tokens[max(0, at - 4) : at]]
        is_message = before[-2:] in (["say", "("], ["sayCount", "("]) or before[:2] == [
            "sayCount",
            "(",
        ]
        if token.type in ("string", "template_string") and not is_message:
            text = re.sub(r"\$\{.*?\}", "", token.value[1:-1])
            if PROSE.search(text) and text not in NOT_PROSE:
                yield text


def test_no_script_has_english_outside_a_message():
    left = {path.name: list(prose_in(path.read_text())) for path in SCRIPTS}
    assert {name: texts for name, texts in left.items() if texts} == {}


@pytest.mark.parametrize("left", ['h("p", {}, "Waiting")', "toast(`${name} has left.`)"])
def test_english_that_is_left_over_is_found(left):
    said = 'say("Round {round}"); sayCount("One card", "Many cards", 2); h("p", { class: "a b" });'
    assert len(list(prose_in(said + left))) == 1


@pytest.mark.slow
def test_every_message_is_written_out_and_found():
    found = {
        (file, m.id[0] if m.pluralizable else m.id) for m in template() for file, _ in m.locations
    }
    for path in SCRIPTS:
        source = re.sub(r"export function say.*", "", path.read_text())
        for literal in CALL.findall(source):
            assert (f"table/static/{path.relative_to(STATIC)}", literal[1:-1]) in found
