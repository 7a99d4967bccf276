"""Each browser gets its own language: in the page, in events and in refusals."""

import pytest

from tests.table.page.languages import said
from tests.table.people import Person, gather


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ("de-AT,en;q=0.8", "de"),
        ("nl, en;q=0.5, FR-ca;q=0.9", "fr"),
        ("ja;q=0, zh", "en"),
        ("*", "en"),
        (";;,=", "en"),
    ],
)
def test_the_page_follows_the_browser(table, asked, code):
    page = Person(table, None).http.get("/", headers={"Accept-Language": asked})
    assert f'<html lang="{code}">' in page.text


def test_the_switch_outranks_the_browser_and_takes_only_our_languages(table):
    http = Person(table, None).http
    assert http.post("/api/language", json={"language": "../de"}).status_code == 400
    http.post("/api/language", json={"language": "ja"}).raise_for_status()
    for path in ("/", "/real-cards", "/g/none", "/nowhere"):
        page = http.get(path, headers={"Accept-Language": "de", "Accept": "text/html"})
        assert '<html lang="ja">' in page.text


def test_people_at_one_table_hear_of_events_and_refusals_in_their_own_language(table):
    ann, bob = gather(table, "Ann", "Bob")
    ann.http.headers["Accept-Language"], bob.http.headers["Accept-Language"] = "de", "fr"
    bobs_card = {**bob.view()["legal_actions"][0], "player": "Ann"}
    with ann.listening() as for_ann, bob.listening() as for_bob:
        next(for_ann), next(for_bob)
        card = ann.move()["card"]
        texts = [next(messages)[1]["view"]["events"][0]["text"] for messages in (for_ann, for_bob)]
    assert texts == [
        said("de", "You put the {card} face down.", card=card),
        said("fr", "{player} puts a card face down.", player="Ann"),
    ]
    refusal = said("de", "You do not have the {card}.", card=bobs_card["card"])
    assert ann.attempt("moves", bobs_card).json()["text"] == refusal
    assert bob.attempt("start").json()["text"] == "Seul l’hôte peut faire cela."  # noqa: RUF001
