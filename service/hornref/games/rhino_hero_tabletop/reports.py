"""What could have happened at the table, and what follows once it is reported."""

from hornref.engine.actions import require_turn
from hornref.engine.errors import AlreadyChosen, IllegalAction
from hornref.engine.log import Log
from hornref.games.rhino_hero import endings, turns
from hornref.games.rhino_hero.cards import DOUBLE, ROOFS_IN_THE_BOX
from hornref.games.rhino_hero.options import FOUNDATION_WALLS
from hornref.games.rhino_hero.table import PLACE_ROOF
from hornref.games.rhino_hero_tabletop.state import GIVEN_ROOF, State
from hornref.text.wording import Sentence, counted


def possible_walls(state: State) -> list[int]:
    if not state.tower:
        return [FOUNDATION_WALLS[state.options.foundation]]
    return [1, 2][: state.walls_left]


def report_walls(state: State, walls: int, log: Log) -> None:
    if walls not in (allowed := possible_walls(state)):
        detail = f"This floor takes {counted(allowed[0], 'wall')}, not {walls}."
        raise IllegalAction(
            "wrong_walls", ("walls",), Sentence(detail, allowed=allowed, walls=walls)
        )
    turns.place_walls(state, walls, log)


def possible_symbols(state: State) -> list[str]:
    """Those that the next roof can show."""
    on_a_double = state.phase != PLACE_ROOF
    return [
        symbol
        for symbol, count in state.unseen.items()
        if count > 0 and not (on_a_double and symbol == DOUBLE)
    ]


def report_roof(state: State, symbol: str, log: Log) -> None:
    player = state.active
    if not state.hand_sizes[player]:
        detail = Sentence(f"{player} holds no roof.", player=player)
        raise IllegalAction("card_not_in_hand", ("symbol",), detail)
    if state.phase != PLACE_ROOF:
        turns.require_no_double(symbol, "symbol")
    if symbol not in possible_symbols(state):
        count = ROOFS_IN_THE_BOX[symbol]
        text = f"All {count} {symbol} roofs are in the tower already."
        raise IllegalAction(
            "symbol_used_up", ("symbol",), Sentence(text, symbol=symbol, count=count)
        )
    state.hand_sizes[player] -= 1
    state.tower[-1]["symbols"].append(symbol)
    log.announce(
        {"type": "roof_reported", "player": player, "floor": state.top_floor, "symbol": symbol}
    )
    turns.after_a_roof(state, log)


def can_be_given_a_roof(state: State) -> bool:
    """Only a player who holds nothing but doubles is given one."""
    return state.hand_sizes[state.active] <= state.unseen[DOUBLE] and any(possible_symbols(state))


def report_gift(state: State, log: Log) -> None:
    giver, player = state.giver, state.active
    if not can_be_given_a_roof(state):
        text = f"{player} gets a roof only when holding nothing but doubles, which cannot be."
        raise IllegalAction("gift_not_allowed", ("type",), Sentence(text, player=player))
    state.hand_sizes[giver] -= 1
    state.hand_sizes[player] += 1
    state.phase = GIVEN_ROOF
    log.announce({"type": "gift_reported", "player": giver, "to": player})


def tied_players(state: State) -> list[str]:
    """In a game that has ended, those whose rank depends on their symbols."""
    if not endings.is_ranked_by_hands(state):
        return []
    criteria = endings.criteria_before_symbols(state)
    marks = {player: [judge(player) for judge in criteria] for player in state.playing}
    return [
        player
        for player, mark in marks.items()
        if state.hand_sizes[player] and list(marks.values()).count(mark) > 1
    ]


def yet_to_count(state: State) -> list[str]:
    return [player for player in tied_players(state) if player not in state.symbol_counts]


def report_symbols(state: State, player: str, symbols: int, log: Log) -> None:
    if player in state.symbol_counts:
        raise AlreadyChosen(Sentence(f"{player} has counted their symbols already.", player=player))
    if player not in (awaited := yet_to_count(state)):
        require_turn(player, awaited[0])
    if symbols > (held := state.hand_sizes[player]):
        text = f"{player} holds {counted(held, 'roof')}, so cannot have {symbols} symbols."
        detail = Sentence(text, player=player, maximum=held, symbols=symbols)
        raise IllegalAction("too_many_symbols", ("symbols",), detail)
    state.symbol_counts[player] = symbols
    state.order_by_seat()
    log.announce({"type": "symbols_reported", "player": player, "symbols": symbols})
