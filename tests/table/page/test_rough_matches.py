"""Real browsers finish a game although a player vanishes, or the connection dies without a word."""

import re

import pytest
from playwright.sync_api import expect

from hornref.referee.records import verify
from tests.table.page.pages import (
    DESKTOP,
    button,
    hand,
    play_to_the_end,
    play_until_cards_left,
    prompt,
)
from tests.table.people import Person, gather
from tests.table.proxy import proxy_to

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


# The page's own clock times the repair, so that a slow test process adds nothing to it.
TIME_THE_GAPS = """
window.gaps = [];
let heardAt = null;
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    const hear = () => {
      if (heardAt) gaps.push(performance.now() - heardAt);
      heardAt = performance.now();
    };
    for (const type of ["message", "ping"]) this.addEventListener(type, hear);
  }
};
"""


def test_a_game_goes_on_through_a_proxy_that_silently_drops_connections(tabs, table):
    ann, bob = Person(table, "Ann"), Person(table, "Bob")
    with proxy_to(table) as proxy:
        page = tabs.open(proxy.url, person=ann, script=TIME_THE_GAPS)
        page.get_by_label("Your name").fill("Ann")
        page.get_by_label("Rounds").fill("1")
        page.get_by_text("Variants").click()
        page.get_by_label("Cheapest row").check()
        proxy.lose_answer_to = b"POST /api/games "
        button(page, "New game").click()
        expect(button(page, "Start")).to_be_visible()
        (ann.game,) = (game["id"] for game in ann.my_games())
        bob.join(ann.game)
        button(page, "Start").click()
        expect(hand(page)).to_have_count(10)

        for left, kinds in [(9, ["streams"]), (8, ["calls"]), (7, ["streams", "calls"])]:
            expect(prompt(page)).to_have_text("Choose a card")
            card = ann.view()["hand"][-1]
            proxy.drop(*kinds)
            hand(page).last.press("Enter")
            bob.move()
            expect(hand(page)).to_have_count(left)
            assert {"player": "Ann", "card": card} in ann.snapshot()["last_turn"][0]["plays"]
        # Three seconds on an idle machine. The rest is for a busy one.
        assert 3000 <= max(page.evaluate("gaps")) < 15_000

        other = tabs.open_as(table, bob)
        play_until_cards_left([page, other], 4)
        play_to_the_end([page, other])
    record = ann.get("/record").json()
    assert verify(record)["valid"]
    assert len(record["actions"]) == 20
