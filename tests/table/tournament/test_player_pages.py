"""A player's phone, from the QR code to the podium."""

import pytest
from playwright.sync_api import expect

import hornref
from tests.support.programs import wait_until
from tests.table.page.pages import button
from tests.table.page.test_notifications import HIDEABLE, KEEP_SHOWN, expect_notification
from tests.table.tournament.hall import NAMES, Organiser, where
from tests.table.tournament.phones import figures, heading, number_for, scan, tap, type_scores

pytestmark = pytest.mark.slow

THREE = NAMES[:3]
SCORES = {"Ann": 3, "Bob": 12, "Cy": 30}


def seated(table, names=THREE, **setup):
    desk = Organiser(table, names, **setup)
    phones = desk.phones(names)
    desk.begin_heat()
    return desk, *phones.values()


def test_a_name_is_found_among_500_and_a_wrong_one_is_given_back(tabs, table):
    desk = Organiser(table, ["Zoë", "Zora", *(f"Player {number}" for number in range(498))])
    page = scan(tabs, desk)
    expect(page.get_by_text("460 more")).to_be_visible()
    page.get_by_label("Your name").fill("zo")
    page.keyboard.press("Enter")
    tap(page, "Zora")
    expect(heading(page, "You are in!")).to_be_visible()
    tap(page, "That is not me")
    page.get_by_label("Your name").fill("zoe")
    tap(page, "Zoë")
    expect(page.get_by_role("definition").first).to_have_text("Zoë")
    players = desk.sees()["players"]
    assert [player["name"] for player in players if player["has_phone"]] == ["Zoë"]
    assert len(players) == 500, "Enter in a search enters nobody"


def test_a_lost_phone_is_let_back_in_by_its_code(tabs, table):
    desk = Organiser(table)
    old = scan(tabs, desk)
    old.get_by_label("Your name").fill("Ann")
    tap(old, "Join")
    expect(heading(old, "You are in!")).to_be_visible()
    new = scan(tabs, desk)
    new.get_by_label("Your name").fill("an")
    button(new, "on another phone").click()
    code = new.locator(".knock-code").inner_text()
    desk.tell("door", name="Ann", code=code, let_in=True)
    expect(heading(new, "You are in!")).to_be_visible()
    expect(old.get_by_text("The desk has given your name to another phone.")).to_be_visible()
    desk.tell("delete")
    expect(heading(new, "No tournament here")).to_be_visible()


def test_a_doubt_is_queried_and_a_dispute_is_settled_at_the_table(tabs, table):
    desk, ann, bob, _ = seated(table)
    first, second = scan(tabs, desk, ann), scan(tabs, desk, bob)
    tap(first, "Report the result")
    type_scores(first, {"Ann": 3, "Bob": 21})
    tap(first, "Send the report")
    expect(first.get_by_role("alert")).to_contain_text("Type the heads for Cy")
    type_scores(first, {"Cy": 3000})
    tap(first, "Send the report")
    tap(first, "Correct it")
    assert ann.table()["status"] == "open"
    type_scores(first, {"Cy": 30})
    tap(first, "Send the report")
    expect(first.get_by_text("a tablemate has to confirm")).to_be_visible()

    tap(second, "That is wrong")
    type_scores(second, {"Bob": 12})
    tap(second, "Send the report")
    marked = first.get_by_role("listitem").filter(has_text="The reports differ here.")
    expect(marked).to_contain_text(["Bob21", "Bob12"])
    tap(first, "This is right")
    expect(heading(second, "Wait for the next heat.")).to_be_visible()
    assert figures(ann.table()["lines"]) == SCORES


def test_what_is_typed_outlasts_updates_and_any_name_can_forfeit(tabs, table):
    desk, proto, other, _ = seated(table, ["__proto__", "{player}", "<b>"])
    page = scan(tabs, desk, proto)
    tap(page, "Report the result")
    type_scores(page, {"__proto__": 4, "{player}": 1})
    other.report({"__proto__": 4, "{player}": 17, "<b>": 17}, forfeits=["<b>"])
    expect(page.get_by_text("has reported this result")).to_be_attached()
    page.keyboard.type("7")
    page.keyboard.press("Escape")
    tap(page, "That is wrong")
    expect(number_for(page, "{player}")).to_have_value("17")
    page.get_by_label("<b> forfeits").check()
    tap(page, "Send the report")
    expect(page.get_by_text("Confirmed")).to_be_visible()
    expect(page.get_by_role("listitem").last).to_contain_text("<b> Forfeit")


