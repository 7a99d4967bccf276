import copy
import json
import os
import re
import subprocess
import sys
from collections import Counter

import httpx
import psutil
import pytest

import hornref
from hornref.referee import bots
from tests.bots.asking import DRAFT, ask, faults, moments, samples, view_of
from tests.support.playing import act, resolve
from tests.support.programs import DEADLINE, ROOT, require_program, running
from tests.support.spec import assert_matches

each_bot = pytest.mark.parametrize("bot", ["random", "greedy", "expert"])


def rebuilt(value, change):
    if isinstance(value, list):
        return [rebuilt(item, change) for item in value]
    if isinstance(value, dict):
        return change({key: rebuilt(member, change) for key, member in value.items()})
    return value


def test_each_game_lists_its_bots():
    assert bots.names_for("haudegen") == ["random", "greedy", "expert"]
    assert bots.names_for("rhino_hero") == ["random"]
    assert bots.names_for("chess") == []


@each_bot
@pytest.mark.parametrize("given", [{}, {"id": "17"}, {"id": 17}, {"id": ""}])
def test_the_answer_has_the_requests_id_and_a_legal_action(client, bot, given):
    view = view_of([11, 25, 60])
    answer = client.post(f"/bots/{bot}", json={"view": view, **given}).json
    assert_matches("BotAnswer", answer)
    assert answer.pop("action") in view["legal_actions"]
    assert answer == given


@pytest.mark.parametrize(
    ("name", "hint"),
    [("exprt", 'Did you mean "expert"?'), ("Greedy", '"greedy"?'), ("x", "random, greedy and")],
)
def test_an_unknown_bot_is_a_404_that_offers_the_nearest(client, name, hint):
    response = client.post(f"/bots/{name}", json={"view": view_of([11])})
    assert (response.status_code, response.mimetype) == (404, "application/problem+json")
    assert hint in response.json["detail"]


@each_bot
def test_a_view_with_nothing_to_decide_is_refused(bot):
    start = hornref.new({"game": "six_nimmt", "players": ["a", "b"], "seed": 1, "views": True})
    after = resolve(start["state"], act("timeout", "a"), views=True)
    for view in start["spectator_view"], after["views"]["a"]:
        assert faults(bot, {"view": view}) == [(422, "no_legal_action", "/view/legal_actions")]


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_bot_refuses_a_game_that_it_does_not_play(bot):
    _, request = next(moments("rhino_hero"))
    assert faults(bot, request) == [(422, "game_not_played", "/view/game")]


def test_random_plays_rhino_hero_to_the_end():
    seated = dict.fromkeys(["p0", "p1", "p2"], "random")
    phases = {state["phase"] for state, _ in moments("rhino_hero", 3, seated=seated)}
    assert phases >= {"place_walls", "place_roof", "move_rhino"}


def test_random_spreads_its_moves_evenly():
    view = view_of([11, 25, 60, 90])
    cards = Counter(ask("random", {**view, "step": step})["card"] for step in range(1, 1201))
    assert sorted(cards) == [11, 25, 60, 90]
    assert all(250 < count < 350 for count in cards.values())


def test_random_opens_a_draft_differently_from_game_to_game():
    requests = [next(moments(options=DRAFT, seed=seed))[1] for seed in range(10)]
    assert len({ask("random", request["view"])["card"] for request in requests}) > 5


@pytest.mark.parametrize(
    ("players", "options", "resign_at"),
    [
        (2, {"tactics": True, "both_ends": True}, None),
        (3, {**DRAFT, "both_ends": True}, 12),
        (4, {"change_card": True, "row_choice": "cheapest", "rounds": 2}, 4),
        (5, {"max_score": 0, "tactics": True}, 1),
        (10, {}, 3),
        (10, DRAFT, None),
    ],
)
def test_every_bot_plays_a_whole_game_with_any_options(players, options, resign_at):
    seated = {"p0": "expert", "p1": "greedy", "p2": "random"}
    game = moments(players=players, options=options, seated=seated, resign_at=resign_at)
    states = [state for state, _ in game]
    assert len(states[-1]["hands"]["p0"]) <= 1


@each_bot
def test_a_bot_that_may_change_its_card_stands_by_it(bot):
    state, request = next(moments("haudegen"))
    action = ask(bot, request["view"])
    assert ask(bot, resolve(state, action, views=True)["views"]["p0"]) == action


