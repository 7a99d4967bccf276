"""The figures behind the standings and the report."""

import math
from collections import Counter
from fractions import Fraction

import pytest

from hornref.runner.config.tournament_file import read_config
from hornref.runner.play.faults import Faults
from hornref.runner.report import _podium
from hornref.runner.report.summary import HEADINGS, Summary, _interval, as_rows
from tests.runner.harness import run, standings, write_tournament


@pytest.fixture
def summary_of(tmp_path):
    def summing(*games, **settings):
        """A game is each player's heads, best first. A name that begins with ! forfeited."""
        names = {name.lstrip("!"): "random" for game in games for name in game}
        summary = Summary(read_config(write_tournament(tmp_path, names, **settings)))
        for number, game in enumerate(games, 1):
            forfeits = [name[1:] for name in game if name.startswith("!")]
            ranking = [
                {"player": name.lstrip("!"), "score": score, "rank": rank}
                for rank, (name, score) in enumerate(game.items(), 1)
            ]
            reason = "resignation" if len(game) - len(forfeits) < 2 else "rounds"
            meta = {"number": number, "forfeits": forfeits, "faults": []}
            summary.add({"meta": meta, "result": {"reason": reason, "ranking": ranking}})
        return summary

    return summing


def test_a_game_that_was_cut_short_gives_points_but_counts_in_no_mean(summary_of):
    lines = summary_of({"a": 0, "!dead": 1}, {"a": 10, "b": 30}).standings()
    keys = ("rank", "name", "points", "games", "mean_score", "relative_score")
    assert [tuple(line[key] for key in keys) for line in lines] == [
        (1, "a", 2, 2, 10, 0.5),
        (2, "b", 0, 1, 30, 1.5),
        (3, "dead", 0, 1, None, None),
    ]


def test_a_forfeit_never_wins_a_tie_however_well_the_referee_played_on(summary_of):
    lines = summary_of({"a": 5, "b": 30, "!dead": 0}, points={"3": [1, 0, 0]}).standings()
    assert [(line["rank"], line["name"]) for line in lines] == [(1, "a"), (2, "b"), (3, "dead")]
    assert [row[HEADINGS.index("Heads a game")] for row in as_rows(lines)] == ["5.0", "30.0", "-"]


@pytest.mark.slow
def test_a_dead_bot_at_a_table_of_two_comes_last_in_every_file(tmp_path):
    entrants = {"dead": ["false"], "a": "random", "b": "greedy", "c": "random"}
    out = run(write_tournament(tmp_path, entrants, table_size=2, deals=4))
    assert (standings(out)["dead"]["rank"], standings(out)["dead"]["mean_score"]) == (4, None)
    assert (out / "standings.csv").read_text().splitlines()[-1] == "4,dead,0,4,0,,,12,4,0.0,0.0"


def test_the_best_game_is_a_win_if_there_is_one_and_never_a_forfeit(summary_of):
    games = {"b": 1, "a": 9}, {"a": 0, "!dead": 3}, {"b": 0, "!dead": 30}
    best = {name: entrant.best_game for name, entrant in summary_of(*games).totals.items()}
    assert best == {"a": 2, "b": 1, "dead": 0}


def test_the_podium_has_every_joint_winner_and_no_bot_that_never_played(summary_of):
    four_winners = summary_of(*({winner: 1, "loser": 2} for winner in "abcd")).standings()
    assert [(line["rank"], line["name"]) for line in _podium(four_winners)] == [
        (1, name) for name in "abcd"
    ]
    one_dead = summary_of({"a": 1, "b": 2, "!dead": 3}).standings()
    assert [line["name"] for line in _podium(one_dead)] == ["a", "b"]


def test_the_interval_of_many_deals_is_what_the_normal_approximation_gives():
    reach = 1.96 * math.sqrt(10_000 * 0.3 * 0.7)
    interval = _interval(Counter({Fraction(1): 3000, Fraction(0): 7000}))
    assert interval == pytest.approx([3000 - reach, 3000 + reach], abs=4)


@pytest.mark.parametrize(
    ("reason", "detail", "counts"),
    [
        ("illegal", "The card is {0}, not 1, 2 or {0}.", [100]),
        ("missing", "It ended with status 1. It said: KeyError: {0}", [100]),
        ("missing", "It said: [{0}, -1.5] at 0x{0:x}", [100]),
        ("missing", "The server answered with HTTP status {0}.", [1, 1, 1, 1, 96]),
    ],
)
def test_faults_are_counted_by_bug_and_under_a_few_causes(reason, detail, counts):
    faults = Faults()
    for number in range(1, 101):
        fault = {"player": "a", "step": 1, "reason": reason, "detail": detail.format(number)}
        faults.add({"number": number, "forfeits": [], "faults": [fault]}, "a")
    assert [cause.count for cause in faults.causes] == counts
