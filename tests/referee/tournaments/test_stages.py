"""Places, stages, cuts and the other ways of ranking."""

import random
from collections import Counter

import pytest

from hornref.referee.tournaments.operations import schedule, standings
from tests.support.spec import assert_matches


def column(key, *results, **request):
    lines = standings({"results": list(results), **request})["standings"]
    return {line["name"]: line[key] for line in lines}


def seat(entrants, table_size, *results, **request):
    request |= {"entrants": list(entrants), "table_size": table_size, "results": list(results)}
    return ["".join(table["players"]) for table in schedule(request)["tables"]]


def in_order(names, **more):
    return {"places": {name: place for place, name in enumerate(names, 1)}, **more}


def test_places_give_points_and_wins_but_no_means(client):
    request = {"results": [{"places": {"a": 1, "b": 1, "c": 3}, "stage": 2}]}
    answer = client.post("/tournaments/standings", json=request).json
    assert_matches("StandingsRequest", request)
    assert_matches("Standings", answer)
    assert list(answer["standings"][0].values()) == ["a", 1, 0.75, 1, 0.5, None, None, 2, 0]


def test_a_game_of_places_does_not_dilute_the_means():
    assert column("mean_score", in_order("ab"), {"scores": {"a": 4, "b": 8}}) == {"a": 4, "b": 8}


def test_the_last_of_the_final_ranks_above_the_best_of_the_rest():
    results = [*[in_order("abcd")] * 3, in_order("dcb", stage=2), in_order("cd", stage=3)]
    assert column("rank", *results) == {"c": 1, "d": 2, "b": 3, "a": 4}
    assert column("games", *results) == {"c": 1, "d": 1, "b": 1, "a": 3}
    assert column("stage", *results) == {"c": 3, "d": 3, "b": 2, "a": 1}


def test_a_tie_in_a_stage_goes_to_the_ranking_before_it():
    final = {"places": dict.fromkeys("abc", 1), "stage": 3}
    assert list(column("rank", in_order("abc"), in_order("cb", stage=2), final)) == list("cba")


def test_by_total_score_neither_staying_away_nor_forfeiting_pays():
    results = [
        {"scores": {"a": 30, "b": 1, "c": 2, "d": 29}},
        {"scores": {"a": 1, "c": 0, "d": 9}, "forfeits": ["c"]},
    ]
    totals = column("total_score", *results, rank_by="total_score")
    assert list(totals.items()) == [("a", 31), ("d", 38), ("b", 1), ("c", 2)]


def test_by_total_score_a_score_may_stand_alone_and_earns_no_points():
    results = [{"scores": {"a": 9}}, {"scores": {"b": 4}}]
    lines = standings({"results": results, "rank_by": "total_score", "points": {"2": [1, 0]}})
    assert list(lines["standings"][0].values()) == ["b", 1, 0, 1, 0, None, 4, 1, 4]


@pytest.mark.parametrize("rank_by", ["points", "total_score"])
def test_where_the_highest_wins_the_higher_mean_breaks_a_tie(rank_by):
    results = [{"scores": {"a": 50, "b": -4}}, {"scores": {"c": 60, "d": 4}}]
    relative = column("relative_score", *results, highest_wins=True, rank_by=rank_by)
    assert list(relative.items()) == [(name, None) for name in "cadb"]


def test_highest_wins_does_not_turn_places_round():
    assert list(column("rank", in_order("ba"), highest_wins=True)) == ["b", "a"]


@pytest.mark.parametrize(
    ("count", "size", "tables"),
    [(10, 5, ["adehi", "bcfgj"]), (7, 4, ["bcfg", "ade"]), (7, 3, ["afg", "be", "cd"])],
)
def test_snake_deals_the_seeds_back_and_forth(count, size, tables):
    names = "abcdefghij"
    assert seat(names, size, in_order(names), top=count, pairing="snake") == tables


def test_the_seed_decides_a_tie_at_the_cut():
    heat = {"places": {"a": 1, "b": 2, "c": 2, "d": 4}}
    finals = {seat("abcd", 2, heat, top=2, pairing="swiss", seed=seed)[0] for seed in range(20)}
    assert finals == {"ab", "ac"}


def test_a_cut_wider_than_the_field_seats_everyone():
    assert seat("abc", 4, in_order("abc"), top=8, pairing="snake") == ["abc"]


