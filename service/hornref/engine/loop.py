"""Applies actions in order, with the rulings that all games share: who, when, and time-outs."""

from collections.abc import Iterable

from hornref.engine.actions import Action, Move, PlayerAction, Timeout
from hornref.engine.errors import AlreadyChosen, IllegalAction
from hornref.engine.log import Log
from hornref.engine.rules import Rules
from hornref.engine.state import OVER, BaseState, StateT
from hornref.text.wording import join_words, not_a_player


def advance(rules: Rules[StateT], state: StateT, actions: Iterable[Action], log: Log) -> None:
    """Move a checked state on. The path of an IllegalAction starts at the action's index."""
    was_over = state.phase == OVER
    rules.resume(state, log)
    announced = was_over or _announce_end(rules, state, log)
    for index, action in enumerate(actions):
        try:
            discarded = _take(rules, state, action, log)
        except IllegalAction as refusal:
            raise IllegalAction(*refusal.defect.under(index)) from None
        if discarded:
            log.confide({"type": "action_discarded", "player": discarded.player, "index": index})
        elif not announced:
            announced = _announce_end(rules, state, log)


def _take(rules: Rules[StateT], state: StateT, action: Action, log: Log) -> Move | None:
    """Apply one action. Returns it instead if it came too late to count."""
    if isinstance(action, PlayerAction) and action.player not in state.players:
        raise IllegalAction(
            "unknown_player", ("player",), not_a_player(action.player, state.players)
        )
    step = None
    if isinstance(action, Move):
        step = action.step
        if _is_late(rules, state, action):
            return action
    _require_right_moment(state, action, step)

    if isinstance(action, Timeout):
        tell = log.confide if rules.moves_are_secret(state) else log.announce
        tell({"type": "timed_out", "player": action.player})
        action = rules.default_move(state, action.player)
    try:
        rules.apply(state, action, log)
    except AlreadyChosen:
        # A move that names this step was on its way when a time-out or resignation overtook it.
        if step is not None and isinstance(action, Move):
            return action
        raise
    return None


def _is_late(rules: Rules[StateT], state: StateT, move: Move) -> bool:
    if move.step is not None:
        if move.step != state.step:
            return move.step < state.step
        if state.phase == OVER:
            return True
    return isinstance(move, Timeout) and move.player not in rules.awaiting(state)


def _require_right_moment(state: BaseState, action: Action, step: int | None) -> None:
    if state.phase == OVER:
        raise IllegalAction("game_over", (), "The game is over.")
    if step is not None and step != state.step:
        detail = f"The game is at step {state.step} and has not reached step {step}."
        raise IllegalAction("wrong_step", ("step",), detail)
    if action.phases is not None and state.phase not in action.phases:
        detail = (
            f"The game is in phase {state.phase}; "
            f"{action.type} belongs to phase {join_words(action.phases, 'or')}."
        )
        raise IllegalAction("wrong_phase", ("type",), detail)


def _announce_end(rules: Rules[StateT], state: StateT, log: Log) -> bool:
    if state.phase != OVER:
        return False
    log.announce({"type": "game_ended", **rules.result(state)})
    return True
