"""`hornref compare`, and the statistics behind its verdict."""

import json
import random
import re
import shlex
import signal
import statistics
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.runner.bots.protocol import Bot
from hornref.runner.compare.comparison import Comparison
from hornref.runner.compare.paired import estimate, t_quantile
from hornref.runner.play.game import Fixture, GameSettings, play
from tests.runner.harness import GENEROUS_MS, in_background, leftover_processes, scripted_bot
from tests.support.programs import DEADLINE, wait_until

NAMES = {"A": "new", "B": "old"}


@pytest.fixture
def compare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def comparing(*arguments, rules=""):
        text = f'game = "hornochsen"\ntime_limit_ms = {GENEROUS_MS}\n{rules}'
        (tmp_path / "rules.toml").write_text(text)
        words = [shlex.join(word) if isinstance(word, list) else str(word) for word in arguments]
        command = ["compare", *words, "--rules", "rules.toml"]
        result = CliRunner().invoke(main, command, catch_exceptions=False)
        assert leftover_processes(tmp_path) == []
        return result

    return comparing


@pytest.mark.slow
def test_the_better_bot_is_named_with_the_same_figures_in_words_and_for_any_jobs(compare):
    arguments = ["random", "greedy", "--deals", 80]
    figures = json.loads(compare(*arguments, "--json").stdout)
    low, high = figures["interval"]
    assert 0 < low < figures["difference"] < high
    assert figures["difference"] == pytest.approx(figures["heads"]["A"] - figures["heads"]["B"])
    assert (figures["deals"], figures["better"]) == (80, "B")
    assert compare(*arguments, "--jobs", 2).stdout == (
        f"B (greedy) is better than A (random) by {figures['difference']:.2f} heads a game "
        f"(95% interval {low:.2f} to {high:.2f}), over 80 deals.\n"
    )
    assert json.loads(compare(*arguments, "--json", "--seed", 2).stdout) != figures


def test_both_get_the_same_requests_from_every_seat_and_each_is_started_once(compare, tmp_path):
    spies = (scripted_bot("spy", side) for side in "AB")
    result = compare(*spies, "--against", "random", "--deals", 3, rules="table_size = 3")
    assert result.stdout == "Cannot tell them apart: they took the same heads in all 3 deals.\n"
    (a,), (b,) = (tmp_path.glob(f"{side}-*") for side in "AB")
    assert a.read_text() == b.read_text()
    views = [json.loads(json.loads(line))["view"] for line in a.read_text().splitlines()[1:]]
    assert {view["players"].index(view["player"]) for view in views} == {0, 1, 2}
    assert len({view["commitment"] for view in views}) == 3


def test_faults_are_named_beside_the_figure(compare):
    result = compare(scripted_bot("illegal_at", 2), "greedy", "--deals", 2)
    assert "includes the referee's default moves after 2 faults" in result.stdout
    assert re.search(r'A \(.*\) made 2 faults.*\n  2 illegal: .* is "nobody"', result.stderr)
    assert result.exit_code == 0


@pytest.mark.slow
def test_ctrl_c_gives_the_figure_and_the_faults_so_far_but_no_verdict(tmp_path):
    (tmp_path / "rules.toml").write_text(f'game = "hornochsen"\ntime_limit_ms = {GENEROUS_MS}')
    (tmp_path / "bot.py").write_text(
        "import time\n"
        "def choose(request):\n"
        "    if request['id'] == '4-1':\n"
        "        open('waiting', 'w').close()\n"
        "        time.sleep(600)\n"
        "    return None if request['id'] == '1-1' else request['view']['legal_actions'][0]\n"
    )
    arguments = ["bot.py:choose", "greedy", "--rules", "rules.toml", "--json"]
    with in_background(tmp_path, "compare", *arguments) as runner:
        wait_until((tmp_path / "waiting").exists, "the fourth deal")
        runner.send_signal(signal.SIGINT)
        printed, said = runner.communicate(timeout=DEADLINE)
    assert (runner.returncode, printed) == (130, "")
    # The third deal is counted while the fourth is played.
    assert re.search(r"Stopped.\nNo verdict. Over [23] deals so far, .* fewer heads a game", said)
    assert "1 illegal: The function returned None" in said
    assert leftover_processes(tmp_path) == []


