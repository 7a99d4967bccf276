"""The ordinary requests that the service's benchmark sends."""

import io
import json
from itertools import count

import hornref

PLAYERS = ["ann", "bob", "cy", "dee"]


def as_body(request):
    return json.dumps(request, separators=(",", ":"), ensure_ascii=False).encode()


def call(app, path, body, log):
    """One POST through a WSGI app, with no client around it. Returns the status and the length."""
    statuses = []
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": path,
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "8000",
        "SERVER_PROTOCOL": "HTTP/1.1",
        "HTTP_HOST": "localhost:8000",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": log,
        "wsgi.url_scheme": "http",
    }
    answer = app(environ, lambda status, headers, exc_info=None: statuses.append(status))
    length = sum(map(len, answer))
    answer.close()
    return int(statuses[0][:3]), length


def first_legal_actions(state):
    """What each awaited player does next, if they always take their first legal action."""
    resolution = hornref.resolve({"state": state, "views": True})
    return [resolution["views"][player]["legal_actions"][0] for player in resolution["awaiting"]]


def play_on(state):
    """Each decision of the rest of a match: the state before it, and the actions."""
    while actions := first_legal_actions(state):
        actions = [{key: action[key] for key in action if key != "step"} for action in actions]
        yield state, actions
        state = hornref.resolve({"state": state, "actions": actions})["state"]


def turn(players=PLAYERS):
    """The fifth turn: a complete state as the referee wrote it, and a card of each player."""
    new = hornref.new({"game": "six_nimmt", "players": players, "seed": "benchmark"})
    return next(
        {"state": state, "actions": actions}
        for state, actions in play_on(new["state"])
        if state["phase"] == "play" and len(state["hands"]["ann"]) == 6
    )


def match(action_count, players=PLAYERS):
    """The first actions of a match of 100 rounds."""
    setup = {"game": "six_nimmt", "players": players, "options": {"rounds": 100}, "seed": "long"}
    start, actions = hornref.new(setup)["state"], []
    for _, decision in play_on(start):
        actions += decision
        if len(actions) >= action_count:
            break
    return {"state": start, "actions": actions[:action_count]}


def rounds():
    """Endless whole rounds of four players: the seed of each, and its actions."""
    for seed in map(str, count()):
        start = hornref.new({"game": "hornochsen", "players": PLAYERS, "seed": seed})["state"]
        yield seed, [action for _, decision in play_on(start) for action in decision]
