"""The page says what is so, and a tap does what it was aimed at."""

import re

import pytest
from playwright.sync_api import expect

from hornref.referee.replay import replay
from tests.table.page.pages import DESKTOP, TAKE_ROW, button, card, expect_toast, hand, prompt
from tests.table.people import gather, onlooker, play_out, play_until_a_tie, until_a_row_is_due

pytestmark = pytest.mark.slow

# The second tap comes as soon as something else lies under the finger, however slow the machine.
TAP_TWICE = """(control) => new Promise((resolve) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const observer = new MutationObserver(() => {
    if (control.isConnected) return;
    observer.disconnect();
    const isUnder = (box) => box.left < x && x < box.right && box.top < y && y < box.bottom;
    const buttons = [...document.querySelectorAll("button")];
    resolve(buttons.find((other) => isUnder(other.getBoundingClientRect()))?.ariaLabel);
    document.elementFromPoint(x, y).closest("button")?.click();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  control.click();
})"""


def test_a_second_tap_does_not_act_on_what_has_moved_under_the_finger(tabs, table):
    (ann,) = gather(table, "Ann", bots=["random"] * 2, start=False, game="six_nimmt")
    page = tabs.open_as(table, ann, DESKTOP)
    expect(button(page, "Remove Daisy")).to_be_visible()
    expect(page.locator("[data-settling]")).to_have_count(0)
    assert button(page, "Remove Bruno").evaluate(TAP_TWICE) == "Remove Daisy"
    button(page, "Start").click()
    expect(hand(page)).to_have_count(10)
    assert (ann.names(), ann.view()["chosen_card"]) == (["Ann", "Daisy"], None)


def test_a_double_tap_on_start_plays_no_card_and_on_the_last_card_is_not_called_late(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False, game="six_nimmt")
    page = tabs.open_as(table, ann)
    expect(button(page, "Start")).to_be_enabled()
    page.evaluate("""new MutationObserver((_, observer) => {
      const cards = [...document.querySelectorAll(".hand button")];
      if (cards.length === 0) return;
      observer.disconnect();
      window.deaf = cards.map((card) => getComputedStyle(card).pointerEvents === "none");
    }).observe(document.body, { childList: true, subtree: true })""")
    button(page, "Start").click()
    expect(prompt(page)).to_have_text("Choose a card")
    assert page.evaluate("deaf") == [True] * 10

    bob.move(-1)
    hand(page).last.evaluate("""(card) => {
      const again = setInterval(() => (card.isConnected ? card.click() : clearInterval(again)), 20);
    }""")
    expect(hand(page)).to_have_count(9)
    assert [text for text in page.evaluate("toastsShown") if "Too late" in text] == []


