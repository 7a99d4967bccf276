"""Whole games over HTTP, on a real gunicorn."""

import http.client
from collections import Counter
from contextlib import closing
from random import Random

import orjson
import pytest

from tests.games.kits import KIT_OF
from tests.games.match import MOST_ACTIONS
from tests.support.programs import DEADLINE

pytestmark = pytest.mark.slow

GAME_COUNT = 1_000


def ask(connection, route, request=None):
    connection.request("POST" if request else "GET", route, request and orjson.dumps(request))
    response = connection.getresponse()
    answer = orjson.loads(response.read())
    assert response.status == 200, answer
    return answer


def player_moves(view, rng):
    """The client: it knows no rules."""
    return rng.choice(view["legal_actions"])


def host_steps(answer, rng):
    """The host: it passes the players' moves on, deals, keeps the clock and watches the table."""
    state = answer["state"]
    kit = KIT_OF[state["game"]]
    if state["phase"] == "deal":
        return [kit.deal(state, rng)]
    if rng.random() < 0.02:
        return [kit.interruption(state, rng)]
    return [
        {"type": "timeout", "player": player}
        if rng.random() < 0.05
        else player_moves(answer["views"][player], rng)
        for player in answer["awaiting"]
    ]


def test_a_client_that_knows_no_rules_finishes_a_thousand_games(referee):
    rng, reasons, sent = Random(1), Counter(), Counter()
    with closing(
        http.client.HTTPConnection("127.0.0.1", referee.port, timeout=DEADLINE)
    ) as connection:
        tables = [
            (game["id"], [f"p{seat}" for seat in range(count)])
            for game in ask(connection, "/games")["games"]
            for count in range(game["min_players"], game["max_players"] + 1)
        ]
        for number in range(GAME_COUNT):
            game, players = tables[number % len(tables)]
            setup = {"game": game, "players": players, "views": True}
            setup |= rng.choice([{"seed": number}, {"dealer": "host"}])
            if number >= len(tables):
                setup["options"] = KIT_OF[game].random_options(rng)
            answer = ask(connection, "/new", setup)
            for _ in range(MOST_ACTIONS):
                if answer["result"]:
                    break
                actions = host_steps(answer, rng)
                sent.update(action["type"] for action in actions)
                request = {"state": answer["state"], "actions": actions, "views": True}
                answer = ask(connection, "/resolve", request)
            reasons[answer["result"]["reason"]] += 1

    assert reasons.total() == GAME_COUNT
    assert set(reasons) == {
        *("rounds", "max_score", "resignation"),
        *("last_roof", "collapse", "walls_used_up"),
    }
    assert set(sent) == {
        *("play", "choose_row", "draft", "resign", "deal_cards", "timeout"),
        *("move_rhino", "place_walls", "place_roof", "give_roof", "collapse", "deal_roofs"),
    }
