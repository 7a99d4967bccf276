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
    phone.expect_news("Play turns round")
    phone.expect_heading("Cy:")

    phone.tap("Undo")
    phone.expect_heading("Ann: Lay a roof!")
    phone.expect_roofs(Ann=4, Bob=5, Cy=4)
    phone.tap("Draw one")
    phone.expect_news("Bob draws a roof")
    phone.expect_roofs(Ann=3, Bob=6, Cy=4)

    phone.tap("2 walls", "No symbol", "1 wall", "No symbol", "2 walls", "Double")
    phone.expect_heading("Ann: Lay a second roof")
    expect(phone.button("Double")).to_be_disabled()
    expect(phone.page.get_by_text("If you hold only doubles, ask Bob for one.")).to_be_visible()
    phone.tap("Bob gave me a roof")
    phone.expect_news("Bob gave Ann a roof")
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


def test_a_player_leaves_and_a_collapse_without_a_tie_asks_for_no_symbols(tabs, table):
    phone = Phone.at(tabs, table).start("Rhino Hero")
    phone.tap("Leave", "Ann")
    phone.expect_news("Ann left the game")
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
    phone.expect_heading("Cy and Maximiliane win!")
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
