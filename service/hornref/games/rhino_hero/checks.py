"""Finds everything that makes a Rhino Hero state impossible."""

from collections.abc import Iterator

from hornref.engine.checks import Place, card_defects, invalid_phase
from hornref.engine.errors import Defect
from hornref.engine.state import DEAL, OVER
from hornref.games.rhino_hero import table_checks
from hornref.games.rhino_hero.cards import ROOF_COUNT, without_doubles
from hornref.games.rhino_hero.state import GIVE_ROOF, State, roof_of
from hornref.games.rhino_hero.table import CLOCKWISE, SECOND_ROOF
from hornref.text.wording import Sentence


def defects(state: State) -> Iterator[Defect]:
    about_players = list(table_checks.player_defects(state, "hands"))
    yield from about_players
    yield from table_checks.wall_defects(state, _walls_called_for(state))
    yield from table_checks.roof_defects(state)
    if not about_players:
        yield from _phase_defects(state)
    yield from card_defects(_places(state), ROOF_COUNT)


def _places(state: State) -> list[Place]:
    places: list[Place] = [(("hands", player), hand) for player, hand in state.hands.items()]
    places += [(("tower", i, "roofs"), floor["roofs"]) for i, floor in enumerate(state.tower)]
    places.append((("deck",), state.deck))
    return places


def _walls_called_for(state: State) -> Iterator[tuple[int, int, int | None]]:
    if state.tower:
        yield 0, state.options.walls_shown(None), None
    for index, below in enumerate(state.tower[:-1], 1):
        if (roof := roof_of(below)) is not None:
            yield index, state.options.walls_shown(roof), roof


def _phase_defects(state: State) -> Iterator[Defect]:
    yield from table_checks.phase_defects(state, has_ended=state.phase == OVER)
    if state.phase == DEAL:
        yield from _deal_defects(state)
    elif state.phase != OVER:
        yield from table_checks.empty_hand_defects(state, "hands", state.phase == SECOND_ROOF)
        if state.phase in (GIVE_ROOF, SECOND_ROOF):
            yield from table_checks.double_defects(state, gifts=int(state.phase == SECOND_ROOF))
            yield from _covering_defects(state)
        else:
            yield from table_checks.building_defects(state)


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
            yield invalid_phase(Sentence(f"In phase deal, {key} must be empty.", key=key), key)
    if (state.active, state.direction) != (state.playing[0], CLOCKWISE):
        yield invalid_phase(
            "In phase deal the first seat is active, and the direction is clockwise."
        )


def _covering_defects(state: State) -> Iterator[Defect]:
    active, giver = state.active, state.giver
    layable = without_doubles(state.hands[active])
    if state.phase == GIVE_ROOF:
        if layable:
            detail = f"{active} holds a roof to lay on the double, so is given none."
            yield invalid_phase(Sentence(detail, player=active))
        if not without_doubles(state.hands[giver]):
            yield invalid_phase(Sentence(f"{giver} holds no roof that may be given.", player=giver))
    elif not layable:
        detail = f"{active} holds no roof that may go on the double."
        yield invalid_phase(Sentence(detail, player=active))
    elif not state.hands[giver] and state.finished is None:
        holds_doubles_and_a_gift = len(layable) == 1 and len(state.hands[active]) > 1
        if not holds_doubles_and_a_gift:
            detail = (
                f"{giver} holds no roof, so must have given the last one to {active}, "
                "whose other roofs must then be one or more doubles."
            )
            yield Defect(
                "invalid_hand", ("hands", giver), Sentence(detail, player=giver, to=active)
            )
