"""What can be seen at a Rhino Hero table (`hornref.engine.views.Visibility`)."""

from hornref.engine.hands import hands_shown_to
from hornref.engine.state import Json
from hornref.games.rhino_hero.state import State
from hornref.games.rhino_hero.table import PLACE_WALLS

PUBLIC = (
    "tower",
    "rhino",
    "active",
    "direction",
    "walls_left",
    "deck_size",
    "finished",
    "collapsed_by",
    "resigned",
)


def shown_to(state: State, viewer: str | None) -> Json:
    due = {"walls_due": state.walls_due} if state.phase == PLACE_WALLS else {}
    return due | hands_shown_to(state.hands, viewer)