@pytest.mark.parametrize(
    ("change", "status", "pointer"),
    [
        ({"top": 1}, 400, "/top"),
        ({"top": 3}, 400, "/table_size"),
        ({"top": 2, "points": {"3": [3, 2, 1]}}, 400, "/points"),
        ({"rank_by": "total_score"}, 400, "/results/0/places"),
        ({"results": [in_order("ab", stage=0)]}, 400, "/results/0/stage"),
        ({"results": [in_order("a")]}, 400, "/results/0/places"),
        ({"results": [{"places": {"a": 0, "b": 1}}]}, 400, "/results/0/places/a"),
        ({"results": [in_order("ab", scores={"a": 1, "b": 2})]}, 400, "/results/0"),
        ({"results": [in_order("ab", forfeits=["c"])]}, 422, "/results/0/forfeits/0"),
    ],
)
def test_what_cannot_be_counted_is_refused(client, change, status, pointer):
    request = {"entrants": list("abcd"), "table_size": 2, "results": [in_order("ab")], **change}
    response = client.post("/tournaments/schedule", json=request)
    assert (response.status_code, response.json["errors"][0]["pointer"]) == (status, pointer)


def championship(rng):
    """Scores are small, so that ties are common."""
    names = list("abcdefghijkl"[: rng.randint(4, 12)])
    rank_by, highest_wins = rng.choice(["points", "total_score"]), rng.random() < 0.5
    results = []
    for _ in range(rng.randint(1, 8)):
        players = rng.sample(names, rng.randint(2, 4))
        form = rng.choice(["scores", "places"]) if rank_by == "points" else "scores"
        low = -2 if highest_wins and form == "scores" else 1
        result = {form: {name: rng.randint(low, 3) for name in players}}
        results.append({**result, "stage": rng.randint(1, 3), "forfeits": players[3:]})
    return {"entrants": names, "results": results, "rank_by": rank_by, "highest_wins": highest_wins}


def ranks_in(request, results):
    return column("rank", *results, **{k: v for k, v in request.items() if k != "results"})


def test_the_stage_decides_then_its_results_then_the_ranking_before_it():
    decided_by = Counter()
    for seed in range(150):
        request = championship(random.Random(seed))
        results, marks = request["results"], {}
        for stage in (1, 2, 3):
            games = [{**game, "stage": 1} for game in results if game["stage"] == stage]
            own = ranks_in(request, games)
            before = ranks_in(request, [game for game in results if game["stage"] < stage])
            reached = {name for game in games for name in game.get("scores") or game["places"]}
            marks |= {n: (-stage, own[n], before[n]) for n in own if stage == 1 or n in reached}
        expected = {n: 1 + sum(other < marks[n] for other in marks.values()) for n in marks}
        assert ranks_in(request, results) == expected, seed
        distinct = [len({mark[:length] for mark in marks.values()}) for length in (1, 2, 3)]
        decided_by.update(stage=distinct[0] > 1, ranking_before=distinct[2] > distinct[1])
    assert min(decided_by.values()) >= 20, decided_by


@pytest.mark.parametrize("pairing", ["mixed", "swiss", "snake"])
def test_a_cut_seats_the_best_who_still_play_in_whatever_order_the_results_stand(pairing):
    met = Counter()
    for seed in range(100):
        rng = random.Random(seed)
        request = championship(rng)
        ranks = ranks_in(request, request["results"])
        drop_out, *playing = rng.sample(request["entrants"], len(ranks))
        top = rng.randint(2, len(playing) - 1)
        cut = {**request, "entrants": playing, "top": top, "table_size": 6, "pairing": pairing}
        answer = schedule(cut)
        seated = [name for table in answer["tables"] for name in table["players"]]
        best = sorted(ranks[name] for name in playing)
        assert len(set(seated) & set(playing)) == top
        assert sorted(ranks[name] for name in seated) == best[:top]
        met.update(tie=best[top - 1] == best[top], strong_drop_out=ranks[drop_out] < best[top - 1])

        shuffled = rng.sample(request["results"], len(request["results"]))
        assert schedule({**cut, "entrants": sorted(playing), "results": shuffled}) == answer
        assert standings({**request, "results": shuffled}) == standings(request)
    assert min(met.values()) >= 10, met
