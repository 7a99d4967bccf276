"""The board and its dialogs in each language, on a narrow phone."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.languages import LOCALES, check_language, control, said
from tests.table.page.pages import prompt
from tests.table.people import gather, stand_in_for, until_a_row_is_due

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("code", ["de", "fr", "ja"])]

LONG_NAMES = [f"Maximiliane von Hohenzollern-Sigmaring {n}" for n in range(10)]
WATCH_THE_PROMPT = """() => {
  window.looks = [];
  const [line, middle] = [".prompt", ".middle"].map((part) => document.querySelector(part));
  const look = () => {
    const [words, room] = [line.firstChild, line.parentNode].map((e) => e.getBoundingClientRect());
    const fits = words.top >= room.top - 1 && words.bottom <= room.bottom + 1;
    looks.push({ text: line.textContent, fits, rows: [middle.offsetTop, middle.offsetHeight] });
  };
  look();
  new MutationObserver(look).observe(line, { childList: true, subtree: true });
}"""


def check_dialog(page, code, opener, *names):
    control(page, code, opener).press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    check_language(page, code, *names)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_no_sentence_of_a_turn_is_cut_or_moves_the_rows(tabs, table, code):
    chooser, other, *_ = until_a_row_is_due(table, LONG_NAMES, clock=600)
    page = tabs.open_as(table, other, {"width": 360, "height": 560}, locale=LOCALES[code])
    expect(page.get_by_role("timer")).to_be_visible()
    check_language(page, code, *LONG_NAMES)
    page.evaluate(WATCH_THE_PROMPT)
    chooser.move()
    expect(prompt(page)).to_have_text(said(code, "Choose a card"))
    looks = page.evaluate("looks")
    assert len(looks) > len(LONG_NAMES)
    assert [look["text"] for look in looks if not look["fits"]] == []
    assert len({tuple(look["rows"]) for look in looks}) == 1
    check_language(page, code, *LONG_NAMES)


def test_a_draft_with_a_hint_a_row_choice_and_the_dialogs(tabs, table, code):
    options = {"tactics": True, "draft": True, "rounds": 2, "max_score": 30}
    (ann,) = gather(table, "Ann", bots=["random"], options=options, clock=7200)
    page, names = tabs.open_as(table, ann, locale=LOCALES[code]), ann.names()

    def check_with_a_hint(expected, **values):
        page.reload()
        expect(prompt(page)).to_have_text(said(code, expected, **values))
        check_language(page, code, *names)
        control(page, code, "Hint").press("Enter")
        expect(control(page, code, "Why?")).to_be_visible()
        check_language(page, code, *names)
        check_dialog(page, code, "Why?", *names)

    def move():
        wait_until(lambda: "Ann" in ann.view()["awaiting"], "her move")
        ann.move()

    check_with_a_hint("Pick a card for your hand")
    for _ in range(10):
        move()
    check_with_a_hint("Choose a card")
    # Her first pick was the 1, which fits no row.
    move()
    check_with_a_hint("Take a row for your {card}", card=1)
    for opener in ("All hands", "Scores", "Rules"):
        check_dialog(page, code, opener, *names)


def test_what_was_played_for_someone(tabs, impatient, code):
    ann, bob = gather(impatient, "Ann", "Bob", options={"both_ends": True})
    stand_in_for(bob, "Ann")
    wait_until(lambda: ann.snapshot()["missed"], "the bot's move")
    page = tabs.open_as(impatient, ann, locale=LOCALES[code])
    expect(control(page, code, "Details")).to_be_visible()
    check_language(page, code, "Ann", "Bob")
    for opener in ("Details", "Rules"):
        check_dialog(page, code, opener, "Ann", "Bob")
