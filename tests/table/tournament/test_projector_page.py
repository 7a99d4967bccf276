"""The projector in a real browser. Nobody touches it: the tests only let time pass."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.table.page.languages import LOCALES, check_language, said
from tests.table.people import open_table
from tests.table.tournament.hall import NAMES, Organiser, where

pytestmark = pytest.mark.slow

FULL_HD = {"width": 1920, "height": 1080}
SMALL = {"width": 1024, "height": 768}
PAGE_MS = 10_000
CROWD = [f"{first} {last}sson-Smith" for first in [*NAMES, "Émile"] for last in NAMES]
CROWD += [f"Maximiliane von und zu Hohenlohe {number}" for number in range(200 - len(CROWD))]

# Each row's texts, unless any of it lies outside the screen or its panel, or is cut.
_WHOLE_ROWS = """() => [...document.querySelectorAll(".main li")].filter((row) => {
  const [box, list] = [row, row.parentElement].map((part) => part.getBoundingClientRect());
  const name = row.querySelector("bdi");
  const cut = Math.max(name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight);
  const bottom = Math.min(innerHeight, list.bottom);
  return cut < 4 && box.bottom <= bottom + 1 && box.right <= Math.min(innerWidth, list.right) + 1;
}).map((row) => [...row.children].map((part) => part.textContent))"""


def open_projector(tabs, organiser, viewport=FULL_HD, **options):
    """Its clock stands still, so that pages turn only when the test says."""
    page = tabs.open("about:blank", viewport, **options)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(f"{organiser.server.url}/t/{organiser.tournament}/projector")
    return page


def heading(page, name):
    return page.get_by_role("heading", name=name)


def rows(page):
    return page.evaluate(_WHOLE_ROWS)


def page_count(page):
    return int(page.locator(".main .folio").inner_text().partition("/")[2])


@pytest.mark.parametrize("viewport", [FULL_HD, SMALL], ids=["1920", "1024"])
def test_all_of_200_players_find_their_table_while_results_come_in(table, tabs, viewport):
    organiser = Organiser(table, CROWD)
    tables = organiser.begin_heat()
    page = open_projector(tabs, organiser, viewport)
    expect(heading(page, "Find your table")).to_be_visible()
    seen = []
    for done in range(1, page_count(page) + 1):
        seen += rows(page)
        page.clock.fast_forward(PAGE_MS // 2)
        organiser.settle(tables[done])
        expect(heading(page, f"{50 - done} tables are playing")).to_be_visible()
        page.clock.fast_forward(PAGE_MS // 2)

    seats = [[name, str(each["table"])] for each in tables for name in each["players"]]
    assert sorted(seen) == sorted(seats)
    firsts = list(dict.fromkeys(name.split()[0] for name, _ in seen))
    assert firsts[3:6] == ["Dee", "Émile", "Eve"]
    assert rows(page)[0] == seen[0]
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_it_follows_an_evening_from_the_qr_code_to_the_podium(table, tabs):
    organiser = Organiser(table, NAMES[:11])
    page = open_projector(tabs, organiser)
    code = page.get_by_role("img", name="QR code")
    expect(code).to_be_visible()
    expect(page.get_by_text(f"/t/{organiser.tournament}")).to_be_visible()
    organiser.phone("<b>Lou")
    expect(heading(page, "12 players have joined")).to_be_visible()
    assert ["<b>Lou"] in rows(page)

    *quick, slow = organiser.begin_heat()
    expect(heading(page, "Find your table")).to_be_visible()
    expect(code).to_be_visible()
    organiser.tell("open", is_open=False)
    expect(code).to_be_hidden()
    organiser.settle(*quick)
    expect(heading(page, "Standings")).to_be_visible()
    marked = page.locator(".playing li:has([data-slow]) bdi")
    wait_until(lambda: page.clock.run_for(1000) or marked.count(), "a table to be marked as slow")
    expect(marked).to_have_text(["Table 3"])

    organiser.settle(slow)
    (final,) = organiser.begin_heat(top=3)
    expect(heading(page, "Find your table")).to_be_visible()
    page.clock.fast_forward(PAGE_MS)
    expect(heading(page, "Standings")).to_be_visible()
    expect(page.locator("[data-above-cut]")).to_have_count(3)
    above, *lines, below = rows(page)[:5]
    assert (above, below) == (["Final"], ["Stage 1"])
    finalists = [name for _, name, _ in lines]
    assert sorted(finalists) == sorted(final["players"])

    first, second, third = finalists
    scores = {first: 30, second: 12, third: 12}
    organiser.tell("result", **where(final), result={"scores": scores})
    organiser.tell("finish")
    expect(page.locator(".podium b")).to_have_text(["1", "3"])
    steps = [
        sorted(step.locator("bdi").all_inner_texts()) for step in page.locator(".podium li").all()
    ]
    assert steps == [sorted([second, third]), [first]]


def test_the_standings_get_their_turn_once_everyone_has_had_time_to_sit_down(table, tabs):
    organiser = Organiser(table, NAMES)
    organiser.begin_heat()
    organiser.settle()
    organiser.begin_heat()
    page = open_projector(tabs, organiser)
    expect(heading(page, "Find your table")).to_be_visible()
    # The server's clock is not wound forward, so it must not be heard from.
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    titles = []
    for seconds in (10, 10, 160, 10, 10):
        page.clock.run_for(1000 * seconds)
        titles.append(page.locator(".main h2").inner_text())
    assert titles[:2] == ["Find your table"] * 2
    assert set(titles[3:]) == {"Find your table", "Standings · Points"}


def test_it_says_when_its_connection_is_lost(db, tabs):
    with open_table(db) as server:
        page = tabs.open(f"{server.url}/t/{Organiser(server, NAMES).tournament}/projector", FULL_HD)
        expect(heading(page, "12 players have joined")).to_be_visible()
    expect(page.get_by_text("The connection is lost")).to_be_in_viewport()
    expect(heading(page, "12 players have joined")).to_be_visible()


@pytest.mark.parametrize("code", ["de", "fr", "ja"])
def test_the_projector_speaks_each_language(table, tabs, code):
    names = [*NAMES[:11], "W" * 40]
    organiser = Organiser(table, names)
    page = open_projector(tabs, organiser, SMALL, locale=LOCALES[code])
    expect(heading(page, said(code, "Scan to join"))).to_be_visible()
    check_language(page, code, *names)
    organiser.begin_heat()
    expect(heading(page, said(code, "Find your table"))).to_be_visible()
    check_language(page, code, *names)
    organiser.settle()
    organiser.tell("finish")
    expect(page.locator(".podium")).to_be_visible()
    check_language(page, code, *names)
