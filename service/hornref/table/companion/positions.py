"""Has the referee play a game through, and gathers what the page shows of it."""

from itertools import chain

from hornref.engine.state import Json
from hornref.referee.records import RECORD_FORMAT
from hornref.table.companion.requests import PAD_GAMES, TOWER_GAME
from hornref.table.live.referees import Referee

Actions = list[Json]
"""Those of one tap."""


def listings(referee: Referee) -> Json:
    """A referee of an earlier release has no game for a real tower."""
    offered = referee.games()
    towers = (game for game in offered.get("tabletop_games", []) if game["id"] == TOWER_GAME)
    return {
        "tower": next(towers, None),
        "pads": [game for game in offered["games"] if game["id"] in PAD_GAMES],
    }


def position(referee: Referee, setup: Json, taps: list[Actions]) -> Json:
    """The view has the events of the last tap. There is a record once the game is over."""
    if setup["game"] in PAD_GAMES:
        setup = {**setup, "dealer": "host"}
    now = referee.new({**setup, "views": True})
    if earlier := list(chain.from_iterable(taps[:-1])):
        now = referee.resolve({"state": now["state"], "actions": earlier})
    if taps:
        now = _after(referee, now, taps[-1])
    view = now["spectator_view"]
    return {
        "view": view,
        "choices": _choices(referee, now),
        "record": _record(setup, taps, view) if view["result"] else None,
    }


def _choices(referee: Referee, now: Json) -> list[Actions]:
    """Moving the rhino leaves nothing to choose, so it shares a tap with what comes next."""
    taps: list[Actions] = []
    for action in _legal_actions(now):
        if action["type"] == "move_rhino":
            taps += ([action, then] for then in _legal_actions(_after(referee, now, [action])))
        else:
            taps.append([action])
    return taps


def _legal_actions(resolution: Json) -> list[Json]:
    views = resolution["views"]
    return [action for name in resolution["awaiting"] for action in views[name]["legal_actions"]]


def _after(referee: Referee, resolution: Json, tap: Actions) -> Json:
    return referee.resolve({"state": resolution["state"], "actions": tap, "views": True})


def _record(setup: Json, taps: list[Actions], view: Json) -> Json:
    return {
        "format": RECORD_FORMAT,
        "setup": {**setup, "options": view["options"]},
        "actions": list(chain.from_iterable(taps)),
        "result": view["result"],
    }
