"""A game of Rhino Hero, as the engine sees it (`hornref.engine.rules.Rules`)."""

from bisect import insort
from collections.abc import Sequence

from hornref.engine import shuffle
from hornref.engine.actions import Action, Move, Resign, require_phase, require_turn
from hornref.engine.hands import (
    Hands,
    hand_out,
    require_card,
    require_each_card_once,
    require_full_hands,
)
from hornref.engine.log import Log
from hornref.engine.state import DEAL, OVER, Json, Setup
from hornref.games.rhino_hero import actions, endings, turns
from hornref.games.rhino_hero.cards import ROOF_COUNT, SYMBOLS, hand_size, without_doubles
from hornref.games.rhino_hero.options import Options
from hornref.games.rhino_hero.state import BUILDING_PHASES, GIVE_ROOF, State
from hornref.games.rhino_hero.table import MOVE_RHINO, PLACE_ROOF, PLACE_WALLS, SECOND_ROOF


def start(setup: Setup[Options], log: Log) -> State:
    state = State(
        **vars(setup),
        phase=DEAL,
        active=setup.players[0],
        hands={player: [] for player in setup.players},
        deck=list(range(1, ROOF_COUNT + 1)),
    )
    if setup.seed is not None:
        roofs = shuffle.shuffled(setup.seed, 1, ROOF_COUNT)
        hands, deck = shuffle.deal(roofs, setup.players, hand_size(len(setup.players)))
        _deal(state, hands, deck, log)
    return state


def resume(state: State, log: Log) -> None:
    for hand in state.hands.values():
        hand.sort()
    state.resigned.sort(key=state.players.index)


def awaiting(state: State) -> list[str]:
    if state.phase in (DEAL, OVER):
        return []
    return [state.giver if state.phase == GIVE_ROOF else state.active]


def legal_moves(state: State, player: str) -> Sequence[Move]:
    hand = state.hands[player]
    if player not in awaiting(state):
        return []
    if state.phase == MOVE_RHINO:
        return [actions.MoveRhino(player)]
    if state.phase == PLACE_WALLS:
        return [actions.PlaceWalls(player)]
    if state.phase == PLACE_ROOF:
        return [actions.PlaceRoof(player, roof) for roof in hand]
    if state.phase == GIVE_ROOF:
        return [actions.GiveRoof(player, roof) for roof in without_doubles(hand)]
    return [actions.PlaceRoof(player, roof) for roof in without_doubles(hand)]


def default_move(state: State, player: str) -> Move:
    return legal_moves(state, player)[0]


def moves_are_secret(state: State) -> bool:
    return False


def apply(state: State, action: Action, log: Log) -> None:
    if isinstance(action, Resign):
        _resign(state, action.player, log)
        return
    if isinstance(action, Move):
        require_turn(action.player, awaiting(state)[0])
    match action:
        case actions.MoveRhino():
            turns.move_rhino(state, log)
        case actions.PlaceWalls():
            turns.place_walls(state, state.walls_due, log)
        case actions.PlaceRoof():
            _place_roof(state, action.card, log)
        case actions.GiveRoof():
            _give_roof(state, action.card, log)
        case actions.Collapse():
            require_phase(state, action, BUILDING_PHASES)
            endings.collapse(state, action.player, log)
        case actions.DealRoofs():
            require_full_hands(action.hands, state.players, hand_size(len(state.players)))
            piles = [*(action.hands[player] for player in state.players), action.deck]
            require_each_card_once(piles, ROOF_COUNT)
            _deal(state, action.hands, action.deck, log)
    state.next_step()


def result(state: State) -> Json:
    return endings.result(state)


def _place_roof(state: State, roof: int, log: Log) -> None:
    _take_from_hand(state, state.active, roof, for_a_double=state.phase == SECOND_ROOF)
    state.tower[-1]["roofs"].append(roof)
    log.announce(
        {
            "type": "roof_placed",
            "player": state.active,
            "card": roof,
            "floor": state.top_floor,
            "symbol": SYMBOLS[roof],
        }
    )
    turns.after_a_roof(state, log)


def _give_roof(state: State, roof: int, log: Log) -> None:
    _take_from_hand(state, state.giver, roof, for_a_double=True)
    insort(state.hands[state.active], roof)
    state.phase = SECOND_ROOF
    log.announce({"type": "roof_given", "player": state.giver, "to": state.active, "card": roof})


def _take_from_hand(state: State, player: str, roof: int, for_a_double: bool) -> None:
    require_card(state.hands, player, roof)
    if for_a_double:
        turns.require_no_double(SYMBOLS[roof], "card")
    state.hands[player].remove(roof)


def _resign(state: State, player: str, log: Log) -> None:
    awaited, phase = awaiting(state), state.phase
    endings.resign(state, player, log)
    if state.phase == GIVE_ROOF and state.phase_after_a_double() is None:
        # The giver has left, and the next has only doubles.
        turns.end_the_turn(state, log)
    # Another player's move may be on its way, and must not come late if it is still wanted.
    if awaiting(state) != awaited or state.phase != phase:
        state.next_step()


def _deal(state: State, hands: Hands, deck: list[int], log: Log) -> None:
    state.hands = hand_out(hands, state.players, log)
    state.deck = deck
    state.phase = PLACE_WALLS
