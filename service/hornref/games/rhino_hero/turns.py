"""One turn at any table: move the rhino, place the walls, lay a roof, and let its symbol act."""

from hornref.engine.errors import IllegalAction
from hornref.engine.log import Log
from hornref.engine.state import OVER
from hornref.games.rhino_hero.cards import DOUBLE, DRAW, REVERSE, RHINO, SKIP
from hornref.games.rhino_hero.table import (
    CLOCKWISE,
    COUNTERCLOCKWISE,
    MOVE_RHINO,
    PLACE_ROOF,
    PLACE_WALLS,
    Table,
)


def move_rhino(table: Table, log: Log) -> None:
    table.rhino = table.top_floor
    table.phase = PLACE_WALLS
    log.announce({"type": "rhino_moved", "player": table.active, "floor": table.rhino})


def place_walls(table: Table, walls: int, log: Log) -> None:
    table.tower.append({"walls": walls, table.ROOFS: []})
    table.phase = PLACE_ROOF if table.walls_left else OVER
    log.announce(
        {"type": "walls_placed", "player": table.active, "floor": table.top_floor, "walls": walls}
    )


def require_no_double(symbol: str, key: str) -> None:
    """For a roof that is to go on a double."""
    if symbol == DOUBLE:
        raise IllegalAction("double_on_double", (key,), "A double roof may not go on a double.")


def after_a_roof(table: Table, log: Log) -> None:
    note_a_winner(table)
    if table.top_symbol == DOUBLE and (phase := table.phase_after_a_double()):
        table.phase = phase
    else:
        end_the_turn(table, log)


def note_a_winner(table: Table) -> None:
    """Either the active player has laid their own last roof, or a gift was the giver's last."""
    if table.finished is None:
        candidates = (table.active, table.giver)
        table.finished = next((p for p in candidates if not table.roofs_left(p)), None)


def end_the_turn(table: Table, log: Log) -> None:
    if table.finished is not None:
        table.phase = OVER
        return
    symbol = table.top_symbol
    if symbol == REVERSE and len(table.playing) > 2:
        table.direction = COUNTERCLOCKWISE if table.direction == CLOCKWISE else CLOCKWISE
        log.announce({"type": "direction_changed", "direction": table.direction})
    table.active = table.player_after(table.active)
    if symbol == SKIP:
        log.announce({"type": "turn_skipped", "player": table.active})
        table.active = table.player_after(table.active)
    elif symbol == DRAW:
        table.draw_roof(log)
    table.phase = MOVE_RHINO if symbol == RHINO else PLACE_WALLS