@each_bot
def test_what_a_bot_does_not_know_or_need_leaves_its_move_alone(bot):
    for request in samples()[::4]:
        before = copy.deepcopy(request)
        expected = json.dumps(ask(bot, **request))
        assert request == before

        other = rebuilt(request, lambda o: {k: o[k] for k in reversed(o) if o[k] is not None})
        other.update(id="x", time_limit_ms=1, mood="calm")
        other["view"]["weather"] = other["view"]["options"]["jokers"] = [1]
        other["history"] = [
            event
            for known in other["history"]
            for event in ({**known, "at": 1.5}, {"type": "cheered", "card": 3})
        ]
        assert json.dumps(ask(bot, **other)) == expected


@each_bot
def test_an_action_comes_back_with_the_keys_that_the_bot_does_not_know(bot):
    view = view_of([11])
    view["legal_actions"][0]["token"] = {"b": [1.5, None], "a": "é"}
    assert ask(bot, view) == view["legal_actions"][0]
    for unwritable in 2**64, float("inf"):
        view["legal_actions"][0]["token"] = unwritable
        assert faults(bot, {"view": view}) == [(400, "invalid_field", "/view/legal_actions/0")]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"rows": None}, (422, "invalid_view", "/view/rows")),
        ({"rows": [[1], [2], [3]]}, (422, "invalid_row", "/view/rows")),
        ({"hand": [11]}, (422, "invalid_view", "/view/hand")),
        ({"hand": [10, 11, 25]}, (422, "duplicate_card", "/view")),
        ({"player": "eve"}, (422, "unknown_player", "/view/player")),
        ({"taken": {"bob": list(range(1, 105))}}, (422, "invalid_view", "/view")),
        ({"open_hands": {"bob": [11, 12]}}, (422, "invalid_view", "/view")),
        ({"hand": [11, "25"]}, (400, "invalid_field", "/view/hand/1")),
        (
            {"legal_actions": [act("play", "ann", card=11, step=None)]},
            (400, "invalid_field", "/view/legal_actions/0/step"),
        ),
        ({"game": "hornoxen"}, (400, "invalid_field", "/view/game")),
    ],
)
def test_a_broken_view_is_refused_with_the_place(change, fault):
    assert faults("expert", {"view": {**view_of([11, 25]), **change}}) == [fault]


def test_every_process_gives_the_same_answers():
    requests = samples()[::5]
    program = (
        "import json, sys; from hornref.referee.bots import NAMES, answer;"
        "print(json.dumps([answer(n, r) for r in json.load(sys.stdin) for n in NAMES]))"
    )
    # The second setting has numpy do without its newer vector instructions.
    env = {"PYTHONHASHSEED": "7", "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4"}
    there = python(program, json.dumps(requests), env)
    assert json.loads(there) == [bots.answer(n, r) for r in requests for n in bots.NAMES]


def test_numpy_waits_for_the_expert_and_starts_no_thread():
    program = """if True:
        import json, os, sys, hornref, psutil
        client, request = hornref.create_app().test_client(), json.load(sys.stdin)
        for bot in "random", "greedy", "expert":
            print(client.post(f"/bots/{bot}", json=request).status_code, "numpy" in sys.modules)
        print(psutil.Process().num_threads(), os.environ["OPENBLAS_NUM_THREADS"])
    """
    output = python(program, json.dumps(samples()[0]), {"OPENBLAS_NUM_THREADS": "4"})
    assert output.splitlines() == ["200 False", "200 False", "200 True", "1 4"]


def test_a_worker_that_plays_as_the_expert_stays_under_80_mb():
    with running("serve", "--workers", 1) as server, httpx.Client(trust_env=False) as http:
        for request in samples()[::2]:
            response = http.post(f"{server.url}/bots/expert", json=request, timeout=DEADLINE)
            assert response.json()["action"] in request["view"]["legal_actions"]
        (worker,) = psutil.Process(server.process.pid).children()
        assert worker.memory_info().rss < 80e6


def test_the_guides_curl_gets_the_answer_shown(referee):
    require_program("curl")
    page = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    command, shown = re.findall(r"^```(?:sh|json)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[:2]
    command = command.replace("http://127.0.0.1:8000", referee.url)
    output = subprocess.check_output(["sh", "-c", command], timeout=DEADLINE)
    assert json.loads(output) == json.loads(shown)


def python(program, text, env):
    return subprocess.run(
        [sys.executable, "-c", program],
        input=text,
        env={**os.environ, **env},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        timeout=DEADLINE,
    ).stdout
