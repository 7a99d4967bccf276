"""What a family provides for /analyse and /review."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, Protocol

from hornref.engine.actions import Action
from hornref.engine.state import Json, Setup
from hornref.wire.bots import Decision
from hornref.words.language import Language


class Review(Protocol):
    """One player's part in a legal record. It costs little until a round is judged."""

    @property
    def rounds(self) -> Collection[int]:
        """The numbers of those in which the player played a card, ascending."""

    def judge(self, number: int, language: Language | None) -> Json:
        """One round of the answer. Ask in order of play."""


class Adviser(NamedTuple):
    analyse: Callable[[Decision, Language | None], list[Json]]
    """The answer's moves, each with one of the decision's as its action. Raises Problem."""
    review: Callable[[str, Setup[Any], Sequence[Action], Collection[int]], Review]
    """Takes the player, the game and the steps of the player's stand-in. Raises IllegalAction."""