def test_a_dead_bot_ends_the_comparison_without_a_figure_or_its_password(compare, dead_url):
    url = dead_url.replace("//", "//ann:hush@") + "?key=hush"
    result = compare(url, "greedy", "--json", rules="table_size = 2")
    figures = json.loads(result.stdout)
    assert (figures["difference"], figures["deals"], figures["left_out"]) == (None, 0, 5)
    assert figures["forfeits"] == {"A": 5, "B": 0, "against": 0}
    assert f"A ({dead_url}) made 15 faults and forfeited 5 games" in result.stderr
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("gredy", 'Did you mean "greedy"?'),
        ("bot.py", "Name the function too"),
        ("bot.py:choose", 'There is no file "bot.py"'),
        ("sh bto.sh", 'There is no file "bto.sh"'),
        ("sh 'bot", "closing quotation"),
        ("", "must begin with a program"),
        ("localhost:9000", "must begin with http://"),
    ],
)
def test_a_bot_that_cannot_start_is_refused_before_any_game(compare, word, said):
    result = compare("greedy", word)
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_forfeit_withholds_the_verdict_however_clear_the_other_deals():
    comparison = Comparison(differences=Counter({-5: 50, -7: 50}), left_out=1)
    assert comparison.to_json()["better"] is None
    assert comparison.verdict(NAMES).startswith(
        "No verdict: 1 deal had a forfeit. In the other 100, new took 6.00 fewer heads"
    )


def test_a_difference_that_is_not_clear_comes_with_the_deals_that_would_do():
    # The deviation is 10.05, so 1.984 * 1.005 either way, and (2.80 * 10.05 / 1) ** 2 = 793 deals.
    assert Comparison(differences=Counter({11: 50, -9: 50})).verdict(NAMES) == (
        "Cannot tell yet: over 100 deals, old took 1.00 fewer heads a game (95% interval -0.99 to "
        "2.99). About 800 deals would show a difference of that size."
    )


def test_a_handful_of_deals_gives_no_verdict_and_asks_for_enough_to_give_one():
    found = estimate(Counter({-14: 1, -16: 1}))
    assert (found.is_clear, found.deals_needed) == (False, 12)


@pytest.mark.parametrize(
    ("degrees", "tabled"), [(1, 12.706), (4, 2.776), (9, 2.262), (30, 2.042), (1000, 1.962)]
)
def test_students_t_is_as_in_the_tables(degrees, tabled):
    assert t_quantile(degrees) == pytest.approx(tabled, abs=0.001)


class Erratic(Bot):
    """Plays its highest card, or now and then any."""

    def __init__(self, luck, how_often):
        super().__init__()
        self.luck, self.how_often = luck, how_often

    def ask(self, request):
        actions = request["view"]["legal_actions"]
        is_erratic = self.luck.random() < self.how_often
        return {"action": self.luck.choice(actions) if is_erratic else actions[-1]}


@pytest.fixture(scope="module", params=[1, 0.02], ids=["unlike", "nearly alike"])
def equals(request):
    """The differences between two equally good bots in real games. Either could have been A."""
    luck, players = random.Random(0), ["bot", "b", "c", "d"]
    bots = {name: Erratic(luck, request.param * (name == "bot")) for name in players}

    def heads(deal):
        fixture = Fixture(1, 1, 1, 1, 1, players, str(deal))
        ranking = play(fixture, GameSettings("hornochsen", {}, 1), bots)["result"]["ranking"]
        return next(line["score"] for line in ranking if line["player"] == "bot")

    differences = [heads(deal) - heads(deal) for deal in range(80)]
    assert len(set(differences)) > 8
    return np.array([*differences, *(-each for each in differences)])


def simulated(differences, deals, times):
    values, counts = np.unique(differences, return_counts=True)
    draws = np.random.default_rng(deals).multinomial(deals, counts / counts.sum(), times).tolist()
    return [estimate(Counter(dict(zip(values.tolist(), draw, strict=True)))) for draw in draws]


@pytest.mark.parametrize("deals", [2, 6, 20, 100, 1000])
@pytest.mark.slow
def test_equally_good_bots_are_told_apart_at_most_about_once_in_twenty(equals, deals):
    share = statistics.mean(found.is_clear for found in simulated(equals, deals, 4000))
    assert share < 0.06
    assert deals < 1000 or share > 0.04


def test_the_deals_that_would_do_show_such_a_difference_about_four_times_in_five(equals):
    # A is a head worse in every other deal.
    unequal = np.concatenate([equals, equals + 1])
    first_tries = [found for found in simulated(unequal, 100, 2000) if found.deals_needed]
    about_right = [found.deals_needed for found in first_tries if abs(found.mean - 0.5) < 0.03]
    assert len(about_right) > 20
    second_tries = simulated(unequal, statistics.median_low(about_right), 2000)
    assert 0.72 < statistics.mean(found.is_clear for found in second_tries) < 0.88


@pytest.mark.parametrize(
    "command", ["compare a b", "check-bot a", f"tournament {__file__} --out o"]
)
def test_on_windows_the_commands_say_in_one_line_that_they_cannot_run(monkeypatch, command):
    monkeypatch.setattr("hornref.cli.running.sys", SimpleNamespace(platform="win32"))
    result = CliRunner().invoke(main, command.split())
    assert result.output == "Error: Running bots needs Linux or macOS. On Windows, use WSL.\n"
