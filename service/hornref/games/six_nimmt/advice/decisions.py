"""Finds one player's decisions in a record, and what that player knew at each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hornref.engine.actions import Action
from hornref.engine.log import Log
from hornref.engine.loop import advance
from hornref.engine.state import Json, Setup
from hornref.engine.views import build_views
from hornref.games.six_nimmt import rules, view
from hornref.games.six_nimmt.actions import ChooseRow, Play
from hornref.games.six_nimmt.cards import HAND_SIZE
from hornref.games.six_nimmt.options import Options
from hornref.games.six_nimmt.state import PLAY


class Decision(NamedTuple):
    after: int
    """How many of the record's actions came before it."""
    move: int | None
    """The card or row that the player chose. None if it is not to be judged."""


@dataclass
class Round:
    number: int
    decisions: dict[int, Decision] = field(default_factory=dict)
    """By step. The first is the round's first card, whoever chose it."""
    heads: int = 0
    has_begun: bool = False
    """Whether the player has had a card on the table."""
    is_over: bool = False


def rounds_of(
    player: str, setup: Setup[Options], actions: Sequence[Action], stand_in_steps: Collection[int]
) -> dict[int, Round]:
    """By number, those in which the player played a card. Raises IllegalAction."""
    state, rounds = rules.start(setup, Log()), dict[int, Round]()
    for index, action in enumerate(actions):
        step, cards_held, log = state.step, len(state.hands[player]), Log()
        if state.phase == PLAY and cards_held == HAND_SIZE and state.round not in rounds:
            rounds[state.round] = Round(state.round, {step: Decision(index, None)})
        current = rounds.get(state.round)
        advance(rules, state, [action], log, index)
        if current is None:
            continue
        _note(log.events, current, player)
        current.has_begun |= player in state.chosen or state.step != step
        move = _own_move(action, player, log)
        is_forced = isinstance(action, Play) and cards_held == 1
        if move is not None and not is_forced and step not in stand_in_steps:
            # A changed card takes the place of the one before it.
            current.decisions[step] = Decision(index, move)
    return {number: each for number, each in rounds.items() if each.has_begun}


def _note(events: list[Json], current: Round, player: str) -> None:
    for event in events:
        if event["type"] == "row_taken" and event["player"] == player:
            current.heads += event["heads"]
        current.is_over |= event["type"] == "round_ended"


def _own_move(action: Action, player: str, log: Log) -> int | None:
    if not isinstance(action, Play | ChooseRow) or action.player != player:
        return None
    if any(event["type"] == "action_discarded" for event in log.events):
        return None
    return action.card if isinstance(action, Play) else action.row


class Witness:
    """Plays a legal record forward, and sees only what one player saw."""

    def __init__(self, player: str, setup: Setup[Options], actions: Sequence[Action]) -> None:
        self._player, self._actions, self._applied, self._log = player, actions, 0, Log()
        self._state = rules.start(setup, self._log)
        self._history: list[Json] = []

    def at(self, decision: Decision) -> tuple[Json, list[Json]]:
        """The view and the history. Ask in order of play: they change with the next call."""
        player, state = self._player, self._state
        advance(rules, state, self._actions[self._applied : decision.after], self._log)
        seen = build_views(rules, view, state, self._log)[0][player]
        self._applied, self._log = decision.after, Log()
        self._history += seen["events"]
        if not seen["legal_actions"]:
            # The player has resigned, and the round still has a best first card.
            seen["legal_actions"] = [Play(player, c).to_json(state.step) for c in seen["hand"]]
        return seen, self._history
