"""Ten players in a low window, with notes and between two rounds."""

import pytest
from playwright.sync_api import expect

from tests.table.page.languages import LOCALES, check_language
from tests.table.page.test_screens import CUT_OR_COVERED, NAMES
from tests.table.people import gather

pytestmark = pytest.mark.slow

SMALLEST_CARDS = {(360, 560): 30, (360, 640): 34, (640, 360): 28, (640, 280): 28, (568, 320): 26}
"""The width of a card in the rows, by the size of the window."""
MEASURE_THE_SUMMARY = """
new MutationObserver(() => {
  const summary = document.querySelector(".round-summary");
  if (!summary || window.summaryLines) return;
  window.summaryLines = [...summary.querySelectorAll("h2, li")].map((line) => {
    const { left, top, width, height } = line.getBoundingClientRect();
    summary.style.pointerEvents = "auto";
    return [1, height - 1].every((down) =>
      line.contains(document.elementFromPoint(left + width / 2, top + down)),
    );
  });
}).observe(document, { childList: true, subtree: true });
"""


@pytest.mark.parametrize("code", ["en", "de"])
def test_notes_leave_the_rows_legible_and_cover_nothing(tabs, impatient, code):
    ann, *_ = gather(impatient, *NAMES)
    ann.wait_until("overdue", NAMES)
    page = tabs.open_as(impatient, ann, locale=LOCALES[code])
    expect(page.locator(".note")).to_have_count(9)
    for (width, height), smallest in SMALLEST_CARDS.items():
        page.set_viewport_size({"width": width, "height": height})
        parts = page.locator(".seat, .row, .hand-area, .prompt, .notes")
        assert parts.evaluate_all(CUT_OR_COVERED) == [], (width, height)
        assert page.locator(".hand button, .row").evaluate_all(CUT_OR_COVERED) == []
        assert page.locator(".row .card").first.bounding_box()["width"] >= smallest, (width, height)
        assert page.locator(".notes").bounding_box()["height"] >= 36, (width, height)
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        check_language(page, code)


@pytest.mark.parametrize("size", [(640, 280), (360, 512)], ids=str)
def test_the_summary_of_a_round_shows_every_player(tabs, table, size):
    names = ["constructor", "__proto__", *NAMES[2:]]
    people = gather(
        table, *names, options={"row_choice": "cheapest", "rounds": 2, "max_score": None}
    )
    for person in (people * 10)[:-1]:
        person.move()
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = tabs.open_as(table, people[0], viewport, script=MEASURE_THE_SUMMARY)
    expect(page.locator(".seat")).to_have_count(10)
    people[-1].move()
    assert page.wait_for_function("() => window.summaryLines").json_value() == [True] * 11
