"""Inviting players: the link, a second tab and a table on a home network."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import require_program
from tests.table.page.pages import Tabs, button, expect_toast, hand, has_qr_code_of
from tests.table.people import gather, open_table

pytestmark = pytest.mark.slow


def test_the_link_goes_to_the_share_sheet_the_clipboard_and_the_qr_code(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    link = f"{table.url}/g/{ann.game}"
    sheet = "navigator.share = async ({ url }) => { window.shared = url };"
    page = tabs.open_as(table, ann, script=sheet, permissions=["clipboard-read", "clipboard-write"])
    button(page, "Send").click()
    button(page, "Copy").click()
    expect_toast(page, "Link copied.")
    assert page.evaluate("shared") == page.evaluate("navigator.clipboard.readText()") == link

    assert has_qr_code_of(page, link)


def test_a_second_tab_is_told_why_it_gets_no_seat_of_its_own(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    first = tabs.open_as(table, ann)
    link = first.get_by_label("Share link").input_value()
    second = first.context.new_page()
    second.goto(link)
    expect(second.get_by_text("You are Ann in every tab")).to_be_visible()
    assert first.get_by_text("in every tab").count() == button(second, "Join").count() == 0


def test_over_plain_http_all_but_notifications_works(browser, table):
    # Any name but localhost makes an insecure context, as an address on a home network does.
    plain = browser.browser_type.launch(
        executable_path=require_program("chromium", "chromium-browser", "google-chrome"),
        args=[
            "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND",
            "--no-proxy-server",
        ],
    )
    with plain, Tabs(plain) as tabs:
        page = tabs.open(f"http://table.test:{table.port}")
        assert page.evaluate("isSecureContext") is False
        page.get_by_label("Your name").fill("Ann")
        button(page, "New game").click()
        assert page.get_by_label("Share link").input_value() == page.url
        button(page, "Copy").click()
        expect_toast(page, "Link copied.")
        assert button(page, "Notify").count() == 0
        button(page, "Add bot").click()
        button(page, "Start").click()
        hand(page).last.click()
        expect(hand(page)).to_have_count(9)


def test_the_question_to_a_host_is_in_sight_at_the_end_of_a_long_lobby(tabs, db):
    with open_table(db, "--patience", 9) as server:
        ann, bob = gather(server, "Ann", "Bob", bots=["random"] * 8, start=False)
        page = tabs.open_as(server, ann)
        button(page, "Remove Hugo").scroll_into_view_if_needed()
        bob.wait_until("overdue", ["Ann"])
        assert page.evaluate("scrollY") > 100
        bob.do("replace", {"name": "Ann"})
        expect(button(page, "I am here")).to_be_in_viewport(ratio=1)
