"""What a change to a game is given, and what comes of it.

A change is a function of a game, the facts and its own arguments. It alters the game, which is a
working copy, or raises Problem. live/service.py does the rest.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hornref.engine.state import Json
from hornref.table.game.model import Game, Substitute

NoticeType = Literal[
    "joined", "left", "removed", "host", "rematch", "asked", "stand_in", "back", "knock", "handover"
]


@dataclass(frozen=True)
class Facts:
    """All that a change may know of the world outside the game."""

    now: float
    resumed_at: float
    """When the table last started, woke from a suspension, or failed to save."""
    connected: Collection[str]
    """The players who have this game open."""
    patience: float
    """How many seconds a game in one sitting waits for a player."""
    random_bits: int
    """256 of them, drawn anew for each change."""

    def seconds_until(self, deadline: float, grace: float) -> float:
        """No deadline falls within `grace` seconds of the end of an outage."""
        return max(deadline, self.resumed_at + grace) - self.now


@dataclass(frozen=True)
class Notice:
    """An event of the table's own, and not of the referee. Everyone sees it."""

    type: NoticeType
    player: str


class Changed(NamedTuple):
    """The game is to be saved, once the referee has ruled on any setup or actions."""

    notices: Sequence[Notice] = ()
    setup: Json | None = None
    actions: Sequence[Json] = ()
    made_by: Substitute | None = None


class Abandoned:
    """The game is to be deleted."""


ChangeResult = Changed | Abandoned | None
"""None if nothing has changed."""

Change = Callable[[Game, Facts], ChangeResult]


class News(NamedTuple):
    """What led to a new version of a game."""

    notices: Sequence[Notice] = ()
    events: Mapping[str | None, Sequence[Json]] = {}
    """The referee's events for each player, and under None for those who watch."""
    is_new_decision: bool = False
    actions: Sequence[Json] = ()
    """Those that counted, for the record. They show hidden cards."""
    step: int = 0
    """The step at which they were taken."""
    bot_events: Mapping[str, Sequence[Json]] = {}
    """What each bot is to remember, and the coach of someone who is alone with bots."""
