"""A 6 nimmt! match, as the engine sees it (`hornref.engine.rules.Rules`)."""

from collections.abc import Sequence

from hornref.engine.actions import Action, Move, Resign
from hornref.engine.log import Log
from hornref.engine.resigning import resign
from hornref.engine.results import rank
from hornref.engine.state import Json, Setup
from hornref.games.six_nimmt import rounds, turns
from hornref.games.six_nimmt.actions import ChooseRow, DealCards, Draft, Play, ScoreRound
from hornref.games.six_nimmt.cards import heads
from hornref.games.six_nimmt.options import Options
from hornref.games.six_nimmt.placement import cheapest
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, PLAY, State


def start(setup: Setup[Options], log: Log) -> State:
    state = State(**vars(setup), scores=dict.fromkeys(setup.players, 0))
    rounds.start_round(state, log)
    return state


def resume(state: State, log: Log) -> None:
    for hand in state.hands.values():
        hand.sort()
    state.deck.sort()
    state.resigned.sort(key=state.players.index)
    _move_for_the_resigned(state, log)


def awaiting(state: State) -> list[str]:
    if state.phase == PLAY:
        return [player for player in state.players if player not in state.chosen]
    if state.phase == CHOOSE_ROW:
        return [state.revealed[0]["player"]]
    if state.phase == DRAFT:
        return [rounds.next_picker(state)]
    return []


def legal_moves(state: State, player: str) -> Sequence[Move]:
    if state.phase == PLAY and turns.may_choose(state, player):
        return [Play(player, card) for card in state.hands[player]]
    if player not in awaiting(state):
        return []
    if state.phase == CHOOSE_ROW:
        return [ChooseRow(player, slot.row) for slot in turns.open_slots(state)]
    return [Draft(player, card) for card in state.deck]


def default_move(state: State, player: str) -> Move:
    if state.phase == CHOOSE_ROW:
        return ChooseRow(player, cheapest(turns.open_slots(state), state.rows).row)
    if state.phase == DRAFT:
        return Draft(player, state.deck[0])
    return Play(player, state.hands[player][0])


def moves_are_secret(state: State) -> bool:
    return state.phase == PLAY


def apply(state: State, action: Action, log: Log) -> None:
    _carry_out(state, action, log)
    _move_for_the_resigned(state, log)


def result(state: State) -> Json:
    def has_resigned(player: str) -> int:
        return player in state.resigned

    def heads_unless_resigned(player: str) -> int:
        return 0 if player in state.resigned else state.scores[player]

    reason = "resignation" if len(state.playing) == 1 else rounds.limit_reached(state)
    assert reason is not None, "the checks refuse a game that is over without an ending"
    return rank(reason, state.scores, [has_resigned, heads_unless_resigned])


def _carry_out(state: State, action: Action, log: Log) -> None:
    if isinstance(action, Play):
        turns.choose_card(state, action.player, action.card, log)
    elif isinstance(action, ChooseRow):
        turns.choose_row(state, action.player, action.row, log)
    elif isinstance(action, Draft):
        rounds.draft_card(state, action.player, action.card, log)
    elif isinstance(action, DealCards):
        rounds.deal_for_host(state, action, log)
    elif isinstance(action, ScoreRound):
        rounds.score_round(state, action.heads, log)
    elif isinstance(action, Resign):
        resign(state, action.player, log)
    _end_round_if_played(state, log)


def _end_round_if_played(state: State, log: Log) -> None:
    if state.phase == PLAY and not state.hands[state.players[0]]:
        rounds.end_round(state, {player: heads(pile) for player, pile in state.taken.items()}, log)


def _move_for_the_resigned(state: State, log: Log) -> None:
    # This ends, because at least two players are left and the game soon waits for them.
    while state.resigned and (due := [p for p in awaiting(state) if p in state.resigned]):
        if state.phase == PLAY:
            # The default move, without an action object: there can be 100,000 in one request.
            for player in due:
                turns.lay_face_down(state, player, state.hands[player][0], log)
            _end_round_if_played(state, log)
        else:
            _carry_out(state, default_move(state, due[0]), log)
