"""A game in the referee's engine, kept there from move to move.

A state that never leaves the process need not be written, read and checked for every move, as
`/resolve` has to. That would be a quarter of a tournament's work.
"""

from functools import cache
from typing import Any

from hornref.engine.log import Log
from hornref.engine.loop import advance
from hornref.engine.state import Json
from hornref.engine.views import build_views
from hornref.games import GAMES
from hornref.referee.requests import NEW_REQUEST, actions_field
from hornref.wire.family import Family
from hornref.wire.fields import List
from hornref.wire.schemas import read


class LiveGame:
    """The views share lists with the state: only read them, and only until the next `apply`."""

    def __init__(self, setup: Json) -> None:
        checked, log = read(NEW_REQUEST, setup).setup, Log()
        self._family = GAMES[checked.game]
        self._state = self._family.rules.start(checked, log)
        self._show(log)

    def apply(self, actions: list[Json]) -> None:
        log = Log()
        advance(self._family.rules, self._state, _actions(self._family).read(actions), log)
        self._show(log)

    def _show(self, log: Log) -> None:
        family = self._family
        self.events = log.events
        """Since the last `apply`, secret ones included."""
        self.views, self.public = build_views(family.rules, family.visibility, self._state, log)


@cache
def _actions(family: Family[Any]) -> List:
    return actions_field([family], "")
