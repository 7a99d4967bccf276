"""What cannot be at any table of Rhino Hero."""

from collections.abc import Iterable, Iterator

from hornref.engine.checks import invalid_phase, resignation_defects, unknown_player
from hornref.engine.errors import Defect
from hornref.engine.state import OVER
from hornref.games.rhino_hero.cards import DOUBLE, RHINO, WALL_COUNT
from hornref.games.rhino_hero.table import MOVE_RHINO, PLACE_ROOF, PLACE_WALLS, Table
from hornref.text.wording import Sentence, counted


def player_defects(table: Table, *keyed_by_player: str) -> Iterator[Defect]:
    """While there are any, whose turn it is and who gives to whom has no answer."""
    for key in keyed_by_player:
        for name in sorted(getattr(table, key).keys() - table.players):
            yield unknown_player(name, table.players, key, name)
    for key in ("active", "finished", "collapsed_by"):
        if (player := getattr(table, key)) is not None and player not in table.players:
            yield unknown_player(player, table.players, key)
    for index, name in enumerate(table.resigned):
        if name not in table.players:
            yield unknown_player(name, table.players, "resigned", index)
    yield from resignation_defects(table)


def wall_defects(
    table: Table, called_for: Iterable[tuple[int, int, int | None]]
) -> Iterator[Defect]:
    """`called_for` has, for each floor where it is known, its index, its walls and the roof
    that shows them, or None for the foundation.
    """
    if table.walls_left < 0:
        used = WALL_COUNT - table.walls_left
        detail = f"The tower has {used} walls, of {WALL_COUNT}."
        yield Defect("invalid_tower", ("tower",), Sentence(detail, count=used, maximum=WALL_COUNT))
    for index, shown, roof in called_for:
        walls = table.tower[index]["walls"]
        walls_used = sum(floor["walls"] for floor in table.tower[: index + 1])
        ran_short = walls < shown and walls_used == WALL_COUNT
        if walls != shown and not ran_short:
            base = "the foundation" if roof is None else f"roof {roof}"
            detail = f"Floor {index} has {counted(walls, 'wall')}, but {base} shows {shown}."
            sentence = Sentence(detail, floor=index, walls=walls, expected=shown, roof=roof)
            yield Defect("invalid_tower", ("tower", index, "walls"), sentence)


def roof_defects(table: Table) -> Iterator[Defect]:
    for index in range(len(table.tower)):
        doubles = [symbol == DOUBLE for symbol in table.symbols_on(index)]
        path = ("tower", index, table.ROOFS)
        if not doubles and index != table.top_floor:
            detail = f"Floor {index} needs a roof to carry the floor above it."
            yield Defect("invalid_tower", path, Sentence(detail, floor=index))
        elif len(doubles) > 1 and doubles != [True, False]:
            detail = "Only a double carries a second roof: just one, and never another double."
            yield Defect("invalid_tower", path, detail)
    floor = table.rhino
    if floor is not None and (floor > table.top_floor or table.symbol_of(floor) != RHINO):
        detail = f"The rhino cannot stand on floor {floor}, which has no rhino roof."
        yield Defect("invalid_tower", ("rhino",), Sentence(detail, floor=floor))


def phase_defects(table: Table, has_ended: bool) -> Iterator[Defect]:
    """The tower and the endings must fit the phase. Hands and doubles are the game's to check."""
    if table.walls_left == 0 and (table.phase != OVER or table.top_symbol is not None):
        yield invalid_phase(
            "The last wall ends the game at once: it is over, with no roof on that wall."
        )
    if has_ended:
        yield from _ending_defects(table)
        return
    if table.collapsed_by is not None:
        yield invalid_phase("The tower has collapsed, so the phase must be over.")
    if table.active in table.resigned:
        detail = f"{table.active} has resigned, so it cannot be their turn."
        yield invalid_phase(Sentence(detail, player=table.active), "active")


def empty_hand_defects(table: Table, key: str, has_given: bool) -> Iterator[Defect]:
    excused = (table.finished, table.giver if has_given else None)
    for player in table.playing:
        if not table.roofs_left(player) and player not in excused:
            detail = f"{player} holds no roof, which would have ended the game."
            yield Defect("invalid_hand", (key, player), Sentence(detail, player=player))


def building_defects(table: Table) -> Iterator[Defect]:
    if table.finished is not None:
        yield invalid_phase(
            "A game goes on after its winner only to cover their double.", "finished"
        )
    if table.tower and table.top_symbol is None:
        due = PLACE_ROOF
    elif table.top_symbol == RHINO and table.rhino != table.top_floor:
        due = MOVE_RHINO
    else:
        due = PLACE_WALLS
    if table.phase != due:
        detail = f"With this tower and rhino the phase is {due}, not {table.phase}."
        yield invalid_phase(Sentence(detail, expected=due, phase=table.phase))


def double_defects(table: Table, gifts: int) -> Iterator[Defect]:
    """While a double is being covered. The active player may hold so many gifts."""
    if table.top_symbol != DOUBLE:
        detail = f"In phase {table.phase} the top roof must be a double."
        yield invalid_phase(Sentence(detail, phase=table.phase))
    if table.finished is not None and (
        table.finished != table.active or table.roofs_left(table.active) > gifts
    ):
        yield invalid_phase(
            "Only the active player can have finished, by their last roof.", "finished"
        )


def _ending_defects(table: Table) -> Iterator[Defect]:
    by_a_player = table.finished is not None or table.collapsed_by is not None
    if not by_a_player and table.walls_left > 0 and len(table.playing) > 1:
        yield invalid_phase(
            "The phase is over, but nobody finished, nothing fell and walls are left."
        )
    if by_a_player and table.walls_left == 0:
        yield invalid_phase(
            "All won with the last wall, so nobody has finished or toppled the tower."
        )
    if table.collapsed_by is not None and len(table.playing) == 1:
        yield invalid_phase("The last player left has won, so nobody has toppled the tower.")
    if table.finished is not None:
        # If the game broke off under it, the winner still holds the roof they were given.
        may_hold = 1 if table.collapsed_by is not None or table.resigned else 0
        if table.roofs_left(table.finished) > may_hold:
            detail = f"{table.finished} still holds roofs, so has not finished."
            yield invalid_phase(Sentence(detail, player=table.finished), "finished")
