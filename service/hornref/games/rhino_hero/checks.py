"""Finds everything that makes a Rhino Hero state impossible."""

from collections.abc import Iterator

from hornref.engine.checks import Place, card_defects, invalid_phase, unknown_player
from hornref.engine.errors import Defect
from hornref.engine.state import DEAL, OVER
from hornref.games.rhino_hero.cards import (
    DOUBLE,
    RHINO,
    ROOF_COUNT,
    SYMBOLS,
    WALL_COUNT,
    without_doubles,
)
from hornref.games.rhino_hero.state import (
    CLOCKWISE,
    GIVE_ROOF,
    MOVE_RHINO,
    PLACE_ROOF,
    PLACE_WALLS,
    SECOND_ROOF,
    State,
    roof_of,
)
from hornref.text.wording import counted


def defects(state: State) -> Iterator[Defect]:
    unknown_players = list(_unknown_players(state))
    yield from unknown_players
    yield from _wall_defects(state)
    yield from _roof_defects(state)
    yield from _rhino_defects(state)
    # Whose turn it is, and who gives to whom, has no answer among unknown players.
    if not unknown_players:
        yield from _phase_defects(state)
    yield from card_defects(_places(state), ROOF_COUNT)


def _places(state: State) -> list[Place]:
    places: list[Place] = [(("hands", player), hand) for player, hand in state.hands.items()]
    places += [
        (("tower", index, "roofs"), floor["roofs"]) for index, floor in enumerate(state.tower)
    ]
    places.append((("deck",), state.deck))
    return places


def _symbol(roof: int | None) -> str | None:
    return None if roof is None else SYMBOLS[roof]


def _unknown_players(state: State) -> Iterator[Defect]:
    for name in sorted(state.hands.keys() - state.players):
        yield unknown_player(name, state.players, "hands", name)
    for key, player in (
        ("active", state.active),
        ("finished", state.finished),
        ("collapsed_by", state.collapsed_by),
    ):
        if player is not None and player not in state.players:
            yield unknown_player(player, state.players, key)


def _wall_defects(state: State) -> Iterator[Defect]:
    if state.walls_left < 0:
        used = WALL_COUNT - state.walls_left
        yield Defect("invalid_tower", ("tower",), f"The tower has {used} walls, of {WALL_COUNT}.")
    walls_used, roof_below = 0, None
    for index, floor in enumerate(state.tower):
        walls_used += floor["walls"]
        shown = state.options.walls_shown(roof_below)
        ran_short = floor["walls"] < shown and walls_used == WALL_COUNT
        has_a_base = index == 0 or roof_below is not None
        if has_a_base and floor["walls"] != shown and not ran_short:
            below = f"roof {roof_below}" if index else "the foundation"
            walls = counted(floor["walls"], "wall")
            detail = f"Floor {index} has {walls}, but {below} shows {shown}."
            yield Defect("invalid_tower", ("tower", index, "walls"), detail)
        roof_below = roof_of(floor)


def _roof_defects(state: State) -> Iterator[Defect]:
    for index, floor in enumerate(state.tower):
        doubles = [SYMBOLS[roof] == DOUBLE for roof in floor["roofs"]]
        if not doubles and index != state.top_floor:
            detail = f"Floor {index} needs a roof to carry the floor above it."
        elif len(doubles) > 1 and doubles != [True, False]:
            detail = "Only a double carries a second roof: just one, and never another double."
        else:
            continue
        yield Defect("invalid_tower", ("tower", index, "roofs"), detail)


def _rhino_defects(state: State) -> Iterator[Defect]:
    if state.rhino is None:
        return
    if state.rhino > state.top_floor or _symbol(roof_of(state.tower[state.rhino])) != RHINO:
        detail = f"The rhino cannot stand on floor {state.rhino}, which has no rhino roof."
        yield Defect("invalid_tower", ("rhino",), detail)


