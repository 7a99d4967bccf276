"""Neither a player's name nor another site's page can act in a player's browser."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import button
from tests.table.people import gather

pytestmark = pytest.mark.slow


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *arguments):
        pass


def test_names_stay_text(tabs, table):
    names = ["<img src=x onerror=alert(1)>", "__proto__", "constructor", "</bdi><b>&amp;"]
    first, *others = gather(table, *names, start=False)
    page = tabs.open_as(table, first)
    expect(page.locator(".guests bdi")).to_have_text(names)
    button(page, "Start").click()
    expect(page.locator(".seat bdi")).to_have_text(names)
    expect(page.locator(".seat b")).to_have_text(["0"] * 4)
    for other in others:
        other.do("leave")
    expect(page.get_by_text("Game over")).to_be_visible()
    expect(page.locator(".sheet bdi")).to_have_text(names)
    expect(page.locator(".sheet td:last-child")).to_have_text(["0"] * 4)
    assert page.locator("img").count() == 0


def test_a_page_on_another_port_cannot_act_for_a_player(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as other:
        threading.Thread(target=other.serve_forever, args=[0.05], daemon=True).start()
        page = tabs.open(f"http://127.0.0.1:{other.server_port}", person=ann)
        other.shutdown()
    page.evaluate(
        """url => Promise.allSettled([{ mode: "no-cors" }, { headers: { "X-Hornref-Table": "1" } }]
             .map((how) => fetch(url, { method: "POST", credentials: "include", ...how })))""",
        f"{table.url}/api/games/{ann.game}/leave",
    )
    assert ann.view()["resigned"] == []
