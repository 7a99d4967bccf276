"""The part of a state that every game has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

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


@dataclass(kw_only=True)
class BaseState(ABC):
    """One request's working copy. The rules change it in place, and a refusal throws it away."""

    game: str
    players: list[str]
    hands: dict[str, list[int]]
    phase: str
    seed: str | None = None
    step: int = 1

    def next_step(self) -> None:
        if self.step < MAX_COUNT:
            self.step += 1

    @abstractmethod
    def options_json(self) -> Json:
        """Every option, defaults included."""

    @abstractmethod
    def to_json(self) -> Json:
        """The complete, canonical state. It takes over the working copy's lists."""


StateT = TypeVar("StateT", bound=BaseState)
