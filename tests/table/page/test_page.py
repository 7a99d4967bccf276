"""What a player sees and can do, in a real browser."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import segno
from playwright.sync_api import expect

from hornref.table.live.streams import MAX_PER_BROWSER
from tests.support.programs import require_program
from tests.table.page.pages import CARD, TAKE_ROW, Tabs, button, card, expect_toast, hand, prompt
from tests.table.people import Person, gather, play_out, until_a_row_is_due

pytestmark = pytest.mark.slow

WATCH_THE_PROMPT = """() => {
  window.prompts = [];
  window.flights = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    window.flights++;
    return animate.apply(this, how);
  };
  const line = document.querySelector(".prompt");
  new MutationObserver(() => prompts.push(line.textContent)).observe(line, { childList: true });
}"""
WATCH_THE_FIRST_ROW = """() => {
  window.readings = [];
  const row = document.querySelector(".row .unseen");
  new MutationObserver(() => readings.push(row.textContent)).observe(row, { childList: true });
}"""


def chosen(page):
    return page.get_by_role("button", name=CARD, pressed=True)


def test_the_form_sets_the_game_its_maximum_its_variants_and_its_clock(tabs, table):
    page = tabs.open(table.url)
    expect(page.get_by_label("Maximum")).to_have_value("69")
    page.get_by_label("6 nimmt!").check()
    expect(page.get_by_label("Maximum")).to_have_value("65")
    page.get_by_label("Maximum").fill("0")
    page.get_by_label("Turn clock").select_option("5 minutes")
    page.get_by_text("Variants").click()
    page.get_by_label("Draft").check()
    page.get_by_label("Your name").fill("   ")
    button(page, "New game").click()
    expect(page.get_by_role("alert")).to_contain_text("Type a name")
    page.get_by_label("Your name").fill("Ann")
    button(page, "New game").click()

    watcher = Person(table, None)
    watcher.game = page.get_by_label("Share link").input_value().rpartition("/")[2]
    snapshot = watcher.snapshot()
    assert (snapshot["listing"]["id"], snapshot["clock"]) == ("six_nimmt", 300)
    on = {option for option, value in snapshot["options"].items() if value is True}
    assert (on, snapshot["options"]["max_score"]) == ({"tactics", "draft"}, 0)

    button(page, "Add bot").click()
    button(page, "Start").click()
    button(page, "Pick 11, 5 heads").click()
    expect(hand(page)).to_have_accessible_name("Card 11, 5 heads")


def test_a_tap_chooses_a_card_and_another_changes_it(tabs, table):
    ann, bob = gather(table, "Ann", "Bob")
    page, others_page = tabs.open_as(table, ann), tabs.open_as(table, bob)
    expect(hand(others_page)).to_have_count(10)
    for number in ann.view()["hand"][:2]:
        card(page, number).click()
        expect(page.get_by_role("heading", name=f"You chose {number}.")).to_be_visible()
        expect(chosen(page)).to_have_attribute("aria-label", re.compile(f"^Card {number},"))
    assert ann.view()["chosen_card"] == number
    expect(others_page.get_by_text("Ann: 0 heads, has chosen")).to_be_attached()
    expect(others_page.get_by_role("log", name="What happened")).to_contain_text("Ann chose a card")


def test_a_change_that_came_too_late_says_so_and_is_not_played_next_turn(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", options={"row_choice": "cheapest"})
    first, second = ann.move()["card"], ann.view()["hand"][1]
    page, held = tabs.open_as(table, ann), []
    page.route("**/moves", lambda route: held.append(route))
    with page.expect_request("**/moves"):
        card(page, second).click()
    bob.move()
    expect(card(page, first)).to_have_count(0)
    held[0].continue_()
    expect_toast(page, f"Too late for the {second}")
    expect(prompt(page)).to_have_text("Choose a card")
    expect(chosen(page)).to_have_count(0)
    assert ann.view()["chosen_card"] is None


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_turn_is_shown_one_card_after_another(tabs, table, motion):
    ann, bob, cy = gather(table, "Ann", "Bob", "Cy", options={"row_choice": "cheapest"})
    ann.move(), bob.move()
    page = tabs.open_as(table, ann, reduced_motion=motion)
    expect(prompt(page)).to_have_text("Waiting for Cy")
    page.evaluate(WATCH_THE_PROMPT)
    cy.move()
    expect(prompt(page)).to_have_text("Choose a card")

    patterns = {
        "card_placed": r"\w+ puts? {card} in row {n}",
        "row_taken": r"\w+ takes? row {n}: .*",
    }
    events = ann.snapshot()["last_turn"][1:]
    steps = [patterns[event["type"]].format(**event, n=event["row"] + 1) for event in events]
    story = "\n".join(["Cards up!", *steps, "Choose a card"])
    assert re.fullmatch(story, "\n".join(page.evaluate("prompts")))
    assert (page.evaluate("flights") > 0) == (motion == "no-preference")


def test_a_row_and_a_card_can_be_taken_with_the_keyboard_alone(tabs, table):
    chooser, other = until_a_row_is_due(table)
    view = chooser.view()
    heads = chooser.snapshot()["listing"]["heads"]
    cost = sum(heads[str(number)] for number in view["rows"][1])
    page = tabs.open_as(table, chooser)
    expect(button(page, TAKE_ROW)).to_have_count(4)
    while not button(page, TAKE_ROW).nth(1).evaluate("row => row === document.activeElement"):
        page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile(f"^Take row 2, {cost} head"))
    page.keyboard.press("Enter")

    expect(prompt(page)).to_have_text("Choose a card")
    assert chooser.view()["scores"][chooser.name] == view["scores"][chooser.name] + cost
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(prompt(page)).to_have_text(f"Waiting for {other.name}")
    assert chooser.view()["chosen_card"] == view["hand"][1]


def test_a_player_sees_the_clock_and_is_told_when_it_has_moved_for_them(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", clock=2, start=False)
    page = tabs.open_as(table, ann)
    button(page, "Start").click()
    expect(page.get_by_role("timer", name="Time left")).to_have_text(re.compile("^[012]$"))
    expect_toast(page, "Time ran out, so the ")
    bob.do("leave")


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


def test_the_page_loads_nothing_from_elsewhere_and_forgives_a_mangled_link(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    page = tabs.open(f"{table.url}/g/{ann.game.upper()}).")
    expect(page.get_by_role("heading", name="Ann invites you")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert loaded
    assert all(url.startswith(table.url) for url in loaded)
    page.goto(f"{table.url}/g/{ann.game[:-1]}")
    expect(page.get_by_role("heading", name="No game here")).to_be_visible()


def test_a_latecomer_watches_and_a_player_can_leave(tabs, table):
    ann, _ = gather(table, "Ann", "Bob")
    late = tabs.open(f"{table.url}/g/{ann.game}")
    expect(late.get_by_text("You are watching")).to_be_visible()
    assert hand(late).count() == button(late, "Join").count() == 0

    page = tabs.open(table.url, person=ann)
    page.get_by_role("link", name="Your move").click()
    button(page, "Leave").click()
    button(page, "Give up my seat").click()
    expect(button(page, "New game")).to_be_visible()
    assert page.get_by_role("link", name="Ann and Bob").count() == 0
    expect(late.get_by_text("Bob wins!")).to_be_visible()


def test_the_link_goes_to_the_share_sheet_the_clipboard_and_the_qr_code(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    link = f"{table.url}/g/{ann.game}"
    sheet = "navigator.share = async ({ url }) => { window.shared = url };"
    page = tabs.open_as(table, ann, script=sheet, permissions=["clipboard-read", "clipboard-write"])
    button(page, "Send").click()
    button(page, "Copy").click()
    expect_toast(page, "Link copied.")
    assert page.evaluate("shared") == page.evaluate("navigator.clipboard.readText()") == link

    matrix = segno.make_qr(link, error="l", mask=2).matrix
    drawn = (
        page.get_by_role("img", name="QR code")
        .locator("path")
        .evaluate(
            """(path, size) => Array.from({ length: size }, (_, y) => Array.from({ length: size },
             (_, x) => +path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))))""",
            len(matrix),
        )
    )
    assert drawn == [list(row) for row in matrix]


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


def test_a_second_tab_is_told_why_it_gets_no_seat_of_its_own(tabs, table):
    (ann,) = gather(table, "Ann", start=False)
    first = tabs.open_as(table, ann)
    link = first.get_by_label("Share link").input_value()
    second = first.context.new_page()
    second.goto(link)
    expect(second.get_by_text("You are Ann in every tab")).to_be_visible()
    assert first.get_by_text("in every tab").count() == button(second, "Join").count() == 0


def test_with_ten_players_a_phone_shows_the_wish_for_a_rematch_and_who_starts_it(tabs, table):
    options = {"rounds": 1, "row_choice": "cheapest"}
    ann, bob = gather(table, "Ann", "Bob", bots=["random"] * 8, options=options)
    play_out([ann, bob])
    page = tabs.open_as(table, ann)
    expect(page.get_by_text("Game over")).to_be_visible()
    bob.do("rematch")
    expect_toast(page, "Bob wants a rematch.")
    expect(page.get_by_text("Bob asked for a rematch.")).to_be_in_viewport()
    button(page, "Rematch").click()
    expect(page.get_by_text("Waiting for Bob to begin.")).to_be_in_viewport()


def test_a_rematch_shows_who_has_not_come_yet(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", bots=["random"], options={"rounds": 1})
    play_out([ann, bob])
    ann.game = ann.do("rematch")["id"]
    page = tabs.open_as(table, ann)
    expect(page.get_by_text("Not here yet: Bob")).to_be_in_viewport()
    bob.do("rematch")
    expect(page.get_by_text("Not here yet")).to_have_count(0)


def test_the_offer_to_leave_a_lobby_goes_when_leaving_would_be_a_resignation(tabs, table):
    ann, bob = gather(table, "Ann", "Bob", start=False)
    page = tabs.open_as(table, bob)
    button(page, "Leave").click()
    expect(button(page, "Give up my seat")).to_be_visible()
    ann.do("start")
    expect(button(page, "Give up my seat")).to_have_count(0)


def test_a_second_tap_while_the_lobby_loads_opens_no_second_game(tabs, table):
    ann = Person(table, "Ann")
    page = tabs.open(table.url, person=ann)
    # With 204 the browser stays on the page, as it does while the next one is slow to come.
    page.route("**/g/*", lambda route: route.fulfill(status=204))
    page.get_by_label("Your name").fill("Ann")
    # Only once the page has loaded: the leap in time would time out a call that is on its way.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    with page.expect_response("**/g/*"):
        button(page, "New game").click()
    sent = """(button) => {
      let calls = 0;
      window.fetch = () => new Promise(() => calls++);
      button.click();
      return calls;
    }"""
    assert button(page, "New game").evaluate(sent) == 0
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    assert button(page, "New game").evaluate(sent) == 1


def test_a_pick_that_is_on_its_way_is_marked(tabs, table):
    ann, _ = gather(table, "Ann", "Bob", options={"tactics": True, "draft": True})
    page, held = tabs.open_as(table, ann), []
    page.route("**/moves", lambda route: held.append(route))
    with page.expect_request("**/moves"):
        button(page, "Pick 7, ").click()
    expect(button(page, "Pick 7, ")).to_have_attribute("aria-pressed", "true")
    button(page, "Pick 8, ").press("Enter")
    expect_toast(page, "Your move is on its way.")
    held[0].continue_()
    expect(hand(page)).to_have_accessible_name("Card 7, 1 head")


def test_a_sixth_card_in_front_of_a_row_is_shown_there_and_costs_nothing(tabs, table):
    options = {"tactics": True, "draft": True, "both_ends": True, "row_choice": "cheapest"}
    ann, bob = gather(table, "Ann", "Bob", options=options)

    def send(person, number):
        (action,) = (each for each in person.view()["legal_actions"] if each["card"] == number)
        person.do("moves", action)

    # The cards 8, 22, 23 and 24 are left to start the rows.
    picks = [number for number in range(1, 22) if number != 8]
    for turn, number in enumerate(picks):
        send((ann, bob)[turn % 2], number)
    for turn, number in enumerate([10, 9, 12, 11, 7]):
        send((ann, bob)[turn % 2], number)
    page = tabs.open_as(table, ann)
    expect(prompt(page)).to_have_text("Waiting for Bob")
    page.evaluate(WATCH_THE_FIRST_ROW)
    send(bob, 21)
    expect(prompt(page)).to_have_text("Choose a card")
    assert page.evaluate("readings")[0] == "Row 1: 7, 8, 9, 10, 11, 12. 11 heads."


def test_a_draft_that_does_not_fit_a_phone_shows_that_it_scrolls(tabs, table):
    (ann,) = gather(table, "Ann", bots=["random"] * 9, options={"tactics": True, "draft": True})
    page = tabs.open_as(table, ann)
    expect(page.locator(".pool[data-more]")).to_be_visible()
    button(page, "Pick 1, ").press("End")
    expect(button(page, "Pick 104, ")).to_be_in_viewport()
    page.locator(".pool").evaluate("pool => pool.scrollTo(0, pool.scrollHeight)")
    expect(page.locator(".pool[data-more]")).to_have_count(0)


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


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *arguments):
        pass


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
