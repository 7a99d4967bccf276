"""Finds everything that makes the state of a real table impossible."""

from collections.abc import Iterator

from hornref.engine.checks import invalid_phase
from hornref.engine.errors import Defect
from hornref.engine.state import OVER
from hornref.games.rhino_hero import table_checks
from hornref.games.rhino_hero.cards import DOUBLE, ROOF_COUNT, ROOFS_IN_THE_BOX
from hornref.games.rhino_hero.options import FOUNDATION_WALLS
from hornref.games.rhino_hero.table import SECOND_ROOF
from hornref.games.rhino_hero_tabletop import reports
from hornref.games.rhino_hero_tabletop.state import (
    BUILDING_PHASES,
    COUNT_SYMBOLS,
    GIVEN_ROOF,
    State,
)
from hornref.text.wording import Sentence


def defects(state: State) -> Iterator[Defect]:
    about_players = list(table_checks.player_defects(state, "hand_sizes", "symbol_counts"))
    about_players += _missing_hands(state)
    yield from about_players
    first_floor = (0, FOUNDATION_WALLS[state.options.foundation], None)
    yield from table_checks.wall_defects(state, [first_floor] if state.tower else [])
    yield from table_checks.roof_defects(state)
    yield from _box_defects(state)
    if not about_players:
        yield from _phase_defects(state)


def _missing_hands(state: State) -> Iterator[Defect]:
    for player in state.players:
        if player not in state.hand_sizes:
            detail = Sentence(f"There is no hand size for {player}.", player=player)
            yield Defect("invalid_hand", ("hand_sizes",), detail)


def _box_defects(state: State) -> Iterator[Defect]:
    for symbol, unseen in state.unseen.items():
        if unseen < 0:
            most = ROOFS_IN_THE_BOX[symbol]
            text = f"The tower has {most - unseen} {symbol} roofs, but the box holds {most}."
            detail = Sentence(text, count=most - unseen, symbol=symbol, maximum=most)
            yield Defect("invalid_tower", ("tower",), detail)
    laid = ROOF_COUNT - state.unseen.total()
    if (total := laid + sum(state.hand_sizes.values()) + state.deck_size) != ROOF_COUNT:
        text = f"The tower, the hands and the pile come to {total} roofs, not {ROOF_COUNT}."
        yield Defect(
            "invalid_hand", ("hand_sizes",), Sentence(text, count=total, expected=ROOF_COUNT)
        )


def _phase_defects(state: State) -> Iterator[Defect]:
    has_ended = state.phase not in BUILDING_PHASES
    yield from table_checks.phase_defects(state, has_ended)
    yield from _counting_defects(state, reports.tied_players(state) if has_ended else [])
    if has_ended:
        return
    is_given = state.phase == GIVEN_ROOF
    yield from table_checks.empty_hand_defects(state, "hand_sizes", has_given=is_given)
    if state.phase == SECOND_ROOF or is_given:
        yield from table_checks.double_defects(state, gifts=int(is_given))
    else:
        yield from table_checks.building_defects(state)
    if is_given and not _can_hold_a_gift(state):
        text = f"In phase given_roof, {state.active} holds the gift and otherwise only doubles."
        yield Defect(
            "invalid_hand", ("hand_sizes", state.active), Sentence(text, player=state.active)
        )


def _can_hold_a_gift(state: State) -> bool:
    doubles, has_won = state.hand_sizes[state.active] - 1, state.finished is not None
    fewest = 0 if has_won else 1
    return fewest <= doubles <= state.unseen[DOUBLE] and any(reports.possible_symbols(state))


def _counting_defects(state: State, tied: list[str]) -> Iterator[Defect]:
    for player, symbols in sorted(state.symbol_counts.items()):
        if player not in tied:
            text = f"No rank depends on the symbols of {player}, so they are not counted."
            yield invalid_phase(Sentence(text, player=player), "symbol_counts", player)
        elif symbols > state.hand_sizes[player]:
            detail = Sentence(f"{player} has more symbols than roofs.", player=player)
            yield Defect("invalid_hand", ("symbol_counts", player), detail)
    is_counted = all(player in state.symbol_counts for player in tied)
    if state.phase == (COUNT_SYMBOLS if is_counted else OVER):
        yield invalid_phase("The phase is count_symbols just while a tied player has yet to count.")
