import random

import pytest

from hornref.referee.tournaments.doubts import Doubt, bears_out, doubts, only_rise, rising_games
from hornref.referee.tournaments.outcomes import Outcome


def found(*games, forfeits=()):
    return list(
        doubts(
            [Outcome.of_scores(dict(zip("abcde", game, strict=False)), forfeits) for game in games]
        )
    )


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([(14, 66), (0, 0)], [Doubt("all_zero", [1])]),
        ([(14, 700, 22)], [Doubt("far_out", [0], "b")]),
        ([(14, -700)], [Doubt("far_out", [0], "b")]),
        ([(14, 120, 22)], []),
        ([(150, 240, 310)], []),
        ([(0, 31, 5), (0, 8, 40)], [Doubt("often_zero", [0, 1], "a")]),
        ([(0, 31, 25), (0, 18, 40), (38, 12, 66)], [Doubt("often_zero", [0, 1], "a")]),
        # With a few cards left, the winner has 0.
        ([(0, 3, 2), (0, 1, 4), (2, 0, 5)], []),
        ([(0, 31, 5)], []),
        # Where half of all scores are 0, two of them say nothing.
        ([(0, 0, 5), (0, 8, 0)], []),
        ([(12, 31, 5), (12, 31, 5)], [Doubt("repeated", [1, 0])]),
        ([(12, 31), (12, 31)], []),
    ],
)
def test_what_is_doubted(games, expected):
    assert found(*games) == expected


def test_the_score_of_a_forfeit_draws_no_doubt_unless_all_forfeit():
    assert found((0, 0), (7, 999), forfeits=["b"]) == []
    assert found((3, 4), forfeits=["a", "b"]) == [Doubt("all_forfeit", [0])]


@pytest.mark.parametrize(
    ("series", "rises"),
    [
        ([[2, 5, 40], [20, 22, 25]], True),
        ([[2, 5, 40], [20, 22, 21]], False),
        ([[2, 5], [20, 22], [1, 9]], False),
        ([[2, 5]] * 8, True),
        ([[0, 0, 0]] * 4, False),
        ([[66, 50, 12], [60, 31, 30]], False),
    ],
)
def test_scores_only_rise_where_chance_does_not_explain_it(series, rises):
    assert only_rise(series) is rises


def test_totals_that_count_down_fall():
    assert only_rise([[66, 50, 12], [60, 31, 30]], may_fall=True)


def test_one_table_of_running_totals_is_found_among_others():
    plain, running = [[9, 2, 7, 1]] * 4, [[2, 5, 9, 40]] * 4
    assert rising_games([plain, running, plain]) == [1]


def test_honest_evenings_are_seldom_doubted():
    rng, doubted = random.Random(1), 0
    for _ in range(300):
        games = [[[rng.randrange(25) for _ in range(4)] for _ in range(4)] for _ in range(12)]
        doubted += bool(rising_games(games) or found(*(map(sum, game) for game in games)))
    assert doubted <= 3


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ({"a": 1}, True),
        ({"b": 1}, False),
        ({"a": 1, "b": 2, "c": 2}, True),
        ({"a": 1, "b": 2, "c": 3}, False),
    ],
)
def test_places_are_borne_out_only_by_better_scores(places, expected):
    assert bears_out({"a": 3, "b": 9, "c": 9}, places) is expected
