import copy
import json
import math
import tracemalloc
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hornref.referee.tournaments.operations import standings
from hornref.referee.tournaments.outcomes import Outcome
from hornref.referee.tournaments.tally import Tally
from tests.referee.recording import record_of
from tests.referee.tournaments.strategies import tournaments
from tests.support.spec import assert_matches

ROUTE = "/tournaments/standings"


def game(forfeits=None, **scores):
    return {"scores": scores, "forfeits": forfeits}


def column(key, *results, **request):
    lines = standings({"results": list(results), **request})["standings"]
    return {line["name"]: line[key] for line in lines}


def test_tied_players_split_their_places_points_and_a_win(client):
    request = {"results": [game(a=10, b=10, c=40)], "points": {"3": [5, 3, 1]}}
    answer = client.post(ROUTE, json=request).json
    assert_matches("StandingsRequest", request)
    assert_matches("Standings", answer)
    keys = ["name", "rank", "points", "games", "wins", "relative_score", "mean_score"]
    keys += ["stage", "total_score"]
    lines = [["a", 1, 4, 1, 0.5, 0.5, 10], ["b", 1, 4, 1, 0.5, 0.5, 10], ["c", 3, 1, 1, 0, 2, 40]]
    expected = {"standings": [dict(zip(keys, [*line, 1, line[-1]], strict=True)) for line in lines]}
    assert json.dumps(answer) == json.dumps(expected)


def test_by_default_the_points_run_evenly_from_one_to_zero():
    points = column("points", game(a=1, b=2, c=3, d=4, e=5))
    assert points == {"a": 1, "b": 0.75, "c": 0.5, "d": 0.25, "e": 0}


def test_a_ranking_decides_over_its_scores():
    ranking = [{"player": "a", "rank": 2, "score": 0}, {"player": "b", "rank": 1, "score": 9}]
    assert column("rank", {"ranking": ranking}) == {"b": 1, "a": 2}


@pytest.mark.parametrize("name", ["hornochsen", "rhino_hero"])
def test_a_result_is_taken_as_resolve_gives_it(name):
    result = record_of(name)["result"]
    ranks = {line["player"]: line["rank"] for line in result["ranking"]}
    assert column("rank", result, tiebreaks=[]) == ranks


def test_a_forfeit_ranks_last_with_no_points_and_the_others_move_up():
    result = game(a=0, b=5, c=9, forfeits=["a"])
    assert column("points", result, points={"3": [5, 3, 1]}) == {"b": 5, "c": 3, "a": 0}
    assert column("wins", result) == {"b": 1, "c": 0, "a": 0}


def test_where_all_forfeit_nobody_wins():
    assert column("wins", game(a=0, b=5, forfeits=["a", "b"])) == {"a": 0, "b": 0}


def test_the_relative_score_is_one_where_all_score_zero():
    assert column("relative_score", game(a=0, b=0)) == {"a": 1, "b": 1}


@pytest.mark.parametrize(
    ("tiebreaks", "order"),
    [
        (None, "bac"),
        (["mean_score"], "abc"),
        (["wins", "mean_score"], "bca"),
        (["mean_score", "wins"], "abc"),
    ],
)
def test_the_tiebreaks_decide_in_their_order(tiebreaks, order):
    # a is second twice; b and c are first once and last once.
    results = [
        *[game(x=0, a=2, y=3)] * 2,
        *[game(b=0, x=50, y=60), game(x=10, y=11, b=12)],
        *[game(c=40, x=50, y=60), game(x=10, y=11, c=90)],
    ]
    ranks = column("rank", *results, tiebreaks=tiebreaks)
    assert "".join(name for name in ranks if name in "abc") == order


def test_points_that_are_equal_as_written_tie():
    results = [game(x=0, b=1, y=2), game(x=0, y=1, b=2), game(a=0, x=1, y=2)]
    ranks = column("rank", *results, points={"3": [0.3, 0.2, 0.1]}, tiebreaks=[])
    assert ranks["a"] == ranks["b"]


def test_relative_scores_that_are_equal_as_fractions_tie():
    results = [game(a=1, x=6), game(a=2, x=5), game(a=1, x=2), game(b=3, x=18), game(b=4, x=17)]
    ranks = column("rank", *results, game(b=9, x=12), tiebreaks=["relative_score"])
    assert ranks["a"] == ranks["b"]


