"""Opening a file of records from the front page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hornref.table.coach.records import MOST_BYTES
from tests.table.coach.recorded import (
    A_BAD_START,
    A_DEAR_ROW,
    A_SCORE_PAD,
    ILLEGAL,
    RHINO_HERO,
    careless_game,
)
from tests.table.page.languages import LOCALES, check_language, control, said
from tests.table.page.pages import button
from tests.table.page.reviews import cards_in, top_dialog

pytestmark = pytest.mark.slow

FROM_A_TOURNAMENT = Path(__file__).parents[2] / "compat/tournament/format-1/out/games.jsonl"


def open_file(page, content, code="en"):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    with page.expect_file_chooser() as chooser:
        control(page, code, "Open a record").click()
    chooser.value.set_files({"name": "games", "mimeType": "text/plain", "buffer": content})


def close(page):
    count = page.get_by_role("dialog").count()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(count - 1)


def tournament(games, last):
    """Its first line is damaged."""
    records = [*[careless_game(rounds=1)] * (games - 2), last]
    place = {"heat": 1, "table": 2, "deal": 3}
    lines = [
        json.dumps({**record, "meta": {"number": number, **place}}, ensure_ascii=False)
        for number, record in enumerate(records, 2)
    ]
    return "\r\n".join([lines[0][:99], *lines, ""])


def test_any_seat_of_an_unfinished_record_from_windows_can_be_reviewed(tabs, table):
    page = tabs.open(table.url)
    open_file(page, json.dumps(A_BAD_START, indent=2).encode("utf-16"))
    expect(top_dialog(page)).to_contain_text("This game was not played to its end.")
    button(page, "Ann").click()
    sheet = page.get_by_role("dialog", name="Review for Ann")
    expect(sheet).to_contain_text("Here, “you” means Ann.")
    expect(sheet).to_contain_text("you played the 6, but the 95 was better")
    close(page)
    button(page, "Bob").click()
    expect(top_dialog(page)).to_contain_text("You made no real mistake.")


def test_a_wrong_row_in_a_hosts_deal_is_shown_with_the_revealed_cards(tabs, table):
    page = tabs.open(table.url)
    open_file(page, A_DEAR_ROW)
    button(page, "Ann").click()
    expect(page.locator(".mistake")).to_have_count(1)
    assert cards_in(page, ".row[data-mark=played]") == [[55]]
    assert cards_in(page, ".row[data-mark=better]") == [[12]]
    assert cards_in(page, ".review-cards") == [
        [3, 83],
        A_DEAR_ROW["actions"][0]["hands"]["Ann"][1:],
    ]
    close(page)
    button(page, "Step through the game").click()
    expect(top_dialog(page).get_by_role("heading", name="Round 1, the deal")).to_be_visible()
    assert cards_in(page, ".row") == [[12], [33], [55], [80]]


def test_a_game_is_picked_from_a_tournament_that_is_too_large_to_send(tabs, table):
    file = tournament(4000, careless_game(["Zoë", "<b>"], rounds=1)).encode("utf-16")
    assert len(file) > MOST_BYTES
    page = tabs.open(table.url)
    open_file(page, file)
    games = top_dialog(page).locator("li button")
    expect(games).to_have_count(30)
    button(page, "Show more games").click()
    expect(games).to_have_count(60)
    games.first.click()
    expect(page.get_by_role("alert").last).to_contain_text("not JSON")
    close(page)
    page.get_by_role("searchbox").fill("777")
    expect(games).to_have_text(["Game 777Heat 1, table 2, deal 3Ann and Bob"])
    page.get_by_role("searchbox").fill("zoë")
    button(page, "Game 4000").click()
    button(page, "Step through the game").click()
    expect(top_dialog(page).locator(".who bdi")).to_have_text(["Zoë", "<b>"])


def test_a_tournament_of_the_first_release_opens_though_it_was_cut_off(tabs, table):
    page = tabs.open(table.url)
    open_file(page, FROM_A_TOURNAMENT.read_bytes())
    expect(button(page, "Game 2")).to_contain_text("This line is damaged.")
    button(page, "Game 1").click()
    expect(top_dialog(page)).to_contain_text("bob wins!")
    top_dialog(page).get_by_role("button", name="absent").click()
    expect(top_dialog(page)).to_contain_text("You made no moves of your own")


@pytest.mark.parametrize("code", ["de", "fr", "ja"])
def test_each_screen_and_each_fault_of_a_file_speaks_the_language(tabs, table, code):
    page = tabs.open(table.url, locale=LOCALES[code])
    for file, message in [
        (b"Ann;5\nBob;12\n", "This file is not JSON, or it is damaged."),
        ([1], "This is not a record of a game, or a part of it is missing or wrong."),
        (RHINO_HERO, "This is a record of Rhino Hero. Only 6 nimmt! games can be opened."),
        (A_SCORE_PAD, "This record holds no cards. A score pad keeps only the scores."),
        (ILLEGAL, "Move {number} in this record breaks the rules."),
        (b"x" * (MOST_BYTES + 1), "This record is too large to open."),
    ]:
        open_file(page, file, code)
        text = said(code, message, number=2)
        assert text != message
        expect(top_dialog(page).get_by_role("alert")).to_contain_text(text)
        check_language(page, code)
        close(page)

    open_file(page, tournament(40, A_DEAR_ROW).encode(), code)
    for opener in (
        control(page, code, "Show more games"),
        top_dialog(page).locator("li button").last,
        top_dialog(page).get_by_role("button", name="Ann"),
    ):
        opener.click()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        check_language(page, code, "Ann", "Bob")
    expect(page.locator(".mistake")).to_have_count(1)
