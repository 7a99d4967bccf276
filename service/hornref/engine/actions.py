"""The kinds of action that the engine tells apart. Each game derives its own from them."""

from dataclasses import dataclass, field
from typing import ClassVar

from hornref.engine.errors import IllegalAction
from hornref.engine.state import Json


@dataclass
class Action:
    type: ClassVar[str]
    phases: ClassVar[tuple[str, ...] | None] = None
    """The phases that allow it, or None for all of them."""


@dataclass
class PlayerAction(Action):
    player: str


@dataclass
class Move(PlayerAction):
    """An answer to the decision that the game waits for. `step` says which one is meant."""

    step: int | None = field(default=None, kw_only=True)

    def to_json(self, step: int) -> Json:
        return {"type": self.type, **vars(self), "step": step}


@dataclass
class Timeout(Move):
    type = "timeout"


def require_turn(player: str, awaited: str) -> None:
    if player != awaited:
        detail = f"The game waits for {awaited}, not for {player}."
        raise IllegalAction("not_awaited", ("player",), detail)
