"""Every screen, with ten players and the longest names, on a phone and on a desktop."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.pages import DESKTOP, PHONE, TAKE_ROW, button, hand
from tests.table.people import gather, play_out, stand_in_for, until_a_row_is_due

pytestmark = pytest.mark.slow

NAMES = ["W" * 40, *(f"Maximiliane von Hohenzollern-Sigmaring {n}" for n in range(9))]
BUTTONS = ["New game", "Join", "Start", "Add bot"]
FIELDS = ["Your name", "Maximum", "Share link"]

OUT_OF_SIGHT = """controls => controls.filter((control) => {
  const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
  const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
  return !(isInside && control.contains(onTop) && Math.min(width, height) >= 40);
}).map((control) => control.ariaLabel)"""
CUT_OR_COVERED = """parts => parts.filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const isCovered = parts.some((other) => {
    const box = other.getBoundingClientRect();
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    const along = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    return other !== part && across > 1 && along > 1;
  });
  return isCovered || left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
}).map((part) => part.className)"""


def check(page, *names):
    """`names` are the promised names on this screen. Even a part of a name matches no other."""
    found = {name: button(page, name).count() for name in BUTTONS}
    found |= {name: page.get_by_label(name).count() for name in FIELDS}
    found["Game over"] = page.get_by_text("Game over").count()
    assert {name: count for name, count in found.items() if count} == dict.fromkeys(names, 1)
    assert button(page, "Card ").count() == hand(page).count()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def viewport(request):
    return request.param


def test_the_screens_before_a_game(tabs, table, viewport):
    owner, *_ = gather(table, *NAMES[:9], start=False, clock=60)
    page = tabs.open(table.url, viewport, person=owner)
    page.get_by_text("Variants").click()
    check(page, "New game", "Your name", "Maximum")

    guest = tabs.open(f"{table.url}/g/{owner.game}", viewport)
    guest.get_by_label("Your name").fill(NAMES[9])
    check(guest, "Join", "Your name")
    button(guest, "Join").click()
    expect(guest.get_by_text("10 of 10")).to_be_visible()

    page.get_by_role("link", name="In the lobby").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    check(page, "Start", "Add bot", "Share link")


def test_the_screens_of_a_game(tabs, table, viewport):
    chooser, *others = until_a_row_is_due(table, NAMES, clock=3600)
    page = tabs.open_as(table, chooser, viewport)
    expect(button(page, TAKE_ROW)).to_have_count(4)
    check(page)
    expect(page.locator("[data-settling]")).to_have_count(0)
    assert hand(page).or_(button(page, TAKE_ROW)).evaluate_all(OUT_OF_SIGHT) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    for tool in ("Scores", "Rules"):
        button(page, tool).click()
        check(page)
        body = page.locator(".dialog-body")
        assert body.evaluate("body => body.scrollHeight <= body.clientHeight"), tool
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)

    for other in others:
        other.do("leave")
    expect(page.get_by_role("heading", name="Game over")).to_be_focused()
    check(page, "Game over")
    button(page, "Step through the game").click()
    expect(button(page, "Next step")).to_be_visible()
    check(page, "Game over")


def test_the_notes_and_the_private_link(tabs, impatient):
    ann, bob, *_ = gather(impatient, *NAMES)
    stand_in_for(bob, ann.name)
    ann.wait_until("overdue", NAMES[1:])
    # Opening the page takes the seat back, so the bot must have moved by then.
    wait_until(lambda: ann.snapshot()["missed"], "the bot's move")
    page = tabs.open_as(impatient, ann)
    expect(page.get_by_text("While you were away")).to_be_visible()
    expect(button(page, "Let a bot play for")).to_have_count(9)
    check(page)
    button(page, "Devices").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    check(page)


@pytest.mark.parametrize("size", [(1280, 585), (640, 280), (568, 320), (360, 512)], ids=str)
def test_ten_players_fit_a_small_window(tabs, table, size):
    chooser, *_ = until_a_row_is_due(table, NAMES, clock=600)
    page = tabs.open_as(table, chooser, dict(zip(("width", "height"), size, strict=True)))
    expect(button(page, TAKE_ROW)).to_have_count(4)
    assert (
        page.locator(".seat, .row, .hand button, .prompt, .tool").evaluate_all(CUT_OR_COVERED) == []
    )
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_score_sheet_opens_on_the_last_round(tabs, table):
    options = {"rounds": 6, "row_choice": "cheapest"}
    (ann,) = gather(table, "Ann", bots=["random"], options=options)
    play_out([ann])
    page = tabs.open_as(table, ann, {"width": 320, "height": 568})
    expect(page.locator(".sheet[data-earlier]:not([data-more])")).to_be_visible()
