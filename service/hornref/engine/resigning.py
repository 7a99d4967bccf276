"""Resigning, as far as it is the same in every game."""

from hornref.engine.log import Log
from hornref.engine.state import OVER, BaseState


def resign(state: BaseState, player: str, log: Log) -> None:
    """The last player left wins. To resign a second time changes nothing."""
    if player in state.resigned:
        return
    state.resigned = [p for p in state.players if p == player or p in state.resigned]
    log.announce({"type": "player_resigned", "player": player})
    if len(state.playing) == 1:
        state.phase = OVER
