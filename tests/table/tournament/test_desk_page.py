"""The organisers' desk in a real browser, on a phone unless a test says otherwise."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.languages import LOCALES, check_language, control, said
from tests.table.page.pages import DESKTOP
from tests.table.tournament.desks import button, dialog, heads, open_desk, open_table, press, tile
from tests.table.tournament.hall import NAMES, Organiser, scores_at, where

pytestmark = pytest.mark.slow


def scores_in(table):
    return {line["player"]: line["score"] for line in table["lines"]}


def seating(organiser):
    return [table["players"] for table in organiser.heat()["tables"]]


def test_a_preview_is_changed_by_tapping_and_then_started(table, tabs):
    organiser = Organiser(table)
    page = open_desk(tabs, organiser)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(page.get_by_label("Link for the players")).to_have_value(
        f"{table.url}/t/{organiser.tournament}"
    )
    press(page.get_by_role("complementary"), "Add names")
    page.get_by_label("Names, one on each line").fill("\n".join([*NAMES[:6], "__proto__", "<b>"]))
    press(page, "Add", "Seat heat 1", "Show the preview")
    expect(page.get_by_text("All 8 players have a seat.")).to_be_visible()

    first, second = seating(organiser)
    button(page, first[0]).click()
    button(page, second[0]).click()
    expect(page.locator(".tile").first).to_contain_text(second[0])
    button(page, first[1]).click()
    button(page, "Free seat at table 2").click()
    press(page.locator(".tile").first, "Real cards")
    expect(button(page, "Online")).to_be_visible()
    button(page, "Start heat 1").click()

    expect(page.get_by_text("Waiting for the results of 2 tables.")).to_be_visible()
    assert [(set(each["players"]), each["online"]) for each in organiser.heat()["tables"]] == [
        ({second[0], *first[2:]}, True),
        ({*first[:2], *second[1:]}, False),
    ]
    expect(page.locator(".tile").first).to_contain_text("Not begun")


def test_each_of_the_six_troubles_takes_a_tap_or_two(table, tabs):
    organiser = Organiser(table, NAMES)
    lone, disputed, slow = organiser.begin_heat()
    page = open_desk(tabs, organiser)

    organiser.phone("Zoe")
    press(page, "Seat Zoe")
    dialog(page).get_by_role("button", name="Table 3").press("Enter")
    expect(tile(page, slow)).to_contain_text("Zoe")

    organiser.phone(lone["players"][0]).report(scores_at(lone))
    button(tile(page, lone), "Confirm").click()
    assert scores_in(organiser.wait_for_status(lone, "confirmed")) == scores_at(lone)

    one, other = organiser.phones(disputed["players"][:2]).values()
    right = scores_at(disputed) | {one.name: 30}
    one.report(scores_at(disputed))
    other.report(right)
    press(page, "Dispute at table 2")
    press(dialog(page).locator("section", has_text=f"Reported by {other.name}"), "Take this")
    assert scores_in(organiser.wait_for_status(disputed, "confirmed")) == right
    expect(tile(page, slow).get_by_text("slow")).to_be_visible()

    leaver = slow["players"][0]
    press(page, "Players", f"Drop out: {leaver}", "Leave the table now")
    expect(button(page, f"Drop out: {leaver}")).to_be_hidden()
    assert leaver not in seating(organiser)[2]
    press(page, f"Drop out: {one.name}", f"Come back: {one.name}")
    expect(button(page, f"Drop out: {one.name}")).to_be_visible()

    press(page, "Go on without waiting", "Show the preview", "Start heat 2")
    expect(tile(page, {"heat": 2, "table": 1})).to_be_visible()
    expect(tile(page, slow)).to_contain_text("Playing")

    organiser.begin_heat(partial=True)
    press(page, "Heat 1")
    open_table(page, lone)
    heads(page, lone["players"][1]).fill("41")
    page.get_by_label("Note for the log").fill("Misread <b>14</b>")
    press(page, "Save the correction")
    expect(tile(page, lone)).to_contain_text(f"{lone['players'][1]}41")
    press(page, "Log")
    expect(page.get_by_role("listitem").first).to_contain_text("Misread <b>14</b>")


def test_news_wipes_nothing_that_is_being_typed_and_moves_no_control(table, tabs):
    organiser = Organiser(table, NAMES)
    first, second, third = organiser.begin_heat()
    page = open_desk(tabs, organiser)
    place = tile(page, third).bounding_box()
    open_table(page, second)
    field = heads(page, second["players"][0])
    field.fill("1")
    field_place = field.bounding_box()

    organiser.settle(first)
    organiser.phone("Zoe")
    organiser.tell("move", heat=1, player="Zoe", swap_with=second["players"][3])
    expect(heads(page, "Zoe")).to_be_visible()
    now = organiser.heat()["tables"][1]
    organiser.phone(now["players"][1]).report(scores_at(now))
    expect(page.get_by_text("This table has changed while you were typing.")).to_be_visible()

    page.keyboard.type("7")
    expect(field).to_have_value("17")
    assert field.bounding_box() == field_place
    assert tile(page, third).bounding_box() == place


def test_a_final_is_not_forgotten_when_its_preview_is_voided(table, tabs):
    organiser = Organiser(table, NAMES)
    tables = organiser.begin_heat()
    organiser.settle()
    page = open_desk(tabs, organiser, DESKTOP)
    press(page, "Next heat")
    page.get_by_label("Final", exact=True).check()
    page.get_by_label("Table size").select_option("3")
    press(page, "Show the preview")
    expect(page.get_by_text("Only 3 of 12 players have a seat.")).to_be_visible()

    organiser.phone("Zoe")
    expect(page.get_by_text(organiser.sees()["dropped_draft"])).to_be_visible()
    page.reload()
    press(page, "Next heat", "Show the preview")
    winners = sorted(min(each["players"]) for each in tables)
    expect(page.locator(".tile bdi")).to_have_count(3)
    assert sorted(page.locator(".tile bdi").all_inner_texts()) == winners

    press(page, "Start the final", "Enter the result")
    for name, score in zip(winners, (20, 7, 31), strict=True):
        heads(page, name).fill(str(score))
    press(page, "Save the result")
    expect(page.locator(".next-step .primary")).to_have_text("Finish")
    press(page, "Finish")
    expect(page.get_by_text(f"{winners[1]} wins!")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").press("Enter")
    assert json.loads(download.value.path().read_text())["actions"][-1] == {"type": "finish"}

    press(page, "Standings")
    expect(page.locator(".standings .stage")).to_have_text(["Final", "Stage 1"])
    expect(page.get_by_role("row", name=winners[1]).get_by_role("cell").last).to_have_text("0.36")
    press(page, "Play on")
    press(dialog(page), "Play on")
    expect(page.locator(".next-step .primary")).to_have_text("Finish")


def test_the_choices_for_a_heat_say_what_would_go_wrong(table, tabs):
    organiser = Organiser(table, NAMES[:9], table_size=3)
    organiser.begin_heat()
    organiser.settle()
    page = open_desk(tabs, organiser)
    press(page, "Next heat")
    page.get_by_label("Table size").select_option("2")
    expect(page.get_by_text("9 players cannot all sit in pairs.")).to_be_visible()
    page.get_by_label("Cut", exact=True).check()
    page.get_by_label("Players who go on").fill("10")
    press(page, "Show the preview")
    expect(page.get_by_text("Only 9 players are still in.")).to_be_visible()

    page.get_by_label("Players who go on").fill("4")
    organiser.tell("seat", top=2)
    expect(page.get_by_text("Read the warning about this cut first.")).to_be_attached()
    press(page, "Show the preview")
    expect(page.get_by_text("Another organiser is working on a preview.")).to_be_visible()
    assert len(seating(organiser)) == 1


def test_a_forfeit_is_overruled_and_whatever_destroys_asks_first(table, tabs):
    organiser = Organiser(table, NAMES[:8])
    first, second = organiser.begin_heat()
    quitter = min(first["players"])
    result = {"scores": scores_at(first), "forfeits": [quitter]}
    organiser.tell("result", **where(first), result=result)
    page = open_desk(tabs, organiser)
    open_table(page, first)
    page.get_by_label(f"{quitter} forfeits").uncheck()
    press(page, "Save the correction")
    expect(tile(page, first).get_by_role("listitem").first).to_have_text(f"{quitter}3")

    for each, label, status in (
        (first, "Reopen", "Playing"),
        (second, "Cancel table", "Cancelled"),
    ):
        open_table(page, each)
        before = organiser.heat()
        press(page, label, "Back")
        assert organiser.heat() == before
        expect(page.get_by_role("dialog")).to_have_count(1)
        press(page, label)
        press(dialog(page), label)
        expect(tile(page, each)).to_contain_text(status)
        expect(page.get_by_role("dialog")).to_have_count(0)

    press(page, "Cancel heat")
    press(dialog(page), "Cancel heat")
    expect(button(page, "Seat heat 1")).to_be_visible()
    press(page, "Files", "Delete the tournament")
    assert organiser.fetch("desk").status_code == 200
    press(dialog(page), "Delete the tournament")
    wait_until(lambda: organiser.fetch("desk").status_code == 404, "the tournament to go")


def test_a_private_link_opens_the_desk_until_it_is_revoked(table, tabs):
    organiser = Organiser(table, NAMES)
    page = open_desk(tabs, organiser, DESKTOP)
    press(page, "Make a private link")
    link = page.get_by_label("Private link", exact=True).input_value()
    press(page, "Close")
    other = tabs.open(link)
    expect(button(other, "Seat heat 1")).to_be_visible()
    assert other.url == link.partition("#")[0] != link

    organiser.phone("Ann")
    new_phone = organiser.phone("Ann")
    expect(other.get_by_text(new_phone.sees()["knock"]["code"], exact=True)).to_be_in_viewport()
    press(other, "Let them in")
    wait_until(lambda: new_phone.sees()["you"] == "Ann", "the phone to be let in")
    expect(button(page, "Let them in")).to_be_hidden()

    press(other, "Files")
    press(page, "Revoke")
    press(dialog(page), "Revoke")
    expect(other.get_by_role("heading", name="For organisers only")).to_be_visible()
    expect(other.get_by_role("dialog")).to_have_count(0)
    other.goto(link)
    expect(other.get_by_role("dialog", name="That link did not work")).to_be_visible()


def test_an_online_table_shows_its_round_and_whom_a_bot_plays_for(impatient, tabs):
    organiser = Organiser(impatient, NAMES[:2], online=True)
    (game,) = organiser.begin_heat()
    page = open_desk(tabs, organiser)
    ann = organiser.phone("Ann")
    ann.play()
    ann.move()
    absent = tile(page, game).get_by_role("listitem").filter(has_text="Bob")
    expect(absent).to_contain_text("Played by a bot.")
    expect(tile(page, game)).to_contain_text("Round 1")


def test_slips_are_printed_for_the_tables_with_real_cards(table, tabs):
    organiser = Organiser(table, NAMES)
    organiser.tell("seat")
    organiser.tell("switch", heat=1, table=2, online=True)
    page = open_desk(tabs, organiser, script="window.print = () => { window.hasPrinted = true }")
    press(page, "Print slips")
    assert page.evaluate("window.hasPrinted")
    expect(page.locator(".slips")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator("main")).to_be_hidden()
    first, _, third = seating(organiser)
    expect(page.get_by_role("heading")).to_have_text(["Table 1Heat 1", "Table 3Heat 1"])
    expect(page.locator(".slips tbody th")).to_have_text([*first, *third])


def test_one_of_500_players_is_found_by_a_search(table, tabs):
    organiser = Organiser(table, ["Élodie", *(f"Player {number}" for number in range(499))])
    (hers,) = (each for each in organiser.begin_heat() if "Élodie" in each["players"])
    page = open_desk(tabs, organiser)
    expect(page.locator(".tile")).to_have_count(125)
    page.get_by_label("Find a player or a table").fill("elod")
    organiser.settle(hers)
    expect(page.locator(".tile")).to_have_text([re.compile("Confirmed.*Élodie")])
    expect(page.get_by_label("Find a player or a table")).to_be_focused()


def test_a_rehearsal_says_what_to_try(table, tabs):
    page = open_desk(tabs, Organiser(table, rehearse=True))
    expect(page.locator(".guide")).to_contain_text("then seat heat 1")
    press(page, "Seat heat 1", "Show the preview", "Start heat 1")
    expect(page.locator(".guide")).to_contain_text("Two reports differ.")


@pytest.mark.parametrize("code", ["de", "fr", "ja"])
def test_the_desk_speaks_each_language_and_fits_a_phone(table, tabs, code):
    names = [*NAMES[:11], "W" * 40]
    organiser = Organiser(table, names)
    done, disputed, reported = organiser.begin_heat()
    organiser.tell("result", **where(done), result={"scores": dict.fromkeys(done["players"], 0)})
    for extra, name in enumerate([*disputed["players"][:2], reported["players"][0]]):
        phone = organiser.phone(name)
        phone.report(scores_at(phone.table()) | {name: 30 + extra})
    organiser.phone(disputed["players"][0])
    page = open_desk(tabs, organiser, locale=LOCALES[code])

    def look_at(message, **values):
        control(page, code, message, **values).first.press("Enter")
        check_language(page, code, *names)

    def look_into(message, **values):
        look_at(message, **values)
        dialog(page).press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)

    for tab in ("Invite", "Players", "Standings", "Log", "Tables"):
        look_at(tab)
    for each in (done, disputed, reported):
        look_into("Heat {heat}, table {table}", **where(each))
    look_into("Files")
    look_at("Go on without waiting")
    control(page, code, "Show the preview").press("Enter")
    expect(control(page, code, "Start heat {heat}", heat=2)).to_be_visible()
    check_language(page, code, *names)
    button(page, "Ann").press("Enter")
    expect(page.get_by_text(said(code, "Take off the table"))).to_be_visible()
    check_language(page, code, *names)
