"""What a player hears while their tab is hidden."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.pages import button, expect_toast, prompt
from tests.table.people import Person, gather

pytestmark = pytest.mark.slow

HIDEABLE = """
window.isHidden = false;
Object.defineProperty(document, "hidden", { get: () => window.isHidden });
"""
NOTIFICATIONS = """async () => {
  const worker = await navigator.serviceWorker.ready;
  return (await worker.getNotifications()).map(({ body }) => body);
}"""


def expect_notification(page, text):
    wait_until(lambda: page.evaluate(NOTIFICATIONS) == [text], text)


def test_a_hidden_tab_notifies_through_the_service_worker(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    page = tabs.open_as(table, ann, script=HIDEABLE, permissions=["notifications"])
    expect(button(page, "Notify")).to_have_attribute("aria-pressed", "true")
    Person(table, "Bob").join(ann.game)
    expect_toast(page, "Bob joined.")
    assert page.evaluate(NOTIFICATIONS) == []

    page.evaluate("isHidden = true")
    cy = Person(table, "Cy")
    cy.join(ann.game)
    expect_notification(page, "Cy joined.")
    ann.do("start")
    expect_notification(page, "It is your move.")
    cy.move()
    expect_notification(page, "Cy chose a card. It is your move.")
    expect(page).to_have_title("● Your move · Haudegen")


def test_a_turn_that_came_while_disconnected_notifies_until_the_player_is_back(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    ann.move()
    page = tabs.open_as(table, ann, script=HIDEABLE, permissions=["notifications"])
    expect(prompt(page)).to_have_text("Waiting for Bob")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    bob.move()
    page.evaluate("dispatchEvent(new Event('online')); isHidden = true")
    expect_notification(page, "It is your move.")

    page.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(lambda: page.evaluate(NOTIFICATIONS) == [], "the notification to go")