def test_a_difference_too_small_for_floating_point_still_decides():
    big = 10**9
    results = [game(a=big - 1, x=big), game(b=big - 2, x=big - 1)]
    assert len({column("relative_score", *results)[name] for name in "ab"}) == 1
    ranks = column("rank", *results, tiebreaks=["relative_score"])
    assert (ranks["b"], ranks["a"]) == (1, 2)


def test_an_entrant_without_a_game_is_listed_last(client):
    answer = client.post(ROUTE, json={"entrants": list("abc"), "results": [game(b=1, c=2)]}).json
    assert_matches("Standings", answer)
    assert list(answer["standings"][-1].values()) == ["a", 3, 0, 0, 0, None, None, 1, 0]


def naive_standings(request):
    """The rules once more, in plain fractions."""
    lines = {name: [] for name in request["entrants"]}
    for result in request["results"]:
        seats = result.get("ranking") or [
            {"player": player, "rank": score, "score": score}
            for player, score in result["scores"].items()
        ]
        size, total = len(seats), sum(seat["score"] for seat in seats)
        ranks = [s["rank"] for s in seats if s["player"] not in result.get("forfeits", [])]
        for seat in seats:
            points = wins = 0
            if seat["player"] not in result.get("forfeits", []):
                places = [i for i, rank in enumerate(sorted(ranks)) if rank == seat["rank"]]
                points = sum(1 - Fraction(place, size - 1) for place in places) / len(places)
                wins = Fraction(0 in places, len(places))
            relative = seat["score"] / Fraction(total, size) if total else Fraction(1)
            lines[seat["player"]].append((points, wins, relative, Fraction(seat["score"])))
    sums = {
        name: [sum(game[i] for game in games) for i in range(4)] for name, games in lines.items()
    }
    means = {
        name: [total / len(games) if games else math.inf for total in sums[name][2:]]
        for name, games in lines.items()
    }
    marks = {name: (-sums[name][0], *means[name]) for name in lines}
    return [
        [
            name,
            1 + sum(other < marks[name] for other in marks.values()),
            float(sums[name][0]),
            len(lines[name]),
            float(sums[name][1]),
            *(float(mean) if lines[name] else None for mean in means[name]),
            1,
            sums[name][3],
        ]
        for name in sorted(lines, key=lambda name: (marks[name], name))
    ]


@given(tournaments())
def test_the_standings_are_those_of_plain_fractions(tournament):
    before = copy.deepcopy(tournament)
    lines = standings(tournament)["standings"]
    assert [list(line.values()) for line in lines] == naive_standings(tournament)
    assert tournament == before


@given(tournaments(forfeits=False), st.lists(st.integers(-9, 99), min_size=10, max_size=10))
def test_points_and_wins_are_conserved(tournament, values):
    points = {str(size): values[:size] for size in range(2, 11)}
    lines = standings({**tournament, "points": points})["standings"]
    sizes = [len(result.get("scores") or result["ranking"]) for result in tournament["results"]]
    given_out = sum(sum(values[:size]) for size in sizes)
    assert sum(line["points"] for line in lines) == pytest.approx(given_out, abs=1e-9)
    assert sum(line["wins"] for line in lines) == pytest.approx(len(sizes))
    assert sum(line["games"] for line in lines) == sum(sizes)


@given(tournaments(), st.randoms(use_true_random=True))
def test_the_order_of_results_and_entrants_changes_no_byte(tournament, rng):
    shuffled = {key: rng.sample(items, len(items)) for key, items in tournament.items()}
    assert json.dumps(standings(shuffled)) == json.dumps(standings(tournament))


def test_a_tally_does_not_grow_with_the_games():
    tally = Tally("abc")
    tracemalloc.start()
    try:
        for number in range(5000):
            tally.add(Outcome.of_scores({"a": number, "b": 10**9 - 7 * number, "c": 3}))
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 20_000
    assert [line["games"] for line in tally.standings()] == [5000] * 3


def test_a_tally_tells_one_games_points_without_counting_them():
    tally = Tally("abcd")
    points = tally.points_for(Outcome.of_scores({"a": 1, "b": 2, "c": 3, "d": 0}, ["d"]))
    assert points == {"a": 1, "b": Fraction(2, 3), "c": Fraction(1, 3), "d": 0}
    assert [line["games"] for line in tally.standings()] == [0] * 4
