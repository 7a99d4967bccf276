"""The others play on without someone, who can come back on another device."""

import re

import pytest
from playwright.sync_api import expect

from hornref.referee.records import verify
from tests.table.page.pages import (
    DESKTOP,
    button,
    card,
    hand,
    play_to_the_end,
    play_until_cards_left,
    prompt,
)
from tests.table.people import (
    gather,
    onlooker,
)

pytestmark = pytest.mark.slow


def test_a_player_vanishes_and_comes_back_on_another_device(tabs, impatient):
    people = gather(impatient, "Ann", "Bob", game="hornochsen")
    ann, laptop = tabs.open_as(impatient, people[0]), tabs.open_as(impatient, people[1], DESKTOP)
    play_until_cards_left([ann, laptop], 9)
    button(laptop, "Devices").click()
    link = laptop.get_by_label("Private link").input_value()
    old_browser = laptop.context
    laptop.close()

    expect(ann.get_by_text("Bob is not connected.")).to_be_visible()
    button(ann, "Let a bot play for Bob").click()
    expect(ann.get_by_text("A bot is playing for Bob.")).to_be_visible()
    play_until_cards_left([ann], 6)
    expect(prompt(ann)).to_have_text("Choose a card")

    phone = tabs.open(link)
    expect(phone.get_by_text("While you were away")).to_be_visible()
    assert "seat=" not in phone.url
    expect(ann.get_by_text("A bot is playing")).to_have_count(0)
    expect(ann.get_by_text("Bob's seat was opened on another device")).to_be_visible()
    missed = people[1].snapshot()["missed"]
    button(phone, "Details").click()
    lines = [re.compile(f"the {move['card']} was played for you") for move in missed["latest"]]
    expect(phone.get_by_role("dialog").get_by_role("listitem")).to_have_text(lines)
    phone.keyboard.press("Escape")

    laptop = old_browser.new_page()
    laptop.goto(link.partition("#")[0])
    expect(laptop.get_by_text("Your seat was opened on another device")).to_be_visible()
    laptop.close()

    play_until_cards_left([ann, phone], 4)
    expect(phone.get_by_text("While you were away")).to_have_count(0)
    play_to_the_end([ann, phone])
    record = people[0].get("/record").json()
    assert verify(record)["valid"]
    assert len(record["meta"]["stand_ins"]["Bob"]["steps"]) >= missed["moves"] >= 3


def test_a_guest_takes_a_lobby_over_and_lets_the_host_back_in(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    page = tabs.open_as(table, bob)
    button(page, "Take over as host").click()
    button(page, "Start").click()
    expect(hand(page)).to_have_count(10)

    lost = tabs.open(page.url)
    button(lost, "Get my seat back").click()
    button(lost, "I am Ann").click()
    code = re.search(r"\d{4}", lost.get_by_text("Tell them your code").inner_text())[0]
    expect(page.get_by_text(f"Someone with the code {code} asks for Ann's seat")).to_be_visible()
    button(page, "Let them in").click()
    expect(card(lost, ann.view()["hand"][0])).to_be_visible()


def test_a_handover_is_still_told_after_the_other_device_has_given_the_seat_up(tabs, table):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy")
    stranger = onlooker(table, ann.game)
    stranger.do("knock", {"name": "Ann"})
    bob.do("door", {**bob.snapshot()["knocks"][0], "let_in": True})
    stranger.do("leave")
    note = "Ann's seat was opened on another device, let in by Bob."
    for person in (ann, cy):
        expect(tabs.open_as(table, person).get_by_text(note)).to_be_visible()
