"""Rhino Hero on the companion, in a real browser."""

import pytest
from playwright.sync_api import expect

import hornref
from tests.table.companion.phone import Phone

pytestmark = pytest.mark.slow

LINES_OF_WORD = """({ firstChild: text }, word) => {
  const [range, start] = [new Range(), text.data.indexOf(word)];
  range.setStart(text, start);
  range.setEnd(text, start + word.length);
  return range.getClientRects().length;
}"""
LOCKS_ONLY_ON_A_TAP = """
window.locks = [];
if (window.WakeLock) WakeLock.prototype.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""


def test_a_game_with_a_double_a_gift_an_undo_and_a_tie_after_a_collapse(tabs, table):
    phone = Phone(tabs.open(table.url))
    phone.follow("Play with real cards")
    phone.start("Rhino Hero")
    phone.expect_heading("Ann: Build the walls!")
    expect(phone.button("1 wall")).to_have_count(0)

    phone.tap("2 walls", "Miss a turn")
    phone.expect_news("Bob misses a turn")
    phone.expect_heading("Cy: Build the walls!")
    phone.tap("1 wall", "Rhino")
    phone.expect_heading("Ann: Move the rhino")
    phone.tap("2 walls", "Turn round")
    phone.expect_news("Play now goes counterclockwise.")
    phone.expect_heading("Cy:")

    phone.tap("Undo")
    phone.expect_heading("Ann: Lay a roof!")
    phone.expect_roofs(Ann=4, Bob=5, Cy=4)
    phone.tap("Draw one")
    phone.expect_news("Bob has to draw a roof.")
    phone.expect_roofs(Ann=3, Bob=6, Cy=4)

    phone.tap("2 walls", "No symbol", "1 wall", "No symbol", "2 walls", "Double")
    phone.expect_heading("Ann: Lay a second roof")
    expect(phone.button("Double")).to_be_disabled()
    expect(phone.page.get_by_text("If you hold only doubles, ask Bob for one.")).to_be_visible()
    phone.tap("Bob gave me a roof")
    phone.expect_news("Bob gives Ann a roof.")
    phone.tap("No symbol", "2 walls", "No symbol")
    phone.expect_roofs(Ann=2, Bob=3, Cy=3)
    expect(phone.page.get_by_role("img", name="The tower: 7 floors")).to_be_visible()

    phone.tap("The tower fell", "Ann")
    phone.expect_heading("Bob: Count your symbols!")
    phone.tap("1")
    phone.expect_heading("Cy: Count your symbols!")
    phone.tap("3")
    phone.expect_heading("Cy wins!")
    phone.expect_places(
        ("1st", "Cy", "3 roofs, 3 symbols"),
        ("2nd", "Bob", "3 roofs, 1 symbol"),
        ("3rd", "Ann", "made it fall"),
    )

    record = phone.record()
    verdict = hornref.verify(record)
    assert (verdict["valid"], verdict["result"]["winners"]) == (True, ["Cy"])
    assert {"move_rhino", "report_gift", "collapse"} <= {a["type"] for a in record["actions"]}
    assert "reverse" not in [action.get("symbol") for action in record["actions"]]

    phone.tap("Play again")
    phone.expect_heading("Ann: Build the walls!")
    phone.expect_roofs(Ann=5, Bob=5, Cy=5)


def test_undo_says_what_it_took_back_and_repeats_no_old_news(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero")
    status = phone.page.get_by_role("main").get_by_role("status")
    phone.tap("2 walls", "Draw one", "1 wall", "Undo")
    for _ in range(2):
        phone.expect_news("Taken back: Bob puts up a wall for floor 2.")
        expect(status).not_to_contain_text("draw")
        phone.page.reload()
    phone.tap("Undo")
    phone.expect_news("Ann lays a roof (draw). Bob, put the roof that you drew back on the pile.")
    phone.tap("Double", "No second roof", "Undo")
    phone.expect_news("Taken back: No second roof")
    phone.tap("Draw one")
    expect(status).to_have_text("Bob has to draw a roof.")


def test_a_tap_asks_for_the_wake_lock_that_was_refused_after_a_reload(tabs, table):
    phone = Phone.at(tabs, table, script=LOCKS_ONLY_ON_A_TAP).start("Rhino Hero")
    phone.page.reload()
    phone.tap("2 walls", "No symbol")
    phone.expect_heading("Bob:")
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [False]
    phone.follow("Back")
    phone.expect_heading("Play with real cards")
    assert phone.page.evaluate("locks.map((lock) => lock.released)") == [True]


def test_a_player_leaves_and_a_collapse_without_a_tie_asks_for_no_symbols(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero")
    phone.tap("Leave", "Ann")
    phone.expect_news("Ann gives up.")
    phone.expect_heading("Bob: Build the walls!")
    phone.tap("The tower fell")
    expect(phone.button("Ann")).to_have_count(0)
    phone.tap("Bob")
    phone.expect_places(
        ("1st", "Cy", "5 roofs left"), ("2nd", "Bob", "made it fall"), ("3rd", "Ann", "left")
    )
    assert hornref.verify(phone.record())["valid"]

    phone.tap("Undo", "Undo")
    phone.expect_heading("Ann: Build the walls!")
    expect(phone.button("Undo")).to_be_disabled()


def test_a_player_leaves_in_a_double_and_long_names_share_the_win_in_one_piece(tabs, table):
    names = ["Ann", "Bob", "Cy", "Maximiliane"]
    phone = Phone.at(tabs, table).start("Rhino Hero", names)
    phone.tap("2 walls", "Double", "Leave", "Ann")
    phone.expect_heading("Bob: Build the walls!")
    phone.tap("The tower fell", "Bob", "2")
    phone.expect_heading("Maximiliane: Count your symbols!")
    phone.page.reload()
    phone.tap("2")
    phone.expect_heading("Cy and Maximiliane share the win!")
    assert phone.page.get_by_role("heading", level=1).evaluate(LINES_OF_WORD, names[-1]) == 1
    name = phone.page.get_by_role("list", name="Places").get_by_text(names[-1])
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert hornref.verify(phone.record())["valid"]


def test_a_last_roof_that_is_a_double_played_by_keyboard_alone(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero", ["Ann", "Bob"])
    keyboard = phone.page.keyboard

    def press(name):
        expect(phone.page.get_by_role("heading", level=1)).to_be_focused()
        button = phone.button(name)
        expect(button).to_be_visible()
        for _ in range(8):
            keyboard.press("Tab")
            if button.evaluate("button => button === document.activeElement"):
                keyboard.press("Enter")
                return expect(button).to_have_count(0)
        return pytest.fail(f"Tab does not reach {name}")

    # Ann goes on building while Bob misses his turns, and so has laid six roofs when he has three.
    for roof in [*["Miss a turn"] * 3, *["No symbol"] * 6, "Double"]:
        press("2 walls")
        press(roof)
    phone.expect_news("Ann has no roofs left!")
    phone.expect_heading("Ann: Ask Bob for a roof!")
    press("Bob gave me a roof")
    press("Rhino")
    phone.expect_heading("Ann wins!")
