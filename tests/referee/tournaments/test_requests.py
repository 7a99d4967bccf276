import pytest

from hornref.referee.tournaments import operations

GAME = {"scores": {"ann": 1, "bob": 2}}
RANKING = [{"player": "ann", "rank": 1, "score": 1}, {"player": "bob", "rank": 2, "score": 2}]
REQUESTS = {
    "schedule": {"entrants": ["ann", "bob"], "table_size": 2, "pairing": "swiss"},
    "standings": {},
}
BOTH = pytest.mark.parametrize("route", REQUESTS)


@pytest.fixture
def ask(client):
    def ask(route, **change):
        request = {**REQUESTS[route], "results": [GAME], **change}
        return client.post(f"/tournaments/{route}", json=request)

    return ask


def faults(response):
    errors = response.json["errors"]
    return [(response.status_code, error["code"], error["pointer"]) for error in errors]


@BOTH
@pytest.mark.parametrize(
    ("result", "pointer"),
    [
        (None, ""),
        ({}, ""),
        ({**GAME, "ranking": RANKING}, ""),
        ({**GAME, "winners": ["bob"]}, "/winners"),
        ({"score": GAME["scores"]}, "/score"),
        ({"scores": {"ann": 1}}, "/scores"),
        ({"scores": {"ann": 1, "bob": None}}, "/scores"),
        ({"scores": dict.fromkeys("abcdefghijk", 1)}, "/scores"),
        ({"scores": {"ann": 1, "": 2}}, "/scores"),
        *(({"scores": {"ann": 1, "bob": bad}}, "/scores/bob") for bad in (-1, 1.5, "2", True)),
        ({"ranking": [RANKING[0]] * 2}, "/ranking/1/player"),
        ({"ranking": [RANKING[0], {"player": "bob", "rank": 2}]}, "/ranking/1/score"),
        ({**GAME, "forfeits": ["ann", "ann"]}, "/forfeits/1"),
    ],
)
def test_an_unsound_result_is_refused_with_its_place(ask, route, result, pointer):
    response = ask(route, results=[GAME, result])
    assert faults(response) == [(400, "invalid_field", f"/results/1{pointer}")]


@BOTH
@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"points": {"3": [5, 3, 1]}}, "/points"),
        ({"points": {"2": [5, 3, 1]}}, "/points/2"),
        ({"points": {"2": [1, 0], "two": [1, 0]}}, "/points"),
        ({"points": [1, 0]}, "/points"),
        ({"tiebreaks": ["luck"]}, "/tiebreaks/0"),
        ({"tiebreaks": ["wins", "wins"]}, "/tiebreaks/1"),
        ({"entrants": ["ann", "bob", "ann"]}, "/entrants/2"),
    ],
)
def test_unsound_settings_are_refused(ask, route, change, pointer):
    assert faults(ask(route, **change)) == [(400, "invalid_field", pointer)]


def test_a_table_seated_in_advance_has_no_place_in_the_standings(ask):
    response = ask("standings", results=[{"players": ["ann", "bob"]}])
    assert faults(response) == [(400, "invalid_field", "/results/0/players")]
    assert "take scores or a ranking" in response.json["detail"]


@pytest.mark.parametrize(
    ("entrants", "size", "pointer"),
    [("abc", 2, "/table_size"), ("ab", 1, "/table_size"), ("a", 2, "/entrants")],
)
def test_a_table_of_one_is_refused(ask, entrants, size, pointer):
    response = ask("schedule", entrants=list(entrants), table_size=size)
    assert faults(response) == [(400, "invalid_field", pointer)]


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("jorg", 'Did you mean "Jörg"?'),
        ("Anne-Maire", 'Did you mean "Anne-Marie"?'),
        ("Xb", 'The nearest name is "bob".'),
    ],
)
def test_a_name_that_is_no_entrants_gets_the_nearest(ask, name, hint):
    entrants = ["ann", "Anne-Marie", "bob", "Jörg", *map(str, range(900))]
    result = {"scores": {"ann": 1, name: 2}}
    response = ask("standings", entrants=entrants, results=[GAME, result, result])
    assert faults(response) == [(422, "unknown_player", f"/results/1/scores/{name}")]
    assert response.json["type"] == "/problems/invalid-state"
    assert response.json["detail"].endswith(hint)


def test_a_stranger_in_a_ranking_is_pointed_at(ask):
    response = ask("standings", entrants=["ann"], results=[{"ranking": RANKING}])
    assert faults(response) == [(422, "unknown_player", "/results/0/ranking/1/player")]


@BOTH
def test_only_a_player_of_the_game_can_forfeit_it(ask, route):
    response = ask(route, results=[{**GAME, "forfeits": ["Bob"]}])
    assert faults(response) == [(422, "unknown_player", "/results/0/forfeits/0")]


@BOTH
def test_http_takes_1000_entrants_and_25000_results_and_no_more(ask, route):
    entrants = ["ann", "bob", *map(str, range(1000))]
    assert ask(route, entrants=entrants[:1000], results=[GAME] * 25_000).status_code == 200
    assert faults(ask(route, entrants=entrants[:1001])) == [(413, "limit_exceeded", "/entrants")]
    assert faults(ask(route, results=[GAME] * 25_001)) == [(413, "limit_exceeded", "/results")]


def test_the_limit_on_entrants_holds_without_a_list_of_them_but_only_over_http(ask):
    games = [{"scores": {"ann": 1, str(number): 2}} for number in range(1000)]
    assert ask("standings", results=games[1:]).status_code == 200
    assert faults(ask("standings", results=games)) == [(413, "limit_exceeded", "/results")]
    assert len(operations.standings({"results": games})["standings"]) == 1001
