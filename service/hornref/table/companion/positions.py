"""Has the referee play a game through, and gathers what the page shows of it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from hornref.engine.state import Json
from hornref.referee.records import RECORD_FORMAT
from hornref.table.companion.requests import PAD_GAMES, TOWER_GAME
from hornref.table.live.referees import Referee
from hornref.table.live.wording import with_text
from hornref.wire.problems import Problem
from hornref.words.language import Language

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


def position(
    referee: Referee, language: Language, setup: Json, taps: list[Actions], undone: Actions | None
) -> Json:
    """The view has the events of the last tap that counts. There is a record once the game is over.

    A corrected round can end a game before its last tap, so `counted` says how many taps count.
    """
    if setup["game"] in PAD_GAMES:
        setup = {**setup, "dealer": "host"}
    start = referee.new({**setup, "views": True})
    try:
        now = _played(referee, start, taps)
    except Problem as problem:
        if problem.code != "game_over":
            raise
        taps = taps[: problem.body["errors"][0]["tap"]]
        now = _played(referee, start, taps)

    def told(resolution: Json) -> list[Json]:
        return with_text(setup["game"], language, resolution["spectator_view"]["events"])

    view = now["spectator_view"]
    return {
        "view": {**view, "events": told(now)},
        "counted": len(taps),
        "choices": _choices(referee, now),
        "undone": told(_after(referee, now, undone)) if undone else None,
        "record": _record(setup, taps, view) if view["result"] else None,
    }


def _played(referee: Referee, start: Json, taps: list[Actions]) -> Json:
    now, last = start, len(taps) - 1
    if last > 0:
        with _pointing_into(taps[:last], 0):
            now = referee.resolve({"state": now["state"], "actions": [*chain(*taps[:last])]})
    if taps:
        with _pointing_into(taps[last:], last):
            now = _after(referee, now, taps[last])
    return now


@contextmanager
def _pointing_into(taps: list[Actions], first: int) -> Iterator[None]:
    """The referee names the action that it refuses, and the page has to know the tap."""
    try:
        yield
    except Problem as problem:
        if action := re.match(r"/actions/(\d+)", problem.pointer or ""):
            tap_of_action = [index for index, tap in enumerate(taps, first) for _ in tap]
            problem.body["errors"][0]["tap"] = tap_of_action[int(action[1])]
        raise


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