def test_confirm_sends_the_result_that_was_on_the_screen(tabs, table):
    desk, ann, bob, _ = seated(table)
    bob.report(SCORES)
    page = scan(tabs, desk, ann)

    def change_it_meanwhile(route):
        bob.report(SCORES | {"Ann": 33})
        expect(page.get_by_role("listitem").last).to_contain_text("33")
        route.continue_()

    page.route("**/check", change_it_meanwhile)
    tap(page, "Confirm")
    expect(page.get_by_text("Disputed")).to_be_visible()
    assert figures(ann.table()["reports"][-1]["lines"]) == SCORES


def test_a_latecomer_follows_the_evening_to_the_podium(tabs, table):
    desk, *_ = seated(table)
    (first,) = desk.heat()["tables"]
    page = scan(tabs, desk, desk.phone("Dee"))
    expect(heading(page, "You have no seat in this heat.")).to_be_visible()
    desk.tell("move", heat=1, player="Dee", table=1)
    expect(page.get_by_role("listitem")).to_have_text([*first["players"], "Dee"])
    desk.begin_heat(partial=True)
    expect(heading(page, "table 1")).to_have_text(["Heat 2, table 1", "Heat 1, table 1"])
    desk.settle()
    desk.tell("cancel-table", **where(first))
    expect(page.locator(".chip")).to_have_text(["Confirmed", "Cancelled"])
    expect(page.get_by_role("definition")).to_have_text(["Dee", "4 / 4", "0"])
    desk.tell("withdraw", player="Dee", unseat=False)
    expect(heading(page, "You have dropped out.")).to_be_visible()
    desk.tell("enter", player="Dee")
    desk.begin_heat(top=2)
    expect(heading(page, "You have missed the cut.")).to_be_visible()

    desk.settle()
    desk.tell("finish")
    expect(page.get_by_label("Podium").locator("bdi")).to_have_text(THREE)
    link = page.get_by_role("link", name="Download record").get_attribute("href")
    assert hornref.verify_tournament(page.request.get(table.url + link).json())["valid"]
    tap(page, "Standings")
    expect(page.get_by_role("rowheader")).to_have_text(NAMES[:4])
    expect(page.locator(".standings .stage + tr th").last).to_have_text("Cy")


def test_a_hidden_tab_tells_of_a_seat_and_of_a_report(tabs, table):
    desk = Organiser(table, THREE, title="Cup")
    script = HIDEABLE + KEEP_SHOWN
    page = scan(tabs, desk, desk.phone("Ann"), script=script, permissions=["notifications"])
    expect(page).to_have_title("Cup")
    page.evaluate("isHidden = true")
    desk.begin_heat()
    expect_notification(page, "Heat 1, table 1")
    expect(page).to_have_title("● Heat 1, table 1 · Cup")
    desk.phone("Bob").report(SCORES)
    expect_notification(page, "Please confirm your table's result.")
    page.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title("Cup")


def test_a_push_leads_to_the_players_page_and_not_to_the_desk(tabs, table):
    desk = Organiser(table)
    page = scan(tabs, desk, desk.phone("Ann"), permissions=["notifications"])
    (worker,) = wait_until(lambda: page.evaluate("1") and page.context.service_workers, "a worker")
    tap_on_it = """async (path) => {
      let url;
      registration.showNotification = async (title, { data }) => ({ url } = data);
      await show({ game: "tag", path, title: "Cup", text: "Heat 1" });
      const tab = (url) => ({ url, focus: () => url });
      clients.matchAll = async () => [tab(`${url}/desk`), tab(url)];
      return bringForward(url);
    }"""
    assert worker.evaluate(tap_on_it, f"/t/{desk.tournament}") == page.url
