"""A game of Rhino Hero, as the engine sees it (`hornref.engine.rules.Rules`)."""

from collections.abc import Sequence

from hornref.engine import shuffle
from hornref.engine.actions import Action, Move, require_turn
from hornref.engine.hands import Hands, hand_out, require_each_card_once, require_full_hands
from hornref.engine.log import Log
from hornref.engine.results import rank
from hornref.engine.state import DEAL, OVER, Json, Setup
from hornref.games.rhino_hero import actions, turns
from hornref.games.rhino_hero.cards import PLAIN, ROOF_COUNT, SYMBOLS, hand_size, without_doubles
from hornref.games.rhino_hero.options import Options
from hornref.games.rhino_hero.state import GIVE_ROOF, MOVE_RHINO, PLACE_ROOF, PLACE_WALLS, State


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
    if isinstance(action, Move):
        require_turn(action.player, awaiting(state)[0])
    match action:
        case actions.MoveRhino():
            turns.move_rhino(state, log)
        case actions.PlaceWalls():
            turns.place_walls(state, log)
        case actions.PlaceRoof():
            turns.place_roof(state, action.card, log)
        case actions.GiveRoof():
            turns.give_roof(state, action.card, log)
        case actions.Collapse():
            state.collapsed_by = action.player
            state.phase = OVER
            log.announce({"type": "tower_collapsed", "player": action.player})
        case actions.DealRoofs():
            require_full_hands(action.hands, state.players, hand_size(len(state.players)))
            piles = [*(action.hands[player] for player in state.players), action.deck]
            require_each_card_once(piles, ROOF_COUNT)
            _deal(state, action.hands, action.deck, log)
    state.next_step()


def result(state: State) -> Json:
    roofs_left = {player: len(hand) for player, hand in state.hands.items()}

    def did_not_finish(player: str) -> int:
        return player != state.finished

    def toppled_the_tower(player: str) -> int:
        return player == state.collapsed_by

    def fewest_roofs(player: str) -> int:
        return roofs_left[player]

    def most_symbols(player: str) -> int:
        return -sum(SYMBOLS[roof] != PLAIN for roof in state.hands[player])

    if state.finished is None and state.collapsed_by is None:
        return rank("walls_used_up", roofs_left, [])
    return rank(
        "collapse" if state.finished is None else "last_roof",
        roofs_left,
        [did_not_finish, toppled_the_tower, fewest_roofs, most_symbols],
    )


def _deal(state: State, hands: Hands, deck: list[int], log: Log) -> None:
    state.hands = hand_out(hands, state.players, log)
    state.deck = deck
    state.phase = PLACE_WALLS