def _phase_defects(state: State) -> Iterator[Defect]:
    if state.walls_left == 0 and (state.phase != OVER or state.top_roof is not None):
        yield invalid_phase(
            "The last wall ends the game at once: it is over, with no roof on that wall."
        )
    if state.collapsed_by is not None and state.phase != OVER:
        yield invalid_phase("The tower has collapsed, so the phase must be over.")

    if state.phase == DEAL:
        yield from _deal_defects(state)
    elif state.phase == OVER:
        yield from _ending_defects(state)
    else:
        yield from _empty_hand_defects(state)
        if state.phase in (GIVE_ROOF, SECOND_ROOF):
            yield from _double_defects(state)
        else:
            yield from _building_defects(state)


def _deal_defects(state: State) -> Iterator[Defect]:
    if state.seed is not None:
        yield invalid_phase(
            "The referee deals in a game with a seed, so it never waits in phase deal."
        )
    for key, is_set in (
        ("hands", any(state.hands.values())),
        ("tower", state.tower),
        ("finished", state.finished),
    ):
        if is_set:
            yield invalid_phase(f"In phase deal, {key} must be empty.", key)
    if (state.active, state.direction) != (state.players[0], CLOCKWISE):
        yield invalid_phase(
            "In phase deal the first seat is active, and the direction is clockwise."
        )


def _ending_defects(state: State) -> Iterator[Defect]:
    by_a_player = state.finished is not None or state.collapsed_by is not None
    if not by_a_player and state.walls_left > 0:
        yield invalid_phase(
            "The phase is over, but nobody finished, nothing fell and walls are left."
        )
    if by_a_player and state.walls_left == 0:
        yield invalid_phase(
            "All won with the last wall, so nobody has finished or toppled the tower."
        )
    if state.finished is not None:
        # If the tower fell under it, the winner still holds the roof they were given.
        may_hold = 0 if state.collapsed_by is None else 1
        if len(state.hands[state.finished]) > may_hold:
            yield invalid_phase(
                f"{state.finished} still holds roofs, so has not finished.", "finished"
            )


def _empty_hand_defects(state: State) -> Iterator[Defect]:
    excused = (state.finished, state.giver if state.phase == SECOND_ROOF else None)
    for player in state.players:
        if not state.hands[player] and player not in excused:
            detail = f"{player} holds no roof, which would have ended the game."
            yield Defect("invalid_hand", ("hands", player), detail)


def _building_defects(state: State) -> Iterator[Defect]:
    if state.finished is not None:
        yield invalid_phase(
            "A game goes on after its winner only to cover their double.", "finished"
        )
    if state.tower and state.top_roof is None:
        due = PLACE_ROOF
    elif _symbol(state.top_roof) == RHINO and state.rhino != state.top_floor:
        due = MOVE_RHINO
    else:
        due = PLACE_WALLS
    if state.phase != due:
        yield invalid_phase(f"With this tower and rhino the phase is {due}, not {state.phase}.")


def _double_defects(state: State) -> Iterator[Defect]:
    active, hand, givers_hand = state.active, state.hands[state.active], state.hands[state.giver]
    layable = without_doubles(hand)
    if _symbol(state.top_roof) != DOUBLE:
        yield invalid_phase(f"In phase {state.phase} the top roof must be a double.")
    gifts = 1 if state.phase == SECOND_ROOF else 0
    if state.finished is not None and (state.finished != active or len(hand) > gifts):
        yield invalid_phase(
            "Only the active player can have finished, by their last roof.", "finished"
        )

    if state.phase == GIVE_ROOF:
        if layable:
            yield invalid_phase(f"{active} holds a roof to lay on the double, so is given none.")
        if not without_doubles(givers_hand):
            yield invalid_phase(f"{state.giver} holds no roof that may be given.")
    elif not layable:
        yield invalid_phase(f"{active} holds no roof that may go on the double.")
    elif not givers_hand and state.finished is None:
        holds_doubles_and_a_gift = len(layable) == 1 and len(hand) > 1
        if not holds_doubles_and_a_gift:
            detail = (
                f"{state.giver} holds no roof, so must have given the last one to {active}, "
                "whose other roofs must then be one or more doubles."
            )
            yield Defect("invalid_hand", ("hands", state.giver), detail)
