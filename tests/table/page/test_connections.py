"""A game goes on when connections die silently, or a browser runs out of them."""

import pytest
from playwright.sync_api import expect

from hornref.referee.records import verify
from hornref.table.live.streams import MAX_PER_BROWSER
from tests.table.page.pages import button, hand, play_to_the_end, play_until_cards_left, prompt
from tests.table.people import Person, gather
from tests.table.proxy import proxy_to

pytestmark = pytest.mark.slow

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


def test_more_tabs_than_a_browser_has_connections_do_not_block_a_move(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    pages = [tabs.open_as(table, ann)]
    expect(hand(pages[0])).to_have_count(10)
    for _ in range(6):
        pages.append(pages[0].context.new_page())
        pages[-1].goto(pages[0].url)
        expect(hand(pages[-1])).to_have_count(10)
    hand(pages[-1]).first.click()
    for page in pages[-MAX_PER_BROWSER:]:
        expect(prompt(page)).to_have_text("Waiting for Bob")
    button(pages[0], "Resume").evaluate_all("buttons => buttons.forEach(button => button.click())")
    expect(prompt(pages[0])).to_have_text("Waiting for Bob")
