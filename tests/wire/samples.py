"""One sound request, and ways to spoil it."""

import copy

import pytest

import hornref

TURN = {
    "state": {
        "game": "hornochsen",
        "players": ["ann", "Jürgen"],
        "rows": [[10], [20, 21, 22, 23, 24], [30], [40]],
        "hands": {"ann": [2, 27], "Jürgen": [50, 77]},
    },
    "actions": [
        {"type": "play", "player": "ann", "card": 27},
        {"type": "play", "player": "Jürgen", "card": 50},
    ],
}
ROWS_AFTER = [[10], [27], [30], [40, 50]]


def changed(request, pointer, value):
    """A copy of the request with the value at this place."""
    request = holder = copy.deepcopy(request)
    *parents, last = (int(key) if key.isdigit() else key for key in pointer.split("/")[1:])
    for key in parents:
        holder = holder[key] if isinstance(holder, list) else holder.setdefault(key, {})
    holder[last] = value
    return request


def refusal(request, operation=hornref.resolve):
    with pytest.raises(hornref.Problem) as caught:
        operation(request)
    return caught.value.body
