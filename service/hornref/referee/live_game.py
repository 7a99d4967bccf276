"""A game in the referee's engine, kept there from move to move.

A state that never leaves the process need not be written, read and checked for every move, as
`/resolve` has to. That would be a quarter of a tournament's work.
"""

from functools import cache
from typing import Any

from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee import play
from hornref.referee.requests import NEW_REQUEST, actions_field
from hornref.wire.family import Family
from hornref.wire.fields import List
from hornref.wire.schemas import read


class LiveGame:
    """The views share lists with the state: only read them, and only until the next `apply`."""

    def __init__(self, setup: Json) -> None:
        checked, _, language = read(NEW_REQUEST, setup)
        self._language, log = language, Log()
        self.rules = play.how_to_play(checked, language) if language else None
        """In the setup's language, if it has one."""
        self._family = GAMES[checked.game]
        self._state = self._family.rules.start(checked, log)
        self._show(log)

    def apply(self, actions: list[Json]) -> None:
        log = Log()
        play.apply(self._family, self._state, _actions(self._family).read(actions), log)
        self._show(log)

    def _show(self, log: Log) -> None:
        resolution = play.resolution(
            self._family, self._state, log, views=True, language=self._language
        )
        self.events: list[Json] = resolution["events"]
        """Since the last `apply`, secret ones included."""
        self.views: dict[str, Json] = resolution["views"]
        self.public: Json = resolution["spectator_view"]


@cache
def _actions(family: Family[Any]) -> List:
    return actions_field((family,), "")
