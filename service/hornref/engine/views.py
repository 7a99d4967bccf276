"""What each player, and a spectator, may know."""

from collections.abc import Callable

from hornref.engine.log import Log
from hornref.engine.rules import Rules
from hornref.engine.shuffle import commitment
from hornref.engine.state import FORMAT, OVER, Json, StateT

PublicTable = Callable[[StateT, str | None], Json]
"""Copies what lies face up out of a state, for a player or (None) the spectator."""


def build_views(
    rules: Rules[StateT], public_table: PublicTable[StateT], state: StateT, log: Log
) -> tuple[dict[str, Json], Json]:
    """The players' views and the spectator's.

    A view is built up from the fields it may have, never cut down from the state, so a field
    that is added to a state stays secret until someone decides otherwise.
    """
    awaiting = rules.awaiting(state)
    sealed_seed = commitment(state.seed)
    hand_sizes = {player: len(hand) for player, hand in state.hands.items()}

    def view(viewer: str | None, events: list[Json]) -> Json:
        moves = () if viewer is None else rules.legal_moves(state, viewer)
        return {
            "format": FORMAT,
            "game": state.game,
            "options": state.options_json(),
            "players": state.players.copy(),
            "player": viewer,
            "step": state.step,
            "phase": state.phase,
            **public_table(state, viewer),
            "hand": [] if viewer is None else state.hands[viewer].copy(),
            "hand_sizes": hand_sizes.copy(),
            "awaiting": awaiting.copy(),
            "legal_actions": [move.to_json(state.step) for move in moves],
            "events": events,
            "result": rules.result(state) if state.phase == OVER else None,
            "commitment": sealed_seed,
        }

    viewers: list[str | None] = [*state.players, None]
    *views, spectator_view = map(view, viewers, log.seen_by(viewers))
    return dict(zip(state.players, views, strict=True)), spectator_view
