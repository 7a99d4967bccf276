"""A double tap counts once, and never on what the first tap has brought up."""

import pytest
from playwright.sync_api import expect

from tests.table.companion.phone import Phone

pytestmark = pytest.mark.slow

# Timed in the page: between two calls from here, a busy machine could take longer than a child.
TAP_AND_LOOK = """async (button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const under = () => document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
  button.click();
  const atOnce = under();
  await new Promise((resolve) => {
    new MutationObserver(() => button.isConnected || resolve())
      .observe(document.body, { childList: true, subtree: true });
  });
  return [atOnce, under()].map((hit) => hit?.textContent ?? null);
}"""
TAP_AND_LOOK_AT_ONCE = """(tapped, spot) => {
  const { x, y, width, height } = (document.querySelector(spot) ?? tapped).getBoundingClientRect();
  tapped.click();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
  return hit?.outerHTML ?? null;
}"""


def test_a_double_tap_counts_once(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero")
    phone.rest()
    assert phone.button("2 walls").evaluate(TAP_AND_LOOK) == [None, None]
    phone.button("No symbol").dblclick()
    phone.rest()
    phone.expect_heading("Bob: Build the walls!")
    phone.button("Undo").dblclick()
    phone.rest()
    phone.expect_heading("Ann: Lay a roof!")
    phone.button("Rhino").evaluate("button => { button.click(); button.click(); }")
    phone.expect_roofs(Ann=4, Bob=5, Cy=5)
    assert phone.page.evaluate("toastsShown") == []


def test_no_other_button_passes_a_double_tap_on_to_what_comes_up_under_it(tabs, table):
    phone = Phone.at(tabs, table)
    phone.follow("Rhino Hero")
    phone.type_names(["Ann", "Bob", "Cy", "Dee"])
    phone.rest()
    assert phone.button("Remove player 2").evaluate(TAP_AND_LOOK_AT_ONCE) is None
    phone.tap("Start", "2 walls", "The tower fell")
    phone.rest()
    # Beside the dialog, where a roof comes to light when it closes.
    assert (
        phone.page.get_by_role("dialog").evaluate(TAP_AND_LOOK_AT_ONCE, "[data-symbol=double]")
        is None
    )
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.expect_roofs(Ann=5, Cy=5, Dee=5)
