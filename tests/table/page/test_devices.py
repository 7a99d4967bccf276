"""A seat on several devices, and what a browser is told when it has lost its seat."""

import pytest
from playwright.sync_api import expect

from tests.table.page.pages import button, hand
from tests.table.people import gather, onlooker, play_out

pytestmark = pytest.mark.slow


def second_device(table, person):
    device, link = onlooker(table, person.game), {"secret": "s" * 43}
    person.do("link", link)
    device.do("claim", link)
    return device


def test_a_handover_is_told_though_an_earlier_one_of_that_name_was_dismissed(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    page = tabs.open_as(table, ann)
    note = page.get_by_text("Bob's seat was opened on another device")
    second_device(table, bob)
    button(page, "OK").click()
    expect(note).to_have_count(0)
    bob.do("leave")
    bob.join(ann.game)
    second_device(table, bob)
    expect(note).to_be_visible()


def test_a_link_that_was_sent_outlives_a_second_look_and_its_device_can_be_taken_off(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    page = tabs.open_as(table, ann)
    links = []
    for _ in range(2):
        button(page, "Devices").click()
        links.append(page.get_by_label("Private link").input_value())
        page.keyboard.press("Escape")
    phone = tabs.open(links[0])
    expect(hand(phone)).to_have_count(10)

    button(page, "Devices").click()
    page.get_by_role("dialog").get_by_role("button", name="Take device off").click()
    expect(phone.get_by_text("has taken this one off")).to_be_visible()
    expect(hand(phone)).to_have_count(0)
    button(page, "Invite someone to watch").click()
    expect(page.get_by_label("Share link")).to_have_value(f"{table.url}/g/{ann.game}")


def test_leaving_on_one_device_says_that_it_is_for_all_or_takes_only_this_one_off(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    page = tabs.open_as(table, second_device(table, ann))
    button(page, "Leave").click()
    expect(page.get_by_text("You give the seat up on your other device too.")).to_be_visible()
    button(page, "Take only this device off").click()
    expect(button(page, "New game")).to_be_visible()
    assert (ann.view()["resigned"], len(ann.snapshot()["devices"])) == ([], 1)


def test_a_device_that_a_rematch_brings_along_is_told_that_it_shares_the_seat(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", game="hornochsen")
    phone = second_device(table, ann)
    play_out([ann, bob])
    phone.do("rematch")
    page = tabs.open_as(table, ann)
    button(page, "Rematch").click()
    expect(page.get_by_text("Your seat is also open on another device")).to_be_visible()
    expect(button(page, "Start")).to_be_visible()


def test_a_request_for_a_seat_can_be_taken_back_and_only_a_refusal_is_called_one(tabs, table):
    ann, bob = gather(table, "Ann", "Bob")
    page, refused = tabs.open(f"{table.url}/g/{ann.game}"), "You were not let in."

    def knock():
        button(page, "Get my seat back").click()
        button(page, "I am Ann").click()
        expect(button(page, "Take it back")).to_be_visible()

    knock()
    button(page, "Take it back").click()
    bob.wait_until("knocks", [])
    knock()
    bob.do("door", {**bob.snapshot()["knocks"][0], "let_in": False})
    expect(page.get_by_text(refused)).to_be_visible()
    knock()
    bob.do("leave")
    expect(page.get_by_text("Game over")).to_be_visible()
    expect(page.get_by_text(refused)).to_have_count(0)
    assert refused not in page.evaluate("toastsShown")


def test_whoever_was_removed_with_the_tab_closed_is_told_on_the_front_page(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    ann.do("remove", {"name": "Bob"})
    page = tabs.open(table.url, person=bob)
    page.get_by_role("link", name="The host has removed you from this game.").click()
    button(page, "OK").click()
    expect(page.get_by_text("The host has removed you")).to_have_count(0)
    assert bob.my_games() == []


def test_the_note_about_ones_own_hand_comes_first_and_whole(tabs, table):
    *others, cy = gather(table, "Ann", "Bob", "Cy")
    for person in (*others, cy):
        second_device(table, person)
    page = tabs.open_as(table, cy, {"width": 360, "height": 560}, locale="de")
    first = page.locator(".note").first
    expect(first).to_contain_text("Dein Platz")
    expect(first).to_be_in_viewport(ratio=1)


def test_whoever_was_taken_off_reads_of_the_other_device_before_the_notes_go(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    second_device(table, ann).do("unlink", {"device": 0})
    page = tabs.open_as(table, ann)
    for text in ("seat was opened on another device", "has taken this one off"):
        expect(page.locator(".note").first).to_contain_text(text)
        button(page, "OK").click()
    ann.wait_until("farewell", None)
