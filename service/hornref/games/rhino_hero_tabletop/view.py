"""At a real table, all that the referee knows is public (`hornref.engine.views.Visibility`)."""

from hornref.engine.state import Json
from hornref.games.rhino_hero import view
from hornref.games.rhino_hero.table import SECOND_ROOF
from hornref.games.rhino_hero_tabletop.state import State

PUBLIC = (*view.PUBLIC, "hand_sizes", "symbol_counts")


def shown_to(state: State, viewer: str | None) -> Json:
    return {"giver": state.giver} if state.phase == SECOND_ROOF else {}
