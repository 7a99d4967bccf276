"""What everyone can see at a Rhino Hero table."""

from hornref.engine.state import Json
from hornref.games.rhino_hero.state import State


def public_table(state: State, viewer: str | None) -> Json:
    return {
        "tower": state.tower_json(),
        "rhino": state.rhino,
        "active": state.active,
        "direction": state.direction,
        "walls_left": state.walls_left,
        "deck_size": len(state.deck),
        "finished": state.finished,
        "collapsed_by": state.collapsed_by,
    }
