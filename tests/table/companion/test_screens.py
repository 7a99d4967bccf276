"""Every screen with a full table of awkward names: a phone by day, and a desktop by night."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.table.companion.phone import Phone
from tests.table.page.pages import DESKTOP, PHONE

pytestmark = pytest.mark.slow

NAMES = ["W" * 40, "<img src=x>", "__proto__", "שרה", "constructor", *"FGHIJ"]

HARD_TO_TAP = """buttons => buttons.filter((button) => {
  const { top, bottom, width, height } = button.getBoundingClientRect();
  return top < 0 || bottom > innerHeight || Math.min(width, height) < 44;
}).map((button) => button.textContent)"""


@pytest.fixture(params=[(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
def phone(request, tabs, table):
    viewport, scheme = request.param
    return Phone.at(tabs, table, viewport, color_scheme=scheme)


def check(phone, heading):
    phone.expect_heading(heading)
    phone.rest()
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert phone.page.locator("img").count() == 0
    results = Axe().run(phone.page)
    assert results.violations_count == 0, results.generate_report()


def check_turn(phone, heading):
    check(phone, heading)
    assert phone.page.get_by_role("button").evaluate_all(HARD_TO_TAP) == []


def test_the_screens_of_rhino_hero(phone):
    phone.follow("Rhino Hero")
    phone.type_names(NAMES[:5])
    expect(phone.button("Add a player")).to_have_count(0)
    check(phone, "Who is building?")
    phone.tap("Start", "2 walls", "Double")
    check_turn(phone, f"{NAMES[0][:12]}…: Lay a second roof")
    phone.tap("Rhino")
    check_turn(phone, "<img src=x>: Move the rhino")
    phone.tap("1 wall", "Miss a turn")
    check_turn(phone, "שרה\u2069: Build the walls!")
    phone.tap("The tower fell")
    check(phone, "שרה")
    phone.tap("שרה")
    check_turn(phone, "__proto__: Count your symbols!")
    phone.tap("2", "4")
    check(phone, "wins!")
    phone.follow("Back")
    check(phone, "Play with real cards")


def test_the_screens_of_the_pad(phone):
    phone.follow("Score pad")
    phone.type_names(NAMES)
    check(phone, "Who is playing?")
    phone.tap("Start")
    phone.add_round(60, *range(5, 14))
    check(phone, "Round 2")
    phone.expect_news("<img src=x> 5, __proto__ 6")
    phone.tap("Correct round 1")
    check(phone, "Correct round 1")
    phone.field("Heads for __proto__").fill("16")
    phone.page.reload()
    phone.tap("Save")
    phone.expect_news("<img src=x> 5, __proto__ 16")

    phone.follow("Settle a dispute")
    cards = dict(zip(NAMES, range(1, 100, 10), strict=True))
    phone.type_turn([[5], [10, 15, 22, 55, 104], [30], [60]], cards)
    check(phone, "Type the cards")
    phone.tap("Show the ruling")
    expect(phone.button("Row 1: 2 heads")).to_be_visible()
    check(phone, "The ruling")
    phone.follow("Back to the pad")
    phone.add_round(60, *range(5, 14))
    check(phone, "<img src=x> wins!")
