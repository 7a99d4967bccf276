"""Players in a real browser. They find every control by its role and accessible name."""

import re
from urllib.parse import urljoin

import segno
from playwright.sync_api import expect

from tests.support.programs import DEADLINE, wait_until

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 760}
CARD = re.compile(r"^Card \d+, (1 head|[2357] heads)$")
TAKE_ROW = re.compile(r"^Take row [1-4], \d+ heads?$")

_KEEP_TOASTS = """
window.toastsShown = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "toasts") toastsShown.push(...[...addedNodes].map((n) => n.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""

# The real one would register with Google. `pushSubscription` is what a test puts in its place.
_NO_PUSH_SERVICE = """
if (window.PushManager) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.pushKey = [...applicationServerKey];
    if (!window.pushSubscription) throw new DOMException("No push service", "AbortError");
    return { toJSON: () => window.pushSubscription };
  };
}
"""

expect.set_options(timeout=DEADLINE * 1000)


class Tabs:
    """Opens browser contexts. A script's error or a breach of the page's policy fails the test."""

    def __init__(self, browser):
        self._browser, self._contexts, self._faults = browser, [], []

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        for context in self._contexts:
            context.close()
        assert self._faults == []

    def open(self, url, viewport=PHONE, *, person=None, script=None, **options):
        options = {"reduced_motion": "reduce", **options}
        context = self._browser.new_context(viewport=viewport, **options)
        self._contexts.append(context)
        context.set_default_timeout(DEADLINE * 1000)
        context.on("weberror", lambda error: self._faults.append(error.error.stack))
        context.on("console", self._check_policy)
        if person:
            cookie = {"name": "hornref_seat", "value": person.secret, "url": urljoin(url, "/")}
            context.add_cookies([cookie])
        context.add_init_script(_KEEP_TOASTS + _NO_PUSH_SERVICE)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        return page

    def open_as(self, server, person, *arguments, **options):
        return self.open(f"{server.url}/g/{person.game}", *arguments, person=person, **options)

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self._faults.append(message.text)


def button(page, name):
    return page.get_by_role("button", name=name)


def hand(page):
    return button(page, CARD)


def card(page, number):
    return button(page, f"Card {number}, ")


def prompt(page):
    return page.locator(".prompt")


def expect_toast(page, text):
    """A toast goes after a few seconds, in which a busy machine may not get to look."""
    wait_until(lambda: any(text in toast for toast in page.evaluate("toastsShown")), text)


def has_qr_code_of(page, link):
    matrix = segno.make_qr(link, error="l", mask=2).matrix
    read = """(path, size) => Array.from({ length: size }, (_, y) => Array.from({ length: size },
      (_, x) => +path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))))"""
    drawn = page.get_by_role("img", name="QR code").locator("path").evaluate(read, len(matrix))
    return drawn == [list(row) for row in matrix]


def is_over(page):
    return page.get_by_text("Game over").is_visible()


_LOOK = """() => {
  document.querySelector(".status button:not([hidden])")?.click();
  const hand = "[data-your-move] .hand:not(:has([aria-pressed=true], [aria-disabled])) button";
  return [document.querySelectorAll(hand).length, document.querySelector(".row-button") !== null];
}"""


def take_a_turn(page, stop_at=None):
    """Skips any replay and makes the move that is due. Returns how many cards were on offer."""
    # By the keyboard, since a tap would have to wait for the cards to settle.
    cards, is_row_due = page.evaluate(_LOOK)
    if is_row_due:
        button(page, TAKE_ROW).first.press("Enter")
    elif cards and cards != stop_at:
        hand(page).last.press("Enter")
    return cards


def play_to_the_end(pages):
    def go_round():
        for page in pages:
            take_a_turn(page)
        return all(map(is_over, pages))

    wait_until(go_round, "the end of the match")


def play_until_cards_left(pages, count):
    """Ends with every player about to choose."""

    def go_round():
        return [take_a_turn(page, stop_at=count) for page in pages] == [count] * len(pages)

    wait_until(go_round, f"{count} cards in every hand")
