from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hornref.club import evening
from hornref.club.options import Counting, Reading
from hornref.club.output import projector
from hornref.club.output.projector import projector_page, stamped
from hornref.club.report import Report
from tests.club.reading import as_file
from tests.club.writing import as_csv
from tests.support.programs import DEADLINE, run_hornref
from tests.table.page.languages import check_language

pytestmark = pytest.mark.slow

PATIENCE = DEADLINE * 1000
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
    viewport = {"width": 1920, "height": 1080}
    with browser.new_context(viewport=viewport, locale="en-GB", timezone_id="UTC") as context:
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


def set_the_watchers_clock(monkeypatch, seconds):
    monkeypatch.setattr(projector, "time", SimpleNamespace(time=lambda: seconds))


def test_a_live_page_says_since_when_it_is_not_updated_until_it_is_stamped_again(
    page, tmp_path, monkeypatch
):
    file, evening_time = tmp_path / "standings.html", 20 * 3600
    set_the_watchers_clock(monkeypatch, evening_time)
    written = projector_page(ranking_of(players(4)), is_live=True)
    file.write_text(written, encoding="utf-8")
    page.clock.set_fixed_time(evening_time + 29)
    page.goto(file.as_uri())
    expect(page.locator("time")).to_have_text("1 Jan 1970, 20:00", timeout=PATIENCE)
    expect(page.get_by_role("alert")).to_have_count(0, timeout=PATIENCE)
    page.clock.set_fixed_time(evening_time + 31)
    said = "No longer updated. Last update: 1 Jan 1970, 20:00."
    expect(page.get_by_role("alert")).to_have_text(said, timeout=PATIENCE)
    set_the_watchers_clock(monkeypatch, evening_time + 60)
    file.write_text(stamped(written), encoding="utf-8")
    expect(page.locator("time")).to_have_text("1 Jan 1970, 20:01", timeout=PATIENCE)
    expect(page.get_by_role("alert")).to_have_count(0, timeout=PATIENCE)


def test_a_page_that_was_never_live_does_not_go_stale(page):
    names = [*players(3), '<time data-stamp="1">']
    page.clock.install()
    page.set_content(projector_page(ranking_of(names)))
    page.clock.fast_forward("24:00:00")
    assert "No longer" not in page.content()
    assert sorted(page.locator("tbody th").all_text_contents()) == sorted(names)


def rows_on(page):
    rows = "all => all.map(row => [...row.cells].map(cell => cell.textContent).join('|'))"
    return page.locator("tbody tr").evaluate_all(rows)


@pytest.mark.parametrize(
    ("scores", "top"),
    [
        (("", ""), ["|A|1|…|", "|B|2|…|", "|C|3|…|", "|D|4|…|"]),
        ((9, 5), ["1|D|4|5|1.00", "|B|2|…|", "|C|3|…|", "4|A|1|9|0.00"]),
    ],
)
def test_whoever_is_still_playing_a_semi_final_stands_above_the_cut(page, scores, top):
    rows = [["stage", "heat", "table", "player", "score"]]
    rows += [[1, 1, 1, name, score] for score, name in enumerate("ABCDE", 1)]
    rows += [[2, 2, 1, name, score] for name, score in zip("AD", scores, strict=True)]
    rows += [[2, 2, 2, name, ""] for name in "BC"]
    sheets = [as_file(as_csv(rows))]
    page.set_content(
        projector_page(evening.rank(sheets, None, Reading(partial=True), Counting(), Report()))
    )
    assert rows_on(page) == [*top, "5|E|5||0.00"]
    assert page.locator(".cut th").all_text_contents() == ["E"]


@pytest.mark.parametrize(
    ("name", "count", "heats", "screens"),
    [
        ("Margarete Oak", 60, 8, 1),
        ("Alexandra Schneider-Meyer", 24, 8, 1),
        ("Alexandra Schneider-Meyer", 40, 6, 1),
        ("Alexandra Schneider-Meyer", 60, 6, 1),
        ("ALEXANDRA SCHNEIDER-MEYER", 60, 6, 1),
        ("Alexandra Maria Schneider-Meyer von Hohenstein", 60, 8, 2),
        ("W" * 61, 60, 8, 2),
        ("山" * 12, 60, 7, 1),
    ],
)
def test_long_names_cost_heats_or_screens_and_are_never_cut(page, name, count, heats, screens):
    page.clock.set_fixed_time(0)
    page.set_content(projector_page(ranking_of([f"{name} {at}" for at in range(count)], heats=8)))
    assert page.locator("section").count() == screens
    for screen in range(screens):
        page.clock.set_fixed_time(12 * screen)
        section = page.locator("section").nth(screen)
        expect(section).to_be_visible(timeout=PATIENCE)
        cells = section.locator("tbody th").evaluate_all(
            """all => all.map(c => [c.scrollWidth - c.clientWidth, c.getBoundingClientRect().bottom,
            parseFloat(getComputedStyle(c).fontSize)])"""
        )
        overflows, bottoms, sizes = zip(*cells, strict=True)
        assert (max(overflows), max(bottoms) <= 1080, min(sizes) >= 24) == (0, True, True)
    first = page.locator("table").first
    assert first.locator("th.heat").all_text_contents() == [f"H{n}" for n in range(1, 9)][-heats:]
    assert first.locator("tbody tr").first.locator(".heat").count() == heats


def test_a_log_of_games_shows_recorded_scores_and_needs_no_table_labels(page):
    rows = [["heat", "table", "player", "score"]]
    rows += [[20260301, 1, "A", 3], [20260301, 1, "B", 7]]
    rows += [["2026-03-08", 1, "A", ""], ["2026-03-08", 1, "B", ""]]
    ranking = evening.rank(
        [as_file(as_csv(rows))], None, Reading(partial=True), Counting(), Report()
    )
    played, playing = ranking.sheet.tables
    played.label = playing.label = ""
    played.result = {
        "ranking": [{"player": "A", "rank": 1, "score": 0}, {"player": "B", "rank": 2, "score": 17}]
    }
    page.set_content(projector_page(ranking))
    assert rows_on(page) == ["1|A|0|…|1", "2|B|17|…|0"]
    assert page.locator("th.heat").all_text_contents() == ["H1", "H2"]
    assert page.locator("header p").inner_text() == f"Still playing: heat {playing.heat.label}"


@pytest.mark.parametrize(
    ("language", "playing", "points"),
    [
        ("de-AT", "Es spielen noch: Tisch 2 in Durchgang 2", "0,50"),
        ("fr", "Encore en jeu\u00a0: table 2 de la ronde 2", "0,50"),
        ("ja", "対戦中：2回戦のテーブル2", "0.50"),  # noqa: RUF001
    ],
)
def test_the_command_writes_the_page_in_its_language(page, tmp_path, language, playing, points):
    rows = [["heat", "table", "player", "score"]]
    rows += [[1, 1, name, score] for score, name in enumerate("ABCDE", 1)]
    rows += [[2, 2, name, ""] for name in "AB"]
    scores, html = tmp_path / "scores.csv", tmp_path / "page.html"
    scores.write_bytes(as_file(as_csv(rows)).content)
    ran = run_hornref("standings", scores, "--partial", "--html", html, "--language", language)
    assert ran.returncode == 0, ran.stderr
    page.goto(html.as_uri())
    check_language(page, language[:2])
    assert page.locator("header p").text_content() == playing
    assert points in page.locator(".figure").all_text_contents()
