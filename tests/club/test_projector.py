import pytest
from axe_playwright_python.sync_playwright import Axe

from hornref.club import evening
from hornref.club.options import Counting, Reading
from hornref.club.output.projector import projector_page
from hornref.club.report import Report
from tests.club.reading import as_file
from tests.club.writing import as_csv

pytestmark = pytest.mark.slow

FAULT = 'heat-5.csv, line 12: "Tom Oak" has the score "1O", which is not a whole number.'


def ranking_of(names, heats=5):
    """In the last heat, the first table is still playing."""
    rows = [["heat", "table", "player", "score"]]
    for heat in range(1, heats + 1):
        for at, name in enumerate(names):
            score = "" if heat == heats and at < 4 else (at * 37 + heat * 11) % 83
            rows.append([heat, 1 + at // 4, name, score])
    return evening.rank([as_file(as_csv(rows))], None, Reading(partial=True), Counting(), Report())


def players(count):
    return [f"Margarete Oak {number}" for number in range(count)]


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1920, "height": 1080}) as context:
        yield context.new_page()


@pytest.mark.parametrize(("count", "smallest"), [(8, 48), (40, 30), (60, 24)])
def test_everyone_fits_on_the_screen_in_large_type_even_above_a_fault(page, count, smallest):
    page.set_content(projector_page(ranking_of(players(count)), fault=FAULT))
    cells = page.locator("tbody th, tbody td").evaluate_all(
        """all => all.map(c => [c.getBoundingClientRect().right, c.getBoundingClientRect().bottom,
        c.scrollWidth - c.clientWidth, parseFloat(getComputedStyle(c).fontSize)])"""
    )
    rights, bottoms, overflows, sizes = zip(*cells, strict=True)
    assert len(cells) == count * 8
    assert (max(rights) <= 1920, max(overflows)) == (True, 0)
    assert max(bottoms) <= page.get_by_role("alert").bounding_box()["y"]
    assert min(sizes) >= smallest
    assert page.locator("header p").inner_text() == "Still playing: table 1 of heat 5"


def test_more_than_60_take_turns(page):
    page.clock.install(time=0)
    page.set_content(projector_page(ranking_of(players(72))))
    first = page.locator("tbody th:visible").all_text_contents()
    page.clock.run_for(12_500)
    second = page.locator("tbody th:visible").all_text_contents()
    assert sorted(first + second) == sorted(players(72))


def test_names_stay_text_and_the_page_is_accessible(page):
    names = ["<script>alert(1)</script>", "</table>&amp;{{ 7*7 }}", "W" * 64, "שרה"]
    page.set_content(projector_page(ranking_of(names), fault="<b>bold</b>"))
    assert sorted(page.locator("tbody th").all_text_contents()) == sorted(names)
    assert page.get_by_role("alert").inner_text().endswith("<b>bold</b>")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_a_live_page_reloads_itself_from_its_file(page, tmp_path):
    file = tmp_path / "standings.html"
    file.write_text(projector_page(None, fault=FAULT, is_live=True), encoding="utf-8")
    page.goto(file.as_uri())
    file.write_text(projector_page(ranking_of(players(4)), is_live=True), encoding="utf-8")
    page.get_by_text("Margarete Oak 3").wait_for()
