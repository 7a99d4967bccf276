"""What /analyse promises of any request."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornref
from hornref.api.admission import BUSY, Queues
from hornref.api.app import build_app
from hornref.wire.problems import http_problem
from hornref.words.language import CODES
from tests.bots.asking import samples, view_of
from tests.bots.test_any_request import a_sample, mutate, written_by_hand
from tests.support.playing import act, resolve, without_text


def assert_is_sound(moves, view):
    assert all(move["action"] in view["legal_actions"] for move in moves)
    heads = [move["expected_heads"] for move in moves]
    assert heads == sorted(heads)
    assert moves[0]["margin"] == 0
    assert all(0 <= move["take_chance"] <= (not move["safe"]) for move in moves)


def test_every_legal_action_is_judged_or_in_a_draft_a_sample():
    phases = set()
    for request in samples():
        view, before = request["view"], copy.deepcopy(request)
        moves = hornref.analyse(request)["moves"]
        assert request == before
        assert_is_sound(moves, view)
        assert len({str(move["action"]) for move in moves}) == min(len(view["legal_actions"]), 12)
        phases.add(view["phase"])
    assert phases == {"play", "choose_row", "draft"}


def test_the_numbers_of_a_position_whose_end_is_known():
    # Bob's cards go behind the 80, and Ann's 25 takes 11 heads. Her 5 takes the cheapest row:
    # the 10 before that, or the 25 after it.
    rest = [card for card in range(1, 101) if card not in (5, 25, 10, *range(20, 25), 50, 55, 80)]
    view = view_of([5, 25], others={"bob": [101, 102]}, taken={"bob": [*rest, 103, 104]})
    moves = {move["action"]["card"]: move for move in hornref.analyse({"view": view})["moves"]}
    assert (moves[25]["expected_heads"], moves[25]["take_chance"]) == (11 + 2, 1)
    assert (moves[5]["expected_heads"], moves[5]["take_chance"]) == (3 + 11, 1)
    assert moves[5]["margin"] == moves[25]["margin"] == 0


@pytest.mark.parametrize("language", CODES)
def test_a_language_only_adds_text(language):
    setup = {"game": "six_nimmt", "players": ["ann", "bob"], "seed": "words", "views": True}
    plain, worded = (hornref.new(setup | {"language": each})["views"] for each in (None, language))
    request = {"view": worded["ann"], "history": worded["ann"]["events"], "language": language}
    moves = hornref.analyse(request)["moves"]
    assert all(move["text"] for move in moves)
    assert without_text(moves) == hornref.analyse({"view": plain["ann"]})["moves"] != moves


def test_it_takes_all_that_a_bot_is_sent_and_gives_each_action_back_whole():
    view = view_of([5, 25])
    expected = hornref.analyse({"view": view})
    for action in [*view["legal_actions"], *(move["action"] for move in expected["moves"])]:
        action["token"] = {"for": [action["card"]]}
    request = {"id": 7, "view": view | {"new": 1}, "history": [{}], "time_limit_ms": 5, "new": 1}
    assert hornref.analyse(request) == expected


def test_the_history_tells_how_the_others_play():
    *_, request = (r for r in samples() if r["view"]["phase"] == "play" and r["view"]["hand"][2:])
    assert hornref.analyse(request) != hornref.analyse({"view": request["view"]})


def view_at_the_start(game):
    return hornref.new({"game": game, "players": ["ann", "bob"], "views": True})["views"]["ann"]


@pytest.mark.parametrize(
    ("view", "code", "pointer", "has_text"),
    [
        (view_at_the_start("rhino_hero"), "game_not_played", "/view/game", True),
        (view_at_the_start("rhino_hero_tabletop"), "game_not_played", "/view/game", True),
        (view_of([5], chosen={"ann": 5}), "no_legal_action", "/view/legal_actions", True),
        (view_of([5]) | {"hand": [6]}, "invalid_view", "/view/hand", False),
        (view_of([5]) | {"taken": {"bob": list(range(1, 105))}}, "invalid_view", "/view", False),
    ],
)
def test_refusals(client, view, code, pointer, has_text):
    answer = client.post("/analyse", json={"view": view, "language": "en"})
    (error,) = answer.json["errors"]
    assert (answer.status_code, error["code"], error["pointer"]) == (422, code, pointer)
    assert ("text" in error) == has_text


def test_even_a_small_request_for_advice_waits_among_the_costly():
    class Full(Queues):
        def do_costly(self, environ, work):
            raise http_problem(503, BUSY)

    client = build_app(queues=Full()).test_client()
    statuses = [client.post(path, json={}).status_code for path in ("/analyse", "/review", "/new")]
    assert statuses == [503, 503, 400]


@settings(max_examples=2 * settings().max_examples)
@given(data=st.data())
@pytest.mark.slow
def test_a_changed_request_gets_advice_or_a_problem(client, data):
    request = a_sample(data)
    request["view"].pop("events")
    for _ in range(data.draw(st.integers(1, 4))):
        mutate(data, request[data.draw(st.sampled_from(["view", "view", "history"]))])
    response = client.post("/analyse", json=request | {"language": "en"})
    if response.status_code == 200:
        assert_is_sound(response.json["moves"], request["view"])
    else:
        assert response.status_code in (400, 422)
        assert response.json["errors"]


@settings(max_examples=settings().max_examples // 3)
@given(written_by_hand())
def test_every_view_of_a_hand_written_table_is_analysed(state):
    before = resolve(state, views=True)
    lowest = [act("timeout", player) for player in before["awaiting"]]
    for answer in before, resolve(state, *lowest, views=True):
        for player in answer["awaiting"][:1]:
            view = answer["views"][player]
            assert_is_sound(hornref.analyse({"view": view, "language": "en"})["moves"], view)
