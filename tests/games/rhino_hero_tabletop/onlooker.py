"""What someone who stands by a game of `rhino_hero` can tell `rhino_hero_tabletop`."""

from tests.games.rhino_hero.naive import DOUBLE, DRAW, PLAIN, REVERSE, RHINO, SKIP
from tests.support.playing import act

BOX = {
    "plain": PLAIN,
    "reverse": REVERSE,
    "skip": SKIP,
    "draw": DRAW,
    "double": DOUBLE,
    "rhino": RHINO,
}
SYMBOL_OF = {roof: symbol for symbol, roofs in BOX.items() for roof in roofs}


def state_seen(state):
    """The tabletop state for a complete `rhino_hero` state in mid-game."""
    shared = ("players", "step", "active", "direction", "rhino", "finished", "resigned")
    phase, hands = state["phase"], state["hands"]
    someone_is_out = state["finished"] is not None or not all(hands.values())
    if phase == "second_roof" and someone_is_out:
        phase = "given_roof"
    return {
        **{key: state[key] for key in shared if key in state},
        "game": "rhino_hero_tabletop",
        "options": {"foundation": state["options"]["foundation"]},
        "phase": "second_roof" if phase == "give_roof" else phase,
        "hand_sizes": {player: len(hand) for player, hand in hands.items()},
        "tower": [
            {"walls": floor["walls"], "symbols": [SYMBOL_OF[roof] for roof in floor["roofs"]]}
            for floor in state["tower"]
        ],
    }


def report_of(event):
    """None for what follows by the rules, which the tabletop referee must work out itself."""
    match event:
        case {"type": "rhino_moved", "player": player}:
            return act("move_rhino", player)
        case {"type": "walls_placed", "player": player, "walls": walls}:
            return act("report_walls", player, walls=walls)
        case {"type": "roof_placed", "player": player, "symbol": symbol}:
            return act("report_roof", player, symbol=symbol)
        case {"type": "roof_given", "to": player}:
            return act("report_gift", player)
        case {"type": "tower_collapsed", "player": player}:
            return act("collapse", player)
        case {"type": "player_resigned", "player": player}:
            return act("resign", player)
    return None
