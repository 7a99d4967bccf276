import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from hornref.club.evening import NextHeat
from hornref.club.output.slips import slips_page
from hornref.words.language import language_of
from tests.table.page.languages import check_language

pytestmark = pytest.mark.slow

TABLES = [[f"Player {table}.{seat}" for seat in range(5)] for table in range(5)]


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 700, "height": 900}) as context:
        yield context.new_page()


def test_names_stay_text_and_stay_in_their_cells(page):
    names = ["<script>alert(1)</script>", "</table>&amp;{heat}", "W" * 64, "Zoë"]
    page.set_content(slips_page(NextHeat(3, 1, [names[:2], names[2:]])))
    page.emulate_media(media="print")
    assert page.locator("h2").all_text_contents() == ["Table 1 Heat 3", "Table 2 Heat 3"]
    assert page.locator("tbody th").all_text_contents() == names
    assert page.locator("tbody th").evaluate_all(
        "a => a.every(c => c.scrollWidth <= c.clientWidth)"
    )


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_slips_of_five_tables_print_on_two_pages(page, paper):
    page.set_content(slips_page(NextHeat(1, 1, TABLES)))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_the_page_breaks_no_rule_of_accessibility(page):
    page.set_content(slips_page(NextHeat(1, 1, TABLES)))
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("code", ["de", "fr", "ja"])
@pytest.mark.parametrize("asks_for_places", [False, True])
def test_the_slips_are_wholly_in_their_language(page, code, asks_for_places):
    heat = NextHeat(2, 2, [["Ann", "Bob"]], asks_for_places)
    page.set_content(slips_page(heat, language_of(code)))
    check_language(page, code, "Ann", "Bob")
    assert page.locator("th").evaluate_all("a => a.every(c => c.scrollWidth <= c.clientWidth)")
