"""How a game ends at any table, and how a player leaves one that goes on."""

from hornref.engine import resigning
from hornref.engine.log import Log
from hornref.engine.results import Criterion, rank
from hornref.engine.state import DEAL, OVER, Json
from hornref.games.rhino_hero import turns
from hornref.games.rhino_hero.table import MOVE_RHINO, PLACE_ROOF, PLACE_WALLS, Table


def collapse(table: Table, player: str, log: Log) -> None:
    table.collapsed_by = player
    table.phase = OVER
    log.announce({"type": "tower_collapsed", "player": player})


def resign(table: Table, player: str, log: Log) -> None:
    resigning.resign(table, player, log)
    if table.phase == OVER or player != table.active:
        return
    if table.phase in (DEAL, MOVE_RHINO, PLACE_WALLS, PLACE_ROOF):
        # The next player takes over the turn as it stands.
        table.active = table.player_after(player)
    else:
        # Their double stays uncovered. Whoever gave them a last roof has won all the same.
        turns.note_a_winner(table)
        turns.end_the_turn(table, log)


def result(table: Table) -> Json:
    def most_symbols(player: str) -> int:
        return 0 if player in table.resigned else -table.symbols_held(player)

    roofs_left = {player: table.roofs_left(player) for player in table.players}
    if not is_ranked_by_hands(table):
        reason = "resignation" if len(table.playing) == 1 else "walls_used_up"
        return rank(reason, roofs_left, [lambda player: player in table.resigned])
    reason = "collapse" if table.finished is None else "last_roof"
    return rank(reason, roofs_left, [*criteria_before_symbols(table), most_symbols])


def is_ranked_by_hands(table: Table) -> bool:
    return table.finished is not None or table.collapsed_by is not None


def criteria_before_symbols(table: Table) -> list[Criterion]:
    def did_not_finish(player: str) -> int:
        return player != table.finished

    def has_resigned(player: str) -> int:
        return player in table.resigned

    def toppled_the_tower(player: str) -> int:
        return player == table.collapsed_by and not has_resigned(player)

    def fewest_roofs(player: str) -> int:
        return 0 if has_resigned(player) else table.roofs_left(player)

    return [did_not_finish, has_resigned, toppled_the_tower, fewest_roofs]
