"""What each player, and a spectator, may know."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from hornref.engine.log import Log
from hornref.engine.rules import Rules
from hornref.engine.shuffle import commitment
from hornref.engine.state import FORMAT, OVER, BaseState, Json, StateT

_State = TypeVar("_State", bound=BaseState, contravariant=True)


class Visibility(Protocol[_State]):
    """What a game shows. A game's `view` module provides exactly this."""

    @property
    def PUBLIC(self) -> Sequence[str]:  # noqa: N802
        """The fields of the state that everyone sees as they are."""

    def shown_to(self, state: _State, viewer: str | None) -> Json:
        """What else a player, or (None) the spectator, sees."""


def build_views(
    rules: Rules[StateT], visibility: Visibility[StateT], state: StateT, log: Log
) -> tuple[dict[str, Json], Json]:
    """The players' views and the spectator's. They share lists with the state and each other.

    A view is built up from the fields it may have, never cut down from the state, so a field
    that is added to a state stays secret until someone decides otherwise.
    """
    public = {
        "format": FORMAT,
        "game": state.game,
        "options": state.options.to_json(),
        "players": state.players,
        "player": None,
        "step": state.step,
        "phase": state.phase,
        **{field: getattr(state, field) for field in visibility.PUBLIC},
    }
    awaiting = rules.awaiting(state)
    result = rules.result(state) if state.phase == OVER else None
    sealed_seed = commitment(state.seed)

    def view(viewer: str | None, events: list[Json]) -> Json:
        return {
            **public,
            "player": viewer,
            **visibility.shown_to(state, viewer),
            "awaiting": awaiting,
            "legal_actions": [] if viewer is None else legal_actions(viewer),
            "events": events,
            "result": result,
            "commitment": sealed_seed,
        }

    def legal_actions(player: str) -> list[Json]:
        return [move.to_json(state.step) for move in rules.legal_moves(state, player)]

    viewers: list[str | None] = [*state.players, None]
    *views, spectator_view = map(view, viewers, log.seen_by(viewers))
    return dict(zip(state.players, views, strict=True)), spectator_view
