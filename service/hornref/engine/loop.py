"""Applies actions in order, with the rulings that all games share: who, when, and time-outs."""

from collections.abc import Iterable
from typing import cast

from hornref.engine.actions import Action, Move, PlayerAction, Timeout, require_phase
from hornref.engine.errors import AlreadyChosen, IllegalAction
from hornref.engine.log import Log
from hornref.engine.rules import Rules, TimedRules
from hornref.engine.state import OVER, BaseState, StateT
from hornref.text.wording import Sentence, not_a_player


def advance(
    rules: Rules[StateT], state: StateT, actions: Iterable[Action], log: Log, first_index: int = 0
) -> None:
    """Move a checked state on. The path of an IllegalAction starts at the action's index."""
    was_over = state.phase == OVER
    rules.resume(state, log)
    announced = was_over or _announce_end(rules, state, log)
    for index, action in enumerate(actions, first_index):
        try:
            reason = _take(rules, state, action, log)
        except IllegalAction as refusal:
            raise IllegalAction(*refusal.defect.under(index)) from None
        if reason and isinstance(action, Move):
            event = {"type": "action_discarded", "player": action.player, "index": index}
            log.confide(event | {"reason": reason})
        elif not announced:
            announced = _announce_end(rules, state, log)


def _take(rules: Rules[StateT], state: StateT, action: Action, log: Log) -> str | None:
    """Apply one action, or return the reason why it is discarded."""
    if isinstance(action, PlayerAction) and action.player not in state.players:
        raise IllegalAction(
            "unknown_player", ("player",), not_a_player(action.player, state.players)
        )
    if isinstance(action, Move) and (reason := _why_too_late(rules, state, action)):
        return reason
    _require_right_moment(state, action)

    names_the_step = action.step is not None
    if isinstance(action, Timeout):
        # The schemas take a time-out only in a game that offers them.
        timed = cast("TimedRules[StateT]", rules)
        tell = log.confide if timed.moves_are_secret(state) else log.announce
        tell({"type": "timed_out", "player": action.player})
        action = timed.default_move(state, action.player)
    try:
        rules.apply(state, action, log)
    except AlreadyChosen:
        # A move that names this step was on its way when a time-out or resignation overtook it.
        if names_the_step:
            return "already_chosen"
        raise
    return None


def _why_too_late(rules: Rules[StateT], state: StateT, move: Move) -> str | None:
    if move.step is not None and move.step != state.step:
        return "late" if move.step < state.step else None
    is_timeout = isinstance(move, Timeout)
    if state.phase == OVER and (is_timeout or move.step is not None):
        return "game_over"
    return "not_awaited" if is_timeout and move.player not in rules.awaiting(state) else None


def _require_right_moment(state: BaseState, action: Action) -> None:
    if state.phase == OVER:
        raise IllegalAction("game_over", (), "The game is over.")
    if (step := action.step) is not None and step != state.step:
        how = "has passed" if step < state.step else "has not reached"
        detail = f"The game is at step {state.step} and {how} step {step}."
        raise IllegalAction(
            "wrong_step", ("step",), Sentence(detail, current=state.step, step=step)
        )
    if action.phases is not None:
        require_phase(state, action, action.phases)


def _announce_end(rules: Rules[StateT], state: StateT, log: Log) -> bool:
    if state.phase != OVER:
        return False
    log.announce({"type": "game_ended", **rules.result(state)})
    return True
