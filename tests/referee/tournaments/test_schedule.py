import json
import os
import random
import tracemalloc
from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hornref.referee.tournaments.operations import schedule
from hornref.referee.tournaments.seating import History
from tests.referee.tournaments.strategies import tournaments
from tests.support.programs import ROOT, run_hornref
from tests.support.spec import assert_matches

PAIRINGS = st.sampled_from(["mixed", "swiss"])


def names(count):
    return [f"p{number}" for number in range(count)]


def seat(entrants, table_size, **request):
    answer = schedule({"entrants": list(entrants), "table_size": table_size, **request})
    return [table["players"] for table in answer["tables"]]


def heats(count, entrants, table_size, seed=None):
    tables = []
    for _ in range(count):
        tables += seat(entrants, table_size, seed=seed, results=[{"players": t} for t in tables])
    return tables


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def rematches(tables):
    return sum(count - 1 for count in meetings(tables).values())


def test_the_tables_are_as_few_and_as_equal_as_can_be(client):
    request = {"entrants": names(23), "table_size": 5}
    answer = client.post("/tournaments/schedule", json=request).json
    assert_matches("ScheduleRequest", request)
    assert_matches("Schedule", answer)
    assert [len(table["players"]) for table in answer["tables"]] == [5, 5, 5, 4, 4]


@given(tournaments(), st.integers(2, 10), PAIRINGS, st.integers(0, 3), st.integers(0, 20))
def test_everyone_is_seated_once(tournament, size, pairing, drop_outs, newcomers):
    entrants = tournament["entrants"][drop_outs:] + [f"late {name}" for name in names(newcomers)]
    assume(len(entrants) >= 2 and not (size == 2 and len(entrants) % 2))
    tables = seat(entrants, size, pairing=pairing, results=tournament["results"])
    sizes = [len(table) for table in tables]
    assert sorted(name for table in tables for name in table) == sorted(entrants)
    assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
    assert (len(tables) - 1) * size < len(entrants)


@settings(max_examples=50)
@given(tournaments(), st.integers(3, 5), PAIRINGS, st.randoms(use_true_random=True))
def test_the_order_of_results_and_entrants_changes_nothing(tournament, size, pairing, rng):
    shuffled = {key: rng.sample(items, len(items)) for key, items in tournament.items()}
    options = {"table_size": size, "pairing": pairing}
    assert schedule({**shuffled, **options}) == schedule({**tournament, **options})


@pytest.mark.parametrize("pairing", ["mixed", "swiss"])
def test_another_seed_draws_other_lots(pairing):
    seatings = [seat(names(12), 4, seed=seed, pairing=pairing) for seed in (None, "a", 7, "7")]
    assert len(set(map(json.dumps, seatings))) == 3
    assert seatings[2] == seatings[3]


def test_without_a_seed_every_process_gives_the_same_seating():
    command = ["schedule", "entrants.txt", "--results", "scores.csv", "--table-size", 5]
    first, second = (
        run_hornref(*command, cwd=ROOT / "examples/club", env={**os.environ, "PYTHONHASHSEED": n})
        for n in "12"
    )
    assert first.stdout == second.stdout != b""


@pytest.mark.parametrize("seed", [None, *"abcdefghijk"])
@pytest.mark.slow
def test_four_heats_of_23_have_at_most_three_rematches(seed):
    assert rematches(heats(4, names(23), 5, seed)) <= 3


@pytest.mark.parametrize(("count", "size", "heat_count"), [(9, 3, 4), (30, 4, 7), (200, 5, 10)])
def test_where_there_is_room_nobody_meets_twice(count, size, heat_count):
    assert rematches(heats(heat_count, names(count), size)) == 0


def test_the_small_tables_are_shared_out():
    small_tables = [table for table in heats(4, names(38), 4) if len(table) == 3]
    assert sorted(Counter(name for table in small_tables for name in table).values()) == [1] * 24


@pytest.mark.parametrize("seed", range(8))
def test_a_small_field_gets_the_best_of_all_seatings(seed):
    """Fewest rematches first, then the fairest small tables, found here by trying them all."""
    rng, entrants = random.Random(seed), names(7)
    played = [rng.sample(entrants, rng.choice([2, 3])) for _ in range(9)] + [entrants[:3]]
    met = meetings(played)
    small = Counter(name for table in played if len(table) == 2 for name in table)

    def cost(tables):
        unfairness = sum(small[name] for table in tables[1:] for name in table)
        return sum(met[pair] for pair in meetings(tables)), unfairness

    best = min(cost([order[:3], order[3:5], order[5:]]) for order in permutations(entrants))
    assert cost(seat(entrants, 3, results=[{"players": table} for table in played])) == best


def test_every_form_of_result_counts_as_a_meeting():
    results = [
        {"players": ["a", "b"]},
        {"scores": {"a": 1, "c": 2, "gone": 3}},
        {"ranking": [{"player": name, "rank": 1, "score": 0} for name in "ad"]},
        {"players": ["a", "e"]},
    ]
    for seed in range(10):
        assert {"a", "f"} in map(set, seat("abcdef", 2, results=results, seed=seed))


def test_swiss_groups_by_the_standings_without_the_drop_outs():
    results = [
        {"scores": {"gone": 0, "a": 5, "b": 6, "c": 9}},
        {"scores": {"d": 1, "e": 20}},
        {"players": ["a", "d"]},
    ]
    assert seat("abcde", 3, pairing="swiss", results=results) == [["d", "a", "b"], ["c", "e"]]
    points = {"2": [1, 0], "4": [9, 8, 7, 6]}
    tables = seat("abcde", 3, pairing="swiss", results=results, points=points)
    assert tables == [["a", "b", "c"], ["d", "e"]]


@pytest.mark.parametrize(("tiebreak", "leader"), [("relative_score", "c"), ("mean_score", "a")])
def test_swiss_takes_the_tiebreaks(tiebreak, leader):
    results = [{"scores": {"a": 1, "b": 2}}, {"scores": {"c": 5, "d": 50}}]
    assert seat("abcd", 2, pairing="swiss", results=results, tiebreaks=[tiebreak])[0][0] == leader


def test_a_history_does_not_grow_with_the_games():
    history = History("abc")
    tracemalloc.start()
    try:
        for _ in range(40_000):
            history.add(["a", "b", "gone"])
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 150_000
    assert history.meetings.by_pair().tolist() == [[40_000, 40_000, 0]] * 2 + [[0, 0, 0]]
