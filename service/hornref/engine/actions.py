"""The kinds of action that the engine tells apart. Each game derives its own from them."""

from dataclasses import dataclass, field
from typing import ClassVar

from hornref.engine.errors import IllegalAction
from hornref.engine.state import BaseState, Json
from hornref.text.wording import Sentence, join_words


@dataclass
class Action:
    type: ClassVar[str]
    phases: ClassVar[tuple[str, ...] | None] = None
    """The phases that allow it, or None for all of them."""
    step: int | None = field(default=None, kw_only=True)
    """The decision that it is meant for, if it says."""


@dataclass
class PlayerAction(Action):
    player: str


@dataclass
class Move(PlayerAction):
    """An answer to the decision that the game waits for."""

    def to_json(self, step: int) -> Json:
        return {"type": self.type, "player": self.player, **vars(self), "step": step}


@dataclass
class Timeout(Move):
    type = "timeout"


@dataclass
class Resign(PlayerAction):
    type = "resign"


def require_phase(state: BaseState, action: Action, phases: tuple[str, ...]) -> None:
    if state.phase not in phases:
        detail = (
            f"The game is in phase {state.phase}; "
            f"{action.type} belongs to phase {join_words(phases, 'or')}."
        )
        params = {"phase": state.phase, "type": action.type, "allowed": list(phases)}
        raise IllegalAction("wrong_phase", ("type",), Sentence(detail, **params))


def require_turn(player: str, awaited: str) -> None:
    if player != awaited:
        detail = Sentence(
            f"The game waits for {awaited}, not for {player}.", awaited=awaited, player=player
        )
        raise IllegalAction("not_awaited", ("player",), detail)
