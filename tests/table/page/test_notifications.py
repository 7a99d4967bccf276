"""What a player hears while their tab is hidden or closed."""

import json
import struct

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.pages import button, expect_toast, prompt
from tests.table.people import Person, gather
from tests.table.push_service import decode

pytestmark = pytest.mark.slow

HIDEABLE = """
window.isHidden = false;
Object.defineProperty(document, "hidden", { get: () => window.isHidden });
"""
KEEP_SHOWN = """
self.textsShown = [];
// A new tab starts on a blank page, which has no service workers.
if (self.ServiceWorkerRegistration) {
  const show = ServiceWorkerRegistration.prototype.showNotification;
  ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
    await show.call(this, title, options);
    textsShown.push(options.body);
  };
}
"""
NOTIFICATIONS = """async () => {
  const worker = await navigator.serviceWorker.ready;
  return (await worker.getNotifications()).map(({ body }) => body);
}"""


def expect_notification(page, text, shown_by=None):
    """Lists the notifications only once this one is up: Chromium forgets, for good, a
    notification that it is asked about while it is still putting it on the screen."""
    wait_until(lambda: (shown_by or page).evaluate("textsShown.at(-1)") == text, text)
    assert page.evaluate(NOTIFICATIONS) == [text]


def test_a_hidden_tab_notifies_through_the_service_worker(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    page = tabs.open_as(table, ann, script=HIDEABLE + KEEP_SHOWN, permissions=["notifications"])
    expect(button(page, "Notify")).to_have_attribute("aria-pressed", "true")
    Person(table, "Bob").join(ann.game)
    expect_toast(page, "Bob joined.")

    page.evaluate("isHidden = true")
    cy = Person(table, "Cy")
    cy.join(ann.game)
    expect_notification(page, "Cy joined.")
    assert page.evaluate("textsShown") == ["Cy joined."], "none while the tab was visible"
    ann.do("start")
    expect_notification(page, "It is your move.")
    cy.move()
    expect_notification(page, "Cy puts a card face down. It is your move.")
    expect(page).to_have_title("● Your move · Haudegen")


def test_a_turn_that_came_while_disconnected_notifies_until_the_player_is_back(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    ann.move()
    page = tabs.open_as(table, ann, script=HIDEABLE + KEEP_SHOWN, permissions=["notifications"])
    expect(prompt(page)).to_have_text("Waiting for Bob")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    bob.move()
    page.evaluate("dispatchEvent(new Event('online')); isHidden = true")
    expect_notification(page, "It is your move.")

    page.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    wait_until(lambda: page.evaluate(NOTIFICATIONS) == [], "the notification to go")


def test_the_page_subscribes_and_its_service_worker_shows_the_push(tabs, impatient, pushes):
    (ann,), mailbox = gather(impatient, "Ann", start=False), pushes.mailbox()
    subscription = {"endpoint": mailbox.endpoint, "keys": mailbox.keys}
    script = f"window.pushSubscription = {json.dumps(subscription)};"
    page = tabs.open(impatient.url, person=ann, script=script, permissions=["notifications"])
    with page.expect_response("**/api/push"):
        page.get_by_role("link", name="In the lobby").click()
    key = page.evaluate("pushKey")
    page.goto(impatient.url)
    ann.wait_until("away", ["Ann"])
    Person(impatient, "Bob").join(ann.game)
    push = mailbox.next()
    assert list(decode(push["key"])) == key

    # The last leg, from the push service to the browser, is played by the browser's debugger.
    debugger, workers = page.context.new_cdp_session(page), []
    debugger.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    debugger.send("ServiceWorker.enable")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    wait_until(lambda: page.evaluate("1") and workers, "the service worker")
    data = json.dumps({name: push[name] for name in ("game", "title", "text")})
    delivery = {
        "origin": impatient.url,
        "registrationId": workers[0]["registrationId"],
        "data": data,
    }
    (worker,) = page.context.service_workers
    worker.evaluate(f"() => {{ {KEEP_SHOWN} }}")
    debugger.send("ServiceWorker.deliverPushMessage", delivery)
    expect_notification(page, "Bob joined.", shown_by=worker)
    # A test's browser is a private one, and nothing else keeps the page from being installed.
    obstacles = debugger.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    manifest = json.loads(debugger.send("Page.getAppManifest")["data"])
    for icon in manifest["icons"]:
        picture = ann.http.get(icon["src"]).content
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_the_service_worker_tells_the_table_of_a_subscription_that_has_changed(
    tabs, impatient, pushes
):
    (ann,), mailbox = gather(impatient, "Ann", start=False), pushes.mailbox()
    page = tabs.open_as(impatient, ann, permissions=["notifications"], locale="fr")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    (worker,) = wait_until(
        lambda: page.evaluate("1") and page.context.service_workers, "the worker"
    )
    change = """(subscription) => new Promise((done) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
      dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: done }));
    })"""
    worker.evaluate(change, {"endpoint": mailbox.endpoint, "keys": mailbox.keys})
    page.goto(impatient.url)
    ann.wait_until("away", ["Ann"])
    Person(impatient, "Bob").join(ann.game)
    assert mailbox.next()["text"] == "Bob a rejoint la partie."
