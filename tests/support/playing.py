"""Short ways to ask the referee."""

import pytest

import hornref


def resolve(state, *actions, views=False, **more):
    return hornref.resolve({"state": state, "actions": list(actions), "views": views, **more})


def act(kind, player, **more):
    return {"type": kind, "player": player, **more}


def refusal(state, *actions, **more):
    """The problem document for a request that must be refused."""
    with pytest.raises(hornref.Problem) as raised:
        resolve(state, *actions, **more)
    return raised.value.body


def faults(state, *actions):
    """A refusal as (status, code, pointer) for each of its errors."""
    problem = refusal(state, *actions)
    return [(problem["status"], error["code"], error["pointer"]) for error in problem["errors"]]


def without_text(value):
    """An answer or a problem as it would be without a language. No player may be named "text"."""
    if isinstance(value, dict):
        return {key: without_text(member) for key, member in value.items() if key != "text"}
    return list(map(without_text, value)) if isinstance(value, list) else value


def events_of(answer, kind):
    return [event for event in answer["events"] if event["type"] == kind]


def event_types(answer):
    return [event["type"] for event in answer["events"]]


def ranks(answer):
    return [(line["player"], line["rank"]) for line in answer["result"]["ranking"]]
