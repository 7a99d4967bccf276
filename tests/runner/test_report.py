"""report.html in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import hornref
from tests.runner.harness import (
    random_bots,
    records,
    run,
    scripted_bot,
    standings,
    write_tournament,
)

MARKUP = "</script><img src=x onerror=alert(1)>"
QUOTES = '" onmouseover="alert(1)" {{7*7}} <!--'
CRASH = ["sh", "-c", "echo '<b>Error</b> &amp; more' >&2; exit 3"]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    entrants = {
        MARKUP: "greedy",
        QUOTES: scripted_bot("illegal_at", "2"),
        "Zoë": "random",
        "crash": CRASH,
    }
    options = {"rounds": 2, "tactics": True, "draft": True, "both_ends": True}
    return run(
        write_tournament(tmp_path_factory.mktemp("report"), entrants, deals=5, options=options)
    )


@pytest.fixture
def page(browser, out):
    """It must load nothing but itself, and raise no error or dialog."""
    address, surprises = (out / "report.html").as_uri(), []
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        for kind in ("pageerror", "console", "dialog"):
            page.on(kind, lambda what: surprises.append(what))
        page.on("request", lambda request: request.url == address or surprises.append(request.url))
        page.goto(address)
        yield page
    assert surprises == []


@pytest.mark.slow
def test_the_standings_show_names_as_text_and_plot_each_interval_on_the_axis(page, out):
    lines = list(standings(out).values())
    assert page.locator(".standings bdi").all_inner_texts() == [line["name"] for line in lines]
    assert page.locator("img, [onmouseover]").count() == 0
    ticks = page.locator("th.plot div span")
    origin, end = (tick.bounding_box() for tick in (ticks.first, ticks.last))
    zero = origin["x"] + origin["width"] / 2
    per_point = (end["x"] + end["width"] / 2 - zero) / float(ticks.last.inner_text())
    for line, plot in zip(lines, page.locator("td.plot").all(), strict=True):
        bar, dot = plot.locator("i").bounding_box(), plot.locator("b").bounding_box()
        drawn = [bar["x"], bar["x"] + bar["width"], dot["x"] + dot["width"] / 2]
        meant = [zero + per_point * value for value in (*line["interval"], line["points"])]
        assert drawn == pytest.approx(meant, abs=1)
        assert bar["height"] > dot["height"], "the dot would hide a short interval"


@pytest.mark.slow
def test_the_standings_show_what_breaks_a_tie(page, out):
    text = page.inner_text("#standings > p")
    assert "decided by the fewest forfeits, then by the fewest relative heads" in text
    assert re.findall(r"\.\S", text) == []
    shown = page.locator(".standings tbody td:nth-child(8)").all_inner_texts()
    *sound, _crash = standings(out).values()
    assert shown == [*(f"{line['relative_score']:.2f}" for line in sound), "\N{EN DASH}"]


@pytest.mark.slow
def test_head_to_head_gives_the_share_of_games_in_which_one_bot_was_ahead_of_another(page, out):
    names, games = list(standings(out)), records(out)
    ranks = [{line["player"]: line["rank"] for line in g["result"]["ranking"]} for g in games]
    for name, row in zip(names, page.locator(".grid tbody tr").all(), strict=True):
        expected = []
        for other in names:
            ahead = sum(r[name] < r[other] for r in ranks)
            level = sum(r[name] == r[other] for r in ranks)
            cell = f"{20 * ahead + 10 * level}\n{ahead}\u2013{level}\u2013{5 - ahead - level}"
            expected.append("" if other == name else cell)
        assert row.locator("td").all_inner_texts() == expected


@pytest.mark.slow
def test_faults_are_counted_with_their_reasons(page):
    text = " ".join(page.inner_text(".faults").split())
    assert '5 illegal The action\'s "player" is "nobody"' in text
    assert "forfeited 5 of 5 games logs/04-crash.log 15 missing" in text
    assert "status 3 before it answered. It said: <b>Error</b> &amp; more" in text


@pytest.mark.slow
def test_each_replay_ends_with_the_referees_rows_and_scores(page, out):
    games = records(out)
    # The page opens on the first link's game, so a click on that would give nothing to wait for.
    for link in reversed(page.locator(".standings a[data-game]").all()):
        link.click()
        expect(page.locator("#game")).to_have_value(link.get_attribute("href")[1:])
        game = games[int(link.get_attribute("data-game")) - 1]
        page.locator("#position").press("End")
        start = hornref.new(game["setup"])["state"]
        state = hornref.resolve({"state": start, "actions": game["actions"]})["state"]
        rows = [row.locator(".card").all_inner_texts() for row in page.locator(".row").all()]
        assert rows == [list(map(str, row)) for row in state["rows"]]
        assert page.locator(".seat bdi").all_inner_texts() == state["players"]
        scores = [str(state["scores"][player]) for player in state["players"]]
        assert page.locator(".score b").all_inner_texts() == scores
        assert f"\u2068{game['result']['winners'][0]}\u2069" in page.inner_text("#caption")


@pytest.mark.slow
def test_a_replay_steps_by_button_by_key_and_by_itself(page):
    first = page.inner_text("#caption")
    page.get_by_role("button", name="Next").click()
    assert page.inner_text("#caption") != first
    page.keyboard.press("ArrowLeft")
    assert page.inner_text("#caption") == first
    page.clock.install()
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(10_000)
    page.get_by_role("button", name="Pause").click()
    reached = page.input_value("#position")
    page.clock.run_for(10_000)
    assert int(page.input_value("#position")) == int(reached) >= 9


def assert_shows(page, out, label):
    """The list and the board agree."""
    expect(page.locator("#game option:checked")).to_have_text(label)
    game = records(out)[int(label.partition(":")[0]) - 1]
    expect(page.locator("#moment")).to_contain_text(f"deal {game['meta']['deal']} ")
    assert page.locator(".seat bdi").all_inner_texts() == game["setup"]["players"]


@pytest.mark.slow
def test_a_faults_link_opens_at_that_fault_under_that_bots_name(page, out):
    # Both made their first fault in game 1.
    for name, detail in ((QUOTES, '"nobody"'), ("crash", "status 3")):
        page.get_by_role("link", name=f"a fault of {name}").click()
        assert_shows(page, out, f"1: fault of {name}")
        expect(page.locator("#caption")).to_contain_text(f"Fault by \u2068{name}\u2069")
        assert detail in page.inner_text("#caption")
        expect(page.locator("#caption")).to_be_in_viewport()


@pytest.mark.slow
def test_the_list_and_the_board_agree_after_back_and_after_a_reload(page, out):
    labels = page.locator("#game option").all_inner_texts()
    other = next(label for label in labels if not label.startswith("1:"))
    page.select_option("#game", label=other)
    page.get_by_role("link", name="a fault of crash").click()
    assert_shows(page, out, "1: fault of crash")
    page.go_back()
    assert_shows(page, out, other)
    page.reload()
    assert_shows(page, out, other)
    page.goto("about:blank")
    page.go_back()
    assert_shows(page, out, other)


@pytest.mark.slow
def test_after_a_game_is_picked_the_right_arrow_steps_through_it(page):
    page.focus("#game")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    assert (page.input_value("#game"), page.input_value("#position")) == ("replay-2", "1")


@pytest.mark.slow
def test_a_draft_shows_the_cards_that_lie_open(page):
    assert page.locator("#deck .card").all_inner_texts() == [str(card) for card in range(1, 45)]
    while "picks" not in (caption := page.inner_text("#caption")):
        page.click("#next")
    left = page.locator("#deck .card").all_inner_texts()
    assert {str(card) for card in range(1, 45)} - set(left) == {caption.split()[-1].rstrip(".")}


@pytest.mark.slow
def test_a_tie_between_two_rows_is_shown_as_a_choice(browser, tmp_path):
    out = run(
        write_tournament(tmp_path, random_bots(10), table_size=10, options={"both_ends": True})
    )
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((out / "report.html").as_uri())
        ties = []
        for _ in range(int(page.get_attribute("#position", "max"))):
            page.keyboard.press("ArrowRight")
            if tie := re.search(
                r"equally close to rows (\d) and (\d)", page.inner_text("#caption")
            ):
                marked = page.eval_on_selector_all(".row", "rows => rows.map(r => r.className)")
                offered = [str(row) for row, mark in enumerate(marked, 1) if "offered" in mark]
                ties.append((list(tie.groups()), offered))
    assert ties
    assert all(named == offered for named, offered in ties)


@pytest.mark.slow
def test_on_a_phone_every_name_stays_in_sight_and_whole(page):
    page.set_viewport_size({"width": 360, "height": 800})
    for sheet in page.locator(".sheet").all():
        sheet.evaluate("sheet => sheet.scrollLeft = 9999")
        for name in sheet.locator("tbody bdi").all():
            box = name.bounding_box()
            assert 0 < box["x"] < box["x"] + box["width"] < 360
            assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert page.locator(".grid thead .number").all_inner_texts() == ["1", "2", "3", "4"]
    assert page.locator(".grid tbody .number").all_inner_texts() == ["1", "2", "3", "4"]


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.slow
def test_the_page_fits_the_screen_and_passes_an_accessibility_check(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
