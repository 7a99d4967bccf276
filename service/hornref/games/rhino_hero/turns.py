"""One turn: move the rhino, place the walls, lay a roof, and let its symbol act."""

from bisect import insort

from hornref.engine.errors import IllegalAction
from hornref.engine.hands import require_card
from hornref.engine.log import Log
from hornref.engine.state import OVER
from hornref.games.rhino_hero.cards import (
    DOUBLE,
    DRAW,
    REVERSE,
    RHINO,
    SKIP,
    SYMBOLS,
    without_doubles,
)
from hornref.games.rhino_hero.state import (
    CLOCKWISE,
    COUNTERCLOCKWISE,
    GIVE_ROOF,
    MOVE_RHINO,
    PLACE_ROOF,
    PLACE_WALLS,
    SECOND_ROOF,
    State,
)


def move_rhino(state: State, log: Log) -> None:
    state.rhino = state.top_floor
    state.phase = PLACE_WALLS
    log.announce({"type": "rhino_moved", "player": state.active, "floor": state.rhino})


def place_walls(state: State, log: Log) -> None:
    walls = min(state.options.walls_shown(state.top_roof), state.walls_left)
    state.tower.append({"walls": walls, "roofs": []})
    state.phase = PLACE_ROOF if state.walls_left else OVER
    log.announce(
        {"type": "walls_placed", "player": state.active, "floor": state.top_floor, "walls": walls}
    )


def place_roof(state: State, roof: int, log: Log) -> None:
    _take_from_hand(state, state.active, roof, for_a_double=state.phase == SECOND_ROOF)
    state.tower[-1]["roofs"].append(roof)
    symbol = SYMBOLS[roof]
    log.announce(
        {
            "type": "roof_placed",
            "player": state.active,
            "card": roof,
            "floor": state.top_floor,
            "symbol": symbol,
        }
    )
    if state.finished is None:
        # Either this was the player's own last roof, or it was a gift and the giver's last.
        state.finished = next((p for p in (state.active, state.giver) if not state.hands[p]), None)

    if symbol == DOUBLE and without_doubles(state.hands[state.active]):
        state.phase = SECOND_ROOF
    elif symbol == DOUBLE and without_doubles(state.hands[state.giver]):
        state.phase = GIVE_ROOF
    elif state.finished is not None:
        state.phase = OVER
    else:
        _pass_the_turn(state, symbol, log)


def give_roof(state: State, roof: int, log: Log) -> None:
    _take_from_hand(state, state.giver, roof, for_a_double=True)
    insort(state.hands[state.active], roof)
    state.phase = SECOND_ROOF
    log.announce({"type": "roof_given", "player": state.giver, "to": state.active, "card": roof})


def _take_from_hand(state: State, player: str, roof: int, for_a_double: bool) -> None:
    require_card(state.hands, player, roof)
    if for_a_double and SYMBOLS[roof] == DOUBLE:
        raise IllegalAction("double_on_double", ("card",), "A double roof may not go on a double.")
    state.hands[player].remove(roof)


def _pass_the_turn(state: State, symbol: str, log: Log) -> None:
    if symbol == REVERSE and len(state.players) > 2:
        state.direction = COUNTERCLOCKWISE if state.direction == CLOCKWISE else CLOCKWISE
        log.announce({"type": "direction_changed", "direction": state.direction})
    state.active = state.player_after(state.active)
    if symbol == SKIP:
        log.announce({"type": "turn_skipped", "player": state.active})
        state.active = state.player_after(state.active)
    elif symbol == DRAW and state.deck:
        roof = state.deck.pop(0)
        insort(state.hands[state.active], roof)
        event = {"type": "roof_drawn", "player": state.active, "card": roof}
        log.confide(event, secret_field="card")
    state.phase = MOVE_RHINO if symbol == RHINO else PLACE_WALLS
