"""What matters is in sight on a low phone, upright or on its side, in the longest language too."""

import pytest
from playwright.sync_api import expect

from tests.table.companion.phone import Phone

pytestmark = pytest.mark.slow

NAMES = ["Christopher", "Christina", "Christiane", "Maximilian Müller", "Maximilian Meier"]
SIZES = {"upright": {"width": 360, "height": 560}, "sideways": {"width": 640, "height": 360}}

LETTERS_IN_SIGHT = """(tags) => {
  const seenOf = (part) => {
    const isCut = part.scrollWidth > part.clientWidth;
    const ellipsis = isCut ? parseFloat(getComputedStyle(part).fontSize) : -1;
    return [...part.textContent].filter((_, index) => {
      const range = new Range();
      range.setStart(part.firstChild, index);
      range.setEnd(part.firstChild, index + 1);
      return range.getBoundingClientRect().right <= part.getBoundingClientRect().right - ellipsis;
    });
  };
  return tags.map((tag) => [...tag.querySelectorAll(".clipped")].flatMap(seenOf).join(""));
}"""


@pytest.fixture(params=SIZES)
def size(request):
    return SIZES[request.param]


def expect_in_sight(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("code", ["de", "fr"])
def test_a_turn_of_rhino_hero_needs_no_scrolling_and_the_winner_is_in_sight(
    tabs, table, size, code
):
    phone = Phone.at(tabs, table, size, language=code)
    phone.start("Rhino Hero", NAMES)
    seen = phone.page.locator(".builder-name").evaluate_all(LETTERS_IN_SIGHT)
    assert len(set(seen)) == len(NAMES), seen

    walls = phone.page.locator("[data-kind=walls] button").last
    for roof in ["Turn round", "Draw one", "Double", "Rhino", "Undo", "Draw one", "Undo"]:
        if walls.count() and roof != "Undo":
            walls.click()
        phone.tap(roof)
        phone.rest()
        expect_in_sight(phone.button("The tower fell"))
        assert phone.page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0

    phone.tap("The tower fell")
    phone.page.get_by_role("dialog").get_by_role("button", name=NAMES[-1]).click()
    phone.rest()
    while (counts := phone.page.locator("[data-kind=counts] button")).count():
        counts.first.click()
        phone.rest()
    expect_in_sight(phone.page.locator("h1.verdict"))


def test_the_winner_of_a_long_pad_is_in_sight(tabs, table, size):
    phone = Phone.at(tabs, table, size).start("Score pad", [*NAMES, *"ABCDE"])
    phone.add_round(70, *range(5, 14))
    phone.expect_heading("Christina wins!")
    expect_in_sight(phone.page.get_by_role("heading", level=1))


def test_the_three_choices_stay_in_sight_above_any_number_of_games(tabs, table, size):
    phone = Phone.at(tabs, table, size, language="de")
    for _ in range(4):
        phone.start("Score pad", NAMES)
        phone.follow("Back")
    expect(phone.page.locator(".shelf li")).to_have_count(4)
    expect_in_sight(*phone.page.locator(".offer").all())
