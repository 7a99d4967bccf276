"""report.html in a real browser, and the figures behind it."""

import math
from collections import Counter
from fractions import Fraction

import pytest
from axe_playwright_python.sync_playwright import Axe

import hornref
from hornref.runner.summary import Dossier, _interval
from tests.runner.harness import records, run, scripted_bot, standings, write_tournament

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
    assert "decided by the fewest relative heads" in page.inner_text("#standings > p")
    shown = page.locator(".standings tbody td:nth-child(8)").all_inner_texts()
    assert shown == [f"{line['relative_score']:.2f}" for line in standings(out).values()]


@pytest.mark.slow
def test_head_to_head_gives_the_share_of_games_in_which_one_bot_was_ahead_of_another(page, out):
    names, games = list(standings(out)), records(out)
    ranks = [{line["player"]: line["rank"] for line in g["result"]["ranking"]} for g in games]
    for name, row in zip(names, page.locator(".grid tbody tr").all(), strict=True):
        shares = [
            sum(100 if r[name] < r[other] else 50 if r[name] == r[other] else 0 for r in ranks) // 5
            for other in names
        ]
        expected = ["" if other == name else str(shares[i]) for i, other in enumerate(names)]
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
    for link in page.locator(".standings a[data-game]").all():
        link.click()
        game = games[int(page.input_value("#game")) - 1]
        assert page.input_value("#game") == link.get_attribute("data-game")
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


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.slow
def test_the_page_fits_the_screen_and_passes_an_accessibility_check(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_interval_of_many_deals_is_what_the_normal_approximation_gives():
    reach = 1.96 * math.sqrt(10_000 * 0.3 * 0.7)
    interval = _interval(Counter({Fraction(1): 3000, Fraction(0): 7000}))
    assert interval == pytest.approx([3000 - reach, 3000 + reach], abs=4)


def test_any_number_of_different_faults_is_counted_under_a_few_causes():
    dossier = Dossier()
    for game in range(1, 101):
        dossier.add_fault("illegal", f"The card is {game}, not 1, 2 or {game + 2}.", game)
        dossier.add_fault("missing", f"It said: at 0x{game}", game)
    assert [cause.count for cause in dossier.causes.values()] == [100, 1, 1, 1, 97]
