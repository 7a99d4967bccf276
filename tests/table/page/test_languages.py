"""The front page, the lobby, notes and dialogs, in each language on a narrow phone."""

import pytest
from playwright.sync_api import expect

from tests.table.page.languages import LOCALES, check_language, control, english_in, said
from tests.table.people import Person, gather, onlooker

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Maximiliane von Hohenzollern", "Cy"]
BOTS = ["Bruno", "Daisy", "Ferdi"]


@pytest.fixture(params=["de", "fr", "ja"])
def code(request):
    return request.param


def check(page, code):
    check_language(page, code, *NAMES, *BOTS)


def check_dialog(page, code, opener):
    control(page, code, opener).click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    check(page, code)
    page.keyboard.press("Escape")


def test_the_switch_is_remembered_and_leftover_english_is_found(tabs, table):
    page = tabs.open(table.url, locale="de-AT")
    expect(control(page, "de", "New game")).to_be_visible()
    page.get_by_label("Sprache").select_option(label="日本語")
    expect(control(page, "ja", "New game")).to_be_visible()
    page.goto(f"{table.url}/g/none")
    expect(page.get_by_role("heading", name=said("ja", "No game here"))).to_be_visible()
    check(page, "ja")
    page.get_by_label("言語").select_option(label="English")
    expect(page.get_by_role("heading", name="No game here")).to_be_visible()
    assert {"No game here", "My games"} <= set(english_in(page))


def test_the_front_page_and_the_lobby(tabs, table, code):
    ann, _ = gather(table, *NAMES[:2], bots=["expert", "greedy"], start=False, clock=86400)
    page = tabs.open(table.url, person=ann, locale=LOCALES[code])
    page.get_by_text(said(code, "Variants"), exact=True).click()
    check(page, code)
    check_dialog(page, code, "Rules")

    guest = tabs.open(f"{table.url}/g/{ann.game}", locale=LOCALES[code])
    guest.get_by_label(said(code, "Your name")).fill("Ann")
    control(guest, code, "Join").click()
    taken = said(code, "Someone here is already called {player}. Pick another name.", player="Ann")
    expect(guest.get_by_role("alert")).to_have_text(taken)
    check(guest, code)

    page.goto(guest.url)
    expect(page.get_by_role("img", name=said(code, "QR code"))).to_be_visible()
    check(page, code)
    for opener in ("Devices", "Leave"):
        check_dialog(page, code, opener)


def test_the_notes_and_dialogs_about_seats(tabs, impatient, code):
    ann, bob, _ = gather(impatient, *NAMES)
    for person in (ann, bob):
        link = {"secret": person.name[0] * 43}
        person.do("link", link)
        onlooker(impatient, ann.game).do("claim", link)
    stranger = Person(impatient, None)
    stranger.game = ann.game
    watcher = tabs.open_as(impatient, stranger, locale=LOCALES[code])
    control(watcher, code, "Get my seat back").click()
    check(watcher, code)
    control(watcher, code, "I am {player}", player="Cy").click()
    expect(control(watcher, code, "Take it back")).to_be_visible()
    check(watcher, code)
    check_dialog(watcher, code, "Invite")

    page = tabs.open_as(impatient, ann, locale=LOCALES[code])
    expect(control(page, code, "Let them in")).to_be_attached()
    expect(control(page, code, "Let a bot play for {player}", player="Cy")).to_be_attached()
    check(page, code)
    for opener in ("Devices", "Leave"):
        check_dialog(page, code, opener)
