"""The part of a state that every game has."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

Json = dict[str, Any]

FORMAT = 1
"""The version of the layout of a state."""

MAX_COUNT = 10**9
"""Counters and scores stop here, so that every state we write can be read back."""

DEAL = "deal"
OVER = "over"

OptionsT = TypeVar("OptionsT")


@dataclass(frozen=True)
class Setup(Generic[OptionsT]):
    """What a game starts from. Without a seed, the host deals."""

    game: str
    players: list[str]
    options: OptionsT
    seed: str | None


class GameOptions(Protocol):
    def to_json(self) -> Json:
        """Every option, defaults included."""


class BaseState:
    """One request's working copy. The rules change it in place, and a refusal throws it away.

    A game's state is a dataclass with these fields and its own, in the order of its JSON. All
    but `options` hold JSON values.
    """

    game: str
    options: GameOptions
    players: list[str]
    seed: str | None = None
    step: int
    phase: str
    resigned: list[str]

    @property
    def playing(self) -> list[str]:
        return [player for player in self.players if player not in self.resigned]

    def next_step(self) -> None:
        if self.step < MAX_COUNT:
            self.step += 1

    def to_json(self) -> Json:
        """The complete, canonical state. It takes over the working copy's lists."""
        return {"format": FORMAT, **vars(self), "options": self.options.to_json()}


StateT = TypeVar("StateT", bound=BaseState)
