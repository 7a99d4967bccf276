"""The whole of it: three browsers and a bot play a match through the link, across a kill."""

import json

import pytest
from playwright.sync_api import expect

from hornref.referee.records import verify
from tests.table.page.pages import (
    CARD,
    DESKTOP,
    button,
    hand,
    play_to_the_end,
    play_until_cards_left,
    prompt,
)
from tests.table.people import open_table

pytestmark = pytest.mark.slow


def labels(page):
    return hand(page).evaluate_all("cards => cards.map(card => card.ariaLabel)")


def test_three_browsers_and_a_bot_play_a_match_across_a_killed_server(tabs, db):
    with open_table(db) as server:
        ann = tabs.open(server.url, has_touch=True, reduced_motion="no-preference")
        ann.get_by_label("Your name").fill("Ann")
        ann.get_by_label("Maximum").fill("500")
        ann.get_by_label("Rounds").fill("3")
        button(ann, "New game").click()
        link = ann.get_by_label("Share link").input_value()
        assert ann.context.cookies()[0]["value"] not in link

        bob, cy = tabs.open(link, DESKTOP), tabs.open(link)
        for page, name in [(bob, "Bob"), (cy, "Cy")]:
            page.get_by_label("Your name").fill(name)
            button(page, "Join").click()
            expect(ann.get_by_role("listitem").filter(has_text=name)).to_be_visible()
        button(ann, "Add bot").click()
        expect(ann.get_by_text("4 of 10")).to_be_visible()
        button(ann, "Start").click()
        pages = [ann, bob, cy]
        for count in (10, 7, 4, 1, 10, 7):
            play_until_cards_left(pages, count)

        hands = [labels(page) for page in pages]
        hand(ann).first.tap()
        expect(ann.get_by_role("heading", name="You chose")).to_be_visible()
        server.kill()

    expect(cy.get_by_text("The connection is lost")).to_be_visible()
    hand(bob).first.click()
    with open_table(db, port=server.port):
        expect(prompt(cy)).to_have_text("Choose a card")
        expect(prompt(bob)).to_have_text("Waiting for Cy")
        ann.reload()
        expect(ann.get_by_role("button", name=CARD, pressed=True)).to_have_accessible_name(
            hands[0][0]
        )
        assert [labels(page) for page in pages] == hands

        for count in (4, 1, 10, 7, 4):
            play_until_cards_left(pages, count)
        play_until_cards_left(pages, 1)
        play_to_the_end(pages)
        with bob.expect_download() as download:
            bob.get_by_role("link", name="Download record").click()
        record = json.loads(download.value.path().read_text())
        assert verify(record)["valid"]
        assert record["result"]["reason"] == "rounds"
        for page in pages:
            expect(page.get_by_role("columnheader", name="Round")).to_have_count(3)
            totals = page.locator("tbody td:last-child").all_inner_texts()
            assert totals == [str(line["score"]) for line in record["result"]["ranking"]]

        button(cy, "Rematch").click()
        expect(ann.get_by_text("Cy asked for a rematch")).to_be_visible()
        button(ann, "Rematch").click()
        expect(cy.get_by_text("3 of 10")).to_be_visible()
