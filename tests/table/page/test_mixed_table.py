"""A German, a French and a Japanese player finish one game, and one of them opens its review."""

import pytest
from playwright.sync_api import expect

import hornref
from tests.support.programs import wait_until
from tests.table.page.languages import LOCALES, check_language, control, said

pytestmark = pytest.mark.slow

PLAYERS = {"de": "Jürgen", "fr": "Zoé", "ja": "さくら"}
# A row if one is due, or else the lowest card, which is often a mistake.
MOVE = """() => {
  document.querySelector(".skip:not([hidden])")?.click();
  const card = "[data-your-move] .hand:not(:has([aria-pressed=true], [aria-disabled])) button";
  (document.querySelector(".row-button") ?? document.querySelector(card))?.click();
  return document.querySelector(".result") !== null;
}"""


def sit_down(page, code, button):
    page.get_by_label(said(code, "Your name")).fill(PLAYERS[code])
    control(page, code, button).click()
    return page.get_by_label(said(code, "Share link")).input_value()


def test_three_languages_at_one_table_and_a_review(tabs, table):
    pages = {"de": tabs.open(table.url, locale=LOCALES["de"])}
    pages["de"].get_by_label(said("de", "Rounds")).fill("1")
    link = sit_down(pages["de"], "de", "New game")
    for code in ("fr", "ja"):
        pages[code] = tabs.open(link, locale=LOCALES[code])
        sit_down(pages[code], code, "Join")
    expect(pages["de"].get_by_role("listitem").filter(has_text="さくら")).to_be_visible()
    control(pages["de"], "de", "Start").click()

    for code, page in pages.items():
        expect(page.locator(".prompt")).to_have_text(said(code, "Choose a card"))
    pages["de"].evaluate(MOVE)
    for code in ("fr", "ja"):
        chosen = said(code, "{player} puts a card face down.", player="Jürgen")
        expect(pages[code].locator(".log")).to_contain_text(chosen)

    def go_round():
        check_language(pages["ja"], "ja", *PLAYERS.values())
        are_over = [page.evaluate(MOVE) for page in pages.values()]
        return all(are_over)

    wait_until(go_round, "the end of the game")
    for code, page in pages.items():
        expect(page.get_by_role("heading", name=said(code, "Game over"))).to_be_visible()
        check_language(page, code, *PLAYERS.values())

    page = pages["fr"]
    record = page.request.get(link.replace("/g/", "/api/games/") + "/record").json()
    review = hornref.review({**record, "player": "Zoé", "language": "fr"})
    mistakes = [mistake for played in review["rounds"] for mistake in played["mistakes"]]
    worst = sorted(mistakes, key=lambda mistake: -mistake["cost"])[:5]
    control(page, "fr", "Review my game").click()
    expect(page.locator(".review-summary")).to_be_visible()
    assert page.locator(".mistake .review-story").all_text_contents() == [m["text"] for m in worst]
    if not worst:
        expect(page.get_by_text(said("fr", "You made no real mistake."))).to_be_visible()
    check_language(page, "fr", *PLAYERS.values())
