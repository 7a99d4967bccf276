"""Short ways to ask the referee."""

import pytest

import hornref


def resolve(state, *actions, views=False):
    return hornref.resolve({"state": state, "actions": list(actions), "views": views})


def act(kind, player, **more):
    return {"type": kind, "player": player, **more}


def refusal(state, *actions):
    """The problem document for a request that must be refused."""
    with pytest.raises(hornref.Problem) as raised:
        resolve(state, *actions)
    return raised.value.body


def faults(state, *actions):
    """A refusal as (status, code, pointer) for each of its errors."""
    problem = refusal(state, *actions)
    return [(problem["status"], error["code"], error["pointer"]) for error in problem["errors"]]


def events_of(answer, kind):
    return [event for event in answer["events"] if event["type"] == kind]


def event_types(answer):
    return [event["type"] for event in answer["events"]]


def ranks(answer):
    return [(line["player"], line["rank"]) for line in answer["result"]["ranking"]]
