"""Rhino Hero with unknown hands, as the engine sees it (`hornref.engine.rules.Rules`)."""

from collections.abc import Sequence

from hornref.engine.actions import Action, Move, Resign, require_phase, require_turn
from hornref.engine.log import Log
from hornref.engine.state import OVER, Json, Setup
from hornref.games.rhino_hero import endings, turns
from hornref.games.rhino_hero.actions import Collapse, MoveRhino
from hornref.games.rhino_hero.cards import ROOF_COUNT, hand_size
from hornref.games.rhino_hero.table import MOVE_RHINO, PLACE_WALLS, SECOND_ROOF
from hornref.games.rhino_hero_tabletop import actions, reports
from hornref.games.rhino_hero_tabletop.state import BUILDING_PHASES, COUNT_SYMBOLS, Options, State


def start(setup: Setup[Options], log: Log) -> State:
    hand_sizes = dict.fromkeys(setup.players, hand_size(len(setup.players)))
    return State(
        game=setup.game,
        options=setup.options,
        players=setup.players,
        active=setup.players[0],
        hand_sizes=hand_sizes,
        deck_size=ROOF_COUNT - sum(hand_sizes.values()),
    )


def resume(state: State, log: Log) -> None:
    state.order_by_seat()


def awaiting(state: State) -> list[str]:
    return [state.active] if state.phase in BUILDING_PHASES else reports.yet_to_count(state)


def legal_moves(state: State, player: str) -> Sequence[Move]:
    held = state.hand_sizes[player]
    if player not in awaiting(state):
        return []
    if state.phase == MOVE_RHINO:
        return [MoveRhino(player)]
    if state.phase == PLACE_WALLS:
        return [actions.ReportWalls(player, walls) for walls in reports.possible_walls(state)]
    if state.phase == COUNT_SYMBOLS:
        return [actions.ReportSymbols(player, symbols) for symbols in range(held + 1)]
    symbols = reports.possible_symbols(state) if held else []
    moves: list[Move] = [actions.ReportRoof(player, symbol) for symbol in symbols]
    if state.phase == SECOND_ROOF:
        moves += [actions.ReportGift(player)] if reports.can_be_given_a_roof(state) else []
        moves.append(actions.Pass(player))
    return moves


def apply(state: State, action: Action, log: Log) -> None:
    decision = _decision(state)
    if isinstance(action, actions.ReportSymbols):
        reports.report_symbols(state, action.player, action.symbols, log)
    elif isinstance(action, Move):
        require_turn(action.player, state.active)
        _build(state, action, log)
    elif isinstance(action, Collapse | Resign):
        require_phase(state, action, BUILDING_PHASES)
        end = endings.collapse if isinstance(action, Collapse) else endings.resign
        end(state, action.player, log)
    if state.phase not in BUILDING_PHASES:
        state.phase = COUNT_SYMBOLS if reports.yet_to_count(state) else OVER
    # Symbols come in any order, and a report may be on its way while another player resigns.
    if _decision(state) != decision:
        state.next_step()


def result(state: State) -> Json:
    return endings.result(state)


def _decision(state: State) -> tuple[str, str, str | None]:
    """A gift that is reported late must not be charged to whoever gives by then."""
    return state.active, state.phase, state.giver if state.phase == SECOND_ROOF else None


def _build(state: State, move: Move, log: Log) -> None:
    match move:
        case MoveRhino():
            turns.move_rhino(state, log)
        case actions.ReportWalls():
            reports.report_walls(state, move.walls, log)
        case actions.ReportRoof():
            reports.report_roof(state, move.symbol, log)
        case actions.ReportGift():
            reports.report_gift(state, log)
        case actions.Pass():
            turns.end_the_turn(state, log)
