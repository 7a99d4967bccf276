"""Each catalogue translates just what the source says, with the same placeholders."""

import ast
import shutil
from gettext import c2py
from string import Formatter

import pytest

from hornref.words import language, update
from hornref.words.export import messages_of
from hornref.words.language import CODES, SOURCE_LANGUAGE, Language, read_catalogue
from hornref.words.update import PACKAGE, template

TRANSLATED = [code for code in CODES if code != SOURCE_LANGUAGE]
SOURCE = template()


def placeholders(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def faults_in(catalogue):
    wanted, known = ({tuple(forms(m.id)) for m in each if m.id} for each in (SOURCE, catalogue))
    yield from (f"missing: {english[0]}" for english in wanted - known)
    yield from (f"stale: {english[0]}" for english in known - wanted)
    for message in filter(lambda message: message.id, catalogue):
        english, texts = forms(message.id), forms(message.string)
        if message.fuzzy:
            yield f"stale: {english[0]}"
        elif not all(texts):
            yield f"missing: {english[0]}"
        elif not all(map(has_placeholders(english, catalogue), range(len(texts)), texts)):
            yield f"placeholders differ: {english[0]}"


def has_placeholders(english, catalogue):
    """A form that is for nothing but 0 and 1 may spell the count out, where English does."""
    form_of = c2py(catalogue.plural_expr)
    for_many = {form_of(count) for count in range(2, 200)}

    def check(form, text):
        allowed = english[-1:] if form in for_many else english
        return placeholders(text) in map(placeholders, allowed)

    return check


def test_the_four_languages_are_there():
    assert {"en", "de", "fr", "ja"} <= set(CODES)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_whole_and_up_to_date(code):
    assert list(faults_in(read_catalogue(code))) == [], "Run `make translations`, then translate."


ROUND = "Round {round} begins."
ROUNDS = "The game lasts one round."


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda c: c.delete(ROUND), "missing"),
        (lambda c: setattr(c[ROUND], "string", ""), "missing"),
        (lambda c: setattr(c[ROUNDS], "string", ("Eine Runde.", "")), "missing"),
        (lambda c: c[ROUND].flags.add("fuzzy"), "stale"),
        (lambda c: c.add("Nobody says this.", "Das sagt niemand."), "stale"),
        (lambda c: setattr(c[ROUND], "string", "Runde {runde}."), "placeholders differ"),
        (lambda c: setattr(c[ROUND], "string", "Runde {round:s}."), "placeholders differ"),
        (lambda c: setattr(c[ROUNDS], "string", ("Eine.", "Viele.")), "placeholders differ"),
    ],
)
def test_a_damaged_catalogue_is_found_out(damage, fault):
    catalogue = read_catalogue("de")
    damage(catalogue)
    assert [found.split(":")[0] for found in faults_in(catalogue)] == [fault]


def messages_in(path):
    """Each call that holds a message, as its texts and the names of the values that it gives."""
    for node in ast.walk(ast.parse(path.read_text())):
        match node:
            case ast.Call(ast.Attribute(attr="say"), [ast.Attribute(attr="message")]):
                continue
            case ast.Call(ast.Attribute(ast.Name("language" | "self"), "say"), [text]):
                texts = [text]
            case ast.Call(ast.Name("Refusal"), [_, text]):
                texts = [text]
            case ast.Call(ast.Attribute(attr="say_count"), [*texts, _]):
                pass
            case _:
                continue
        yield tuple(map(ast.literal_eval, texts)), {keyword.arg for keyword in node.keywords}


def test_every_message_is_written_out_and_gets_the_values_that_it_names():
    said = set()
    for path in PACKAGE.rglob("*.py"):
        for texts, names in messages_in(path):
            given = {(name, "", None) for name in names}
            count = {("count", "", None)} if len(texts) == 2 else set()
            assert placeholders(texts[0]) - count == given, texts
            assert placeholders(texts[-1]) == given | count, texts
            said.add(texts)
    in_python = (m for m in SOURCE if any(file.endswith(".py") for file, _ in m.locations))
    assert said == {tuple(forms(message.id)) for message in in_python}


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_page_gets_each_of_its_messages_and_no_other(code):
    used = [m for m in SOURCE if any(file.endswith(".js") for file, _ in m.locations)]
    sent = messages_of("table/static/", code)
    assert sent.keys() == {forms(message.id)[0] for message in used}, "Run `make translations`."
    assert sent["{count} other"].keys() == ({"other"} if code == "ja" else {"one", "other"})


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copy(language.CATALOGUES / "de.po", tmp_path)
    for module in language, update:
        monkeypatch.setattr(module, "CATALOGUES", tmp_path)
        monkeypatch.setattr(module, "CODES", ("en", "de"))
    return tmp_path


def test_a_further_language_is_one_file_with_its_own_plurals(folder):
    german = {message.id: message.string for message in read_catalogue("de") if message.id}
    update.main(["pl"])
    assert {m.id: m.string for m in read_catalogue("de") if m.id} == german

    empty = 'rounds."\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    filled = 'rounds."\nmsgstr[0] "runda"\nmsgstr[1] "{count} rundy"\nmsgstr[2] "{count} rund"'
    file = folder / "pl.po"
    # As Notepad saves it.
    file.write_text(file.read_text().replace(empty, filled), "utf-8-sig", newline="\r\n")
    polish = Language("pl")
    said = [polish.say_count(ROUNDS, "The game lasts {count} rounds.", n) for n in (1, 22, 25)]
    assert said == ["runda", "22 rundy", "25 rund"]
    assert polish.all_of("abc") == "a, b i c"


@pytest.mark.parametrize("code", ["dutch", "pt_BR", "../nl"])
def test_a_catalogue_is_started_only_for_the_code_of_a_language(folder, code):
    with pytest.raises(SystemExit, match="not the code of a language"):
        update.main([code])
