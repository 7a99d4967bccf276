"""A tap does what it was aimed at, and a double tap does it once."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.pages import DESKTOP, button, hand, prompt
from tests.table.people import Person, gather

pytestmark = pytest.mark.slow

# The second tap comes as soon as something else lies under the finger, however slow the machine.
TAP_TWICE = """(control) => new Promise((resolve) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const observer = new MutationObserver(() => {
    if (control.isConnected) return;
    observer.disconnect();
    const isUnder = (box) => box.left < x && x < box.right && box.top < y && y < box.bottom;
    const buttons = [...document.querySelectorAll("button")];
    resolve(buttons.find((other) => isUnder(other.getBoundingClientRect()))?.ariaLabel);
    document.elementFromPoint(x, y).closest("button")?.click();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  control.click();
})"""


def test_a_second_tap_does_not_act_on_what_has_moved_under_the_finger(tabs, table):
    (ann,) = gather(table, "Ann", bots=["random"] * 2, start=False, game="six_nimmt")
    page = tabs.open_as(table, ann, DESKTOP)
    expect(button(page, "Remove Daisy")).to_be_visible()
    expect(page.locator("[data-settling]")).to_have_count(0)
    assert button(page, "Remove Bruno").evaluate(TAP_TWICE) == "Remove Daisy"
    button(page, "Start").click()
    expect(hand(page)).to_have_count(10)
    assert (ann.names(), ann.view()["chosen_card"]) == (["Ann", "Daisy"], None)


def test_a_double_tap_on_start_plays_no_card_and_on_the_last_card_is_not_called_late(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False, game="six_nimmt")
    page = tabs.open_as(table, ann)
    expect(button(page, "Start")).to_be_enabled()
    page.evaluate("""new MutationObserver((_, observer) => {
      const cards = [...document.querySelectorAll(".hand button")];
      if (cards.length === 0) return;
      observer.disconnect();
      window.deaf = cards.map((card) => getComputedStyle(card).pointerEvents === "none");
    }).observe(document.body, { childList: true, subtree: true })""")
    button(page, "Start").click()
    expect(prompt(page)).to_have_text("Choose a card")
    assert page.evaluate("deaf") == [True] * 10

    bob.move(-1)
    hand(page).last.evaluate("""(card) => {
      const again = setInterval(() => (card.isConnected ? card.click() : clearInterval(again)), 20);
    }""")
    expect(hand(page)).to_have_count(9)
    assert [text for text in page.evaluate("toastsShown") if "Too late" in text] == []


def test_a_second_tap_while_the_lobby_loads_opens_no_second_game(tabs, table):
    ann = Person(table, "Ann")
    page = tabs.open(table.url, person=ann)
    # With 204 the browser stays on the page, as it does while the next one is slow to come.
    page.route("**/g/*", lambda route: route.fulfill(status=204))
    page.get_by_label("Your name").fill("Ann")
    # Only once the page has loaded: the leap in time would time out a call that is on its way.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    with page.expect_response("**/g/*"):
        button(page, "New game").click()
    sent = """(button) => {
      let calls = 0;
      window.fetch = () => new Promise(() => calls++);
      button.click();
      return calls;
    }"""
    assert button(page, "New game").evaluate(sent) == 0
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    assert button(page, "New game").evaluate(sent) == 1


def test_in_a_lobby_that_is_scrolled_to_its_end_the_line_above_takes_no_tap(tabs, table):
    (ann,) = gather(table, "Ann", bots=["random"] * 9, start=False)
    page, (above, removed) = tabs.open_as(table, ann), ann.names()[-3:-1]
    expect(button(page, "Start")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.evaluate("scrollTo(0, 9999)")
    expect(page.locator("[data-settling]")).to_have_count(0)
    # The table is slow, so that the second tap comes long after the first.
    page.route("**/remove", lambda route: (page.wait_for_timeout(600), route.continue_()))
    assert button(page, f"Remove {removed}").evaluate(TAP_TWICE) == f"Remove {above}"
    page.unroute_all(behavior="wait")
    button(page, "Start").click()
    expect(hand(page)).to_have_count(10)
    assert (above in ann.names(), len(ann.names())) == (True, 9)


def test_a_double_tap_that_closes_a_dialog_plays_no_card_beneath_it(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    page = tabs.open_as(table, ann)
    button(page, "Leave").click()
    expect(page.locator("[data-settling]")).to_have_count(0)
    under_the_finger = """(card) => {
      const { left, top, width, height } = card.getBoundingClientRect();
      const under = () => document.elementFromPoint(left + width / 2, top + height / 2);
      const backdrop = under();
      backdrop.click();
      return [backdrop.open, card.contains(under())];
    }"""
    assert page.locator(".hand button").last.evaluate(under_the_finger) == [False, False]


def test_a_card_can_be_changed_at_once(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    page = tabs.open_as(table, ann)
    expect(hand(page)).to_have_count(10)
    expect(page.locator("[data-settling]")).to_have_count(0)
    hand(page).evaluate_all("""(cards) => {
      for (const card of [cards[0], cards[9]]) {
        const { left, top, width, height } = card.getBoundingClientRect();
        document.elementFromPoint(left + width / 2, top + height / 2).closest("button").click();
      }
    }""")
    wait_until(lambda: ann.view()["chosen_card"] == ann.view()["hand"][9], "the second card")
