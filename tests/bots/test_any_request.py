"""Whatever a bot is sent, it answers or refuses. What the referee wrote, it answers."""

import copy
import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hornref.referee import bots
from hornref.wire.limits import MAX_BODY_BYTES
from tests.bots.asking import ask, moments, samples
from tests.support.playing import act, resolve

WORDS = ["p0", "p1", "play", "draft", "choose_row", "card_placed", "row_taken", "cards_revealed"]
ODD = [None, True, -1, 0.5, 2.0, 105, 2**64, 1e308, "", "rhino_hero", [], {}, [[]], [{}], [1] * 11]
VALUES = st.integers(0, 4) | st.integers(1, 104) | st.sampled_from(WORDS) | st.sampled_from(ODD)


def mutate(data, value):
    """Replace, drop or repeat one member, at any depth."""
    keys = sorted(value) if isinstance(value, dict) else range(len(value) - 1, -1, -1)
    if not keys:
        return
    key = data.draw(st.sampled_from(keys))
    if isinstance(value[key], dict | list) and value[key] and data.draw(st.integers(0, 4)) < 4:
        mutate(data, value[key])
        return
    how = data.draw(st.sampled_from(["replace", "drop", "repeat"]))
    if how == "drop":
        del value[key]
    elif how == "repeat" and isinstance(value, list):
        value.append(copy.deepcopy(value[key]))
    else:
        value[key] = copy.deepcopy(data.draw(VALUES))


def a_sample(data):
    return json.loads(json.dumps(samples()[data.draw(st.integers(0, len(samples()) - 1))]))


@settings(max_examples=4 * settings().max_examples)
@given(data=st.data())
@pytest.mark.slow
def test_a_changed_view_gets_a_legal_action_or_a_problem(client, data):
    request = a_sample(data)
    request["view"].pop("events")
    for _ in range(data.draw(st.integers(1, 4))):
        mutate(data, request["view"])
    for bot in bots.NAMES:
        response = client.post(f"/bots/{bot}", json=request)
        if response.status_code == 200:
            assert response.json["action"] in request["view"]["legal_actions"]
        else:
            assert response.status_code in (400, 422)
            assert response.json["errors"]


@given(data=st.data())
def test_no_list_of_objects_is_refused_as_a_history(data):
    request = a_sample(data)
    history = [event for event in request["history"] if event["type"] != "card_chosen"]
    for _ in range(data.draw(st.integers(1, 6))):
        mutate(data, history)
    history = [event for event in history if isinstance(event, dict)]
    assert ask("expert", request["view"], history=history) in request["view"]["legal_actions"]


@st.composite
def written_by_hand(draw):
    players = [f"p{seat}" for seat in range(draw(st.integers(2, 10)))]
    tactics = draw(st.booleans())
    options = {
        "tactics": tactics,
        "draft": tactics and draw(st.booleans()),
        "both_ends": draw(st.booleans()),
        "max_score": draw(st.none() | st.integers(0, 1000)),
    }
    cards = list(range(1, (10 * len(players) + 4 if tactics else 104) + 1))
    draw(st.randoms(use_true_random=True)).shuffle(cards)
    size = draw(st.integers(1, 10))
    hands = {player: [cards.pop() for _ in range(size)] for player in players}
    rows = [[cards.pop()] for _ in range(4)]
    for row in rows:
        row += [cards.pop() for _ in range(draw(st.integers(0, min(4, len(cards)))))]
        row.sort()
    return {
        "game": "six_nimmt",
        "options": options,
        "players": players,
        "rows": rows,
        "hands": hands,
        "taken": {"p0": cards if draw(st.booleans()) else []},
        "scores": {"p1": draw(st.sampled_from([0, 60, 10**9]))},
        "resigned": players[2 : draw(st.integers(2, 10))],
        "round": draw(st.sampled_from([1, 10**9])),
    }


@given(written_by_hand())
def test_every_view_of_a_hand_written_table_is_answered(state):
    before = resolve(state, views=True)
    lowest = [act("timeout", player) for player in before["awaiting"]]
    for answer in before, resolve(state, *lowest, views=True):
        for player in answer["awaiting"][:1]:
            view = answer["views"][player]
            assert all(ask(bot, view) in view["legal_actions"] for bot in bots.NAMES)


@pytest.mark.parametrize("filler", ["empty objects", "unknown events", "the round again"])
def test_the_longest_history_costs_little_more_than_reading_it(filler):
    *_, (_, request) = (m for m in moments(players=10) if len(m[1]["view"]["legal_actions"]) > 4)
    events = {"empty objects": [{}], "unknown events": [{"type": "x"}]}.get(filler)
    events = events or request["history"]
    history = events * (MAX_BODY_BYTES // len(json.dumps(events, separators=",:")))
    expected = ask("expert", **request)
    started = time.process_time()
    if filler == "the round again":
        assert ask("expert", request["view"], history=history) == expected
    else:
        assert ask("expert", request["view"], history=request["history"] + history) == expected
    assert time.process_time() - started < 3
