"""The pages' scripts hold no English but their messages, and those reach the catalogues."""

import re

import pytest

from hornref.words.update import template
from tests.table.page.test_modules import FILES, STATIC

SCRIPTS = [path for path in FILES if path.suffix == ".js"]
CALL = re.compile(r'\bsay(?:Count)?\(\s*("(?:[^"\\]|\\.)*")?')
STRING = r'(?:[^"\\\n]|\\.)*'
# Comments and messages are matched too, so that nothing in them is taken for a text.
TOKEN = re.compile(
    rf'//.*|/\*[\s\S]*?\*/|\bsay\(\s*"{STRING}"|\bsayCount\(\s*"{STRING}",\s*"{STRING}"'
    rf'|"(?P<plain>{STRING})"|`(?P<template>[^`]*)`'
)
# English begins with a capital, or ends as a sentence does.
PROSE = re.compile(r"(?<![\w.-])[A-Z][a-z]+(?![\w-])|[a-z] [a-z]+[.!?…](?!\w)")
NOT_PROSE = {"Home", "End", "Enter", "Escape", "Notification", "Haudegen", "Rhino Hero"}
"""Keys, a browser's class, and games' names."""


def prose_in(source):
    """Texts that read as English, and are not the message of a call."""
    for found in TOKEN.finditer(source):
        text = re.sub(r"\$\{.*?\}", "", found["plain"] or found["template"] or "")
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
