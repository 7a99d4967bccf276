"""A browser keeps the pages' files until an upgrade, and a page that cannot load says so."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hornref
from tests.table.page.languages import LOCALES, check_language, control, said
from tests.table.page.pages import button
from tests.table.people import open_table

pytestmark = pytest.mark.slow

NOTICE = "This page could not load"
FILES = """performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("/static/"))
  .map(({ transferSize }) => transferSize)"""
WATCH_EVERY_FRAME = """
window.wasNoticeSeen = false;
(function look() {
  wasNoticeSeen ||= document.getElementById("cannot-load")?.checkVisibility() ?? false;
  requestAnimationFrame(look);
})();
"""


def open_without(tabs, url, *files, **options):
    page = tabs.open("about:blank", **options)
    for file in files:
        page.route(f"**/static/*/{file}", lambda route: route.fulfill(status=429))
    page.goto(url)
    return page


def test_a_second_visit_fetches_no_file_and_an_upgrade_still_takes_effect(tabs, db, tmp_path):
    package = shutil.copytree(Path(hornref.__file__).parent, tmp_path / "release/hornref")
    release = {"PYTHONPATH": str(package.parent)}
    with open_table(db, env=release) as table:
        page = tabs.open(table.url)
        expect(button(page, "New game")).to_be_visible()
        assert sum(size > 0 for size in page.evaluate(FILES)) > 40
        page = page.context.new_page()
        page.goto(table.url)
        expect(button(page, "New game")).to_be_visible()
        assert set(page.evaluate(FILES)) == {0}
    with (package / "table/static/shared/dom.js").open("a") as deep_import:
        deep_import.write("window.isUpgraded = true;")
    with open_table(db, env=release, port=table.port):
        page.goto(table.url)
        assert page.evaluate("window.isUpgraded")


@pytest.mark.parametrize(
    ("path", "file", "code"),
    [
        ("/", "shared/dom.js", "en"),
        ("/", "home/home.css", "de"),
        ("/real-cards#pad", "companion/main.js", "fr"),
        ("/real-cards#pad", "shared/base.css", "ja"),
        ("/tournament", "tournament/create/create.js", "ja"),
        ("/tournament", "tournament/shared/tournament.css", "de"),
    ],
)
def test_a_page_that_lacks_a_file_says_so_and_reloads(tabs, table, path, file, code):
    page = open_without(tabs, table.url + path, file, locale=LOCALES[code])
    expect(page.get_by_role("heading")).to_have_text([said(code, NOTICE)])
    assert (said(code, NOTICE) == NOTICE) == (code == "en")
    check_language(page, code)
    page.unroute_all()
    control(page, code, "Reload", "link").click()
    expect(page.locator("main input:visible").first).to_be_visible()
    expect(page.get_by_text(said(code, NOTICE))).to_have_count(0)
    assert page.url == table.url + path


def test_a_page_that_gets_no_file_at_all_says_so_and_reloads(tabs, table):
    page = open_without(tabs, table.url, "**")
    expect(page.get_by_role("heading")).to_have_text([NOTICE])
    page.unroute_all()
    page.get_by_role("link", name="Reload").click()
    expect(button(page, "New game")).to_be_visible()


def test_a_browser_that_cannot_run_a_script_is_not_left_with_a_blank_page(browser, table):
    with browser.new_context() as context:
        page = context.new_page()
        too_new = {"body": "a syntax of the future", "content_type": "text/javascript"}
        page.route("**/shared/dom.js", lambda route: route.fulfill(**too_new))
        page.goto(table.url)
        expect(page.get_by_role("heading")).to_have_text([NOTICE])


def test_a_slow_load_never_shows_the_notice(tabs, table):
    page = tabs.open("about:blank", script=WATCH_EVERY_FRAME)
    for file in ("loading.js", "dom.js"):
        page.route(f"**/{file}", lambda route: (page.wait_for_timeout(400), route.continue_()))
    page.route("**/icon.svg", lambda route: route.abort())
    page.goto(table.url)
    expect(button(page, "New game")).to_be_visible()
    assert page.evaluate("wasNoticeSeen") is False
