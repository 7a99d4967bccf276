"""What the engine asks of a game. A game's `rules` module provides exactly this."""

from collections.abc import Sequence
from typing import Any, Protocol

from hornref.engine.actions import Action, Move
from hornref.engine.log import Log
from hornref.engine.state import Json, Setup, StateT


class Rules(Protocol[StateT]):
    def start(self, setup: Setup[Any], log: Log) -> StateT:
        """Set a new game up, as far as its first decision or the host's first deal."""

    def resume(self, state: StateT, log: Log) -> None:
        """Take over a checked state: put it in canonical order, and make any move that is due."""

    def awaiting(self, state: StateT) -> list[str]:
        """The players whom the game waits for, in seat order."""

    def legal_moves(self, state: StateT, player: str) -> Sequence[Move]:
        """All that the player may answer now, in ascending order of card or row."""

    def apply(self, state: StateT, action: Action, log: Log) -> None:
        """Carry out an action whose player, step and phase are right, or raise IllegalAction."""

    def result(self, state: StateT) -> Json:
        """How a game that is over has ended."""


class TimedRules(Rules[StateT], Protocol[StateT]):
    """What a game that offers time-outs provides as well."""

    def default_move(self, state: StateT, player: str) -> Move:
        """What an awaited player does when their time runs out."""

    def moves_are_secret(self, state: StateT) -> bool:
        """Whether the current decision is hidden, which a public time-out would give away."""