def test_a_move_shows_as_being_sent_and_outlives_a_reload(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    number, page = ann.view()["hand"][3], tabs.open_as(table, ann)
    page.route("**/moves", lambda route: route.abort())
    card(page, number).click()
    expect(page.get_by_role("heading", name=f"Sending {number}")).to_be_visible()
    expect(card(page, number)).to_have_attribute("aria-busy", "true")
    page.goto("about:blank")
    page.unroute("**/moves")
    assert ann.view()["chosen_card"] is None
    page.go_back()
    expect(page.get_by_role("heading", name=f"You chose {number}.")).to_be_visible()
    assert ann.view()["chosen_card"] == number

    page.evaluate("dispatchEvent(new Event('pagehide'))")
    bob.move(), bob.move()
    page.evaluate("dispatchEvent(new Event('online'))")
    log = page.get_by_role("log", name="What happened")
    expect(log).to_contain_text(f"You put {number} in row")
    expect(log).not_to_contain_text("You chose")


def test_open_sheets_stay_current_and_the_rules_show_the_clock(tabs, table):
    chooser, _ = until_a_row_is_due(table, clock=600)
    page = tabs.open_as(table, chooser)
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("10 minutes a move")
    expect(page.get_by_role("dialog").get_by_role("timer")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Scores").click()
    total = page.locator("dialog tr[data-you] td:last-child")
    expect(total).to_have_text("0")
    chooser.move()
    expect(total).to_have_text(str(chooser.view()["scores"][chooser.name]))


def test_the_lobby_says_what_leaving_does_and_who_must_start(tabs, table):
    ann, bob, _ = gather(table, "Ann", "Bob", "Cy", start=False)
    page = tabs.open_as(table, bob)
    button(page, "Leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your seat goes to whoever comes next.")
    ann.do("remove", {"name": "Cy"})
    expect_toast(page, "Cy was removed")
    ann.do("leave")
    expect_toast(page, "You are the host now. Press Start")
    expect(page.get_by_role("dialog")).to_contain_text("the game is deleted")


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


def test_a_player_who_ran_out_of_time_is_told_which_card_and_can_say_that_they_are_there(
    tabs, table
):
    ann, bob = gather(table, "Ann", "Bob", clock=2, start=False, options={"row_choice": "cheapest"})
    page = tabs.open_as(table, bob)
    expect(page.get_by_text("Waiting for Ann to begin.")).to_be_visible()
    ann.do("start")
    expect(page.get_by_text("While you were away")).to_be_visible()
    first = bob.snapshot()["missed"]["latest"][0]["card"]
    log = page.get_by_role("log", name="What happened")
    expect(log).to_contain_text(f"Time ran out, so the {first} was played for you.")
    expect(log).not_to_contain_text("You chose")
    ann.do("replace", {"name": "Bob"})
    button(page, "I am here").press("Enter")
    ann.wait_until("asked", [])
    assert ann.snapshot()["stand_ins"] == []
    ann.do("leave")


def test_a_rematch_shows_in_my_games_and_goes_from_the_result_when_it_is_deleted(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", game="hornochsen")
    play_out([ann, bob])
    page = tabs.open(table.url, person=ann)
    expect(page.get_by_role("link", name="Ann and Bob")).to_be_visible()
    bob.game = bob.do("rematch")["id"]
    page.get_by_role("link", name="Bob is waiting").click()
    expect(page.get_by_text("Bob asked for a rematch.")).to_be_visible()
    bob.do("leave")
    expect(page.get_by_text("asked for a rematch")).to_have_count(0)


def test_arrow_keys_walk_the_draft_and_a_tie_shows_which_row_costs_heads(tabs, table):
    ann, bob = gather(
        table, "Ann", "Bob", options={"tactics": True, "draft": True, "both_ends": True}
    )
    page = tabs.open_as(table, ann)
    first = button(page, "Pick 1, ")
    first.press("ArrowDown")
    below, above = page.locator(":focus").bounding_box(), first.bounding_box()
    assert (below["x"], below["y"] > above["y"]) == (above["x"], True)
    page.keyboard.press("ArrowUp")
    expect(first).to_be_focused()

    play_until_a_tie(ann, bob)
    page.reload()
    costly, free = button(page, "Pick row 1, take 6 heads"), button(page, "Pick row 2, free")
    expect(costly).to_have_text("Take 6")
    expect(free).to_have_text("Free")
    assert button(page, TAKE_ROW).count() == 0
    for row in (costly, free):
        page.keyboard.press("ArrowDown")
        expect(row).to_be_focused()


def test_a_finished_game_can_be_stepped_through_with_every_hand(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"rounds": 2, "both_ends": True})
    play_out([ann, bob])
    states = [frame["state"] for frame in replay(ann.get("/record").json())["frames"]]
    page = tabs.open_as(table, ann, DESKTOP)
    button(page, "Step through the game").click()
    sheet = page.get_by_role("dialog")

    def cards_in(selector):
        read = "all => all.map(p => [...p.querySelectorAll('.card')].map(c => +c.dataset.card))"
        return sheet.locator(selector).evaluate_all(read)

    expect(sheet.get_by_role("heading", name="Round 1, the deal")).to_be_visible()
    assert cards_in(".review-cards") == list(states[0]["hands"].values())
    button(page, "Next step").click()
    assert cards_in(".row") == states[1]["rows"]
    assert sheet.locator("[data-played]").count() == 2
    sheet.get_by_role("slider").press("End")
    expect(sheet.get_by_role("heading", name="Round 2, turn 10")).to_be_visible()
    assert cards_in(".row") == states[-1]["rows"]
    expect(sheet.locator(".review-hands b")).to_have_text(
        list(map(str, states[-1]["scores"].values()))
    )


def test_a_cut_link_gets_a_page_and_the_front_page_leads_to_real_cards(tabs, table):
    page = tabs.open(table.url)
    expect(page.get_by_role("link", name="Play with real cards")).to_have_attribute(
        "href", "/real-cards"
    )
    for path in ("/g/", "/g"):
        page.goto(table.url + path)
        expect(page.get_by_role("heading", name="No game here")).to_be_visible()
