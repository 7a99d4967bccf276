"""What has just happened, beside what the game now is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.table.game.model import Seat


class News(NamedTuple):
    notices: Sequence[Json] = ()
    """The table's own events, such as who joined. Everyone sees them."""
    events: Mapping[str | None, Sequence[Json]] = {}
    """The referee's events for each player, and under None for those who watch."""
    is_new_decision: bool = False


NO_NEWS = News()


def notice(kind: str, seat: Seat) -> Json:
    return {"type": kind, "player": seat.name}
