"""The turn clock."""

from collections.abc import Iterable

from hornref.engine.state import Json
from hornref.table.game.changes import Changed, ChangeResult, Facts
from hornref.table.game.model import Game, Status

# Nobody can move while the page shows these (static/board/replay.js), so the clock waits for them.
_SECONDS_TO_SHOW = {
    "cards_revealed": 1.2,
    "card_placed": 0.6,
    "row_taken": 1.5,
    "card_drafted": 0.4,
    "round_ended": 3.5,
    "rows_started": 0.8,
}
_LONGEST_SHOW = 25
SECONDS_OF_GRACE = 15


def update(game: Game, events: Iterable[Json], is_new_decision: bool, now: float) -> None:
    show = sum(_SECONDS_TO_SHOW.get(event["type"], 0) for event in events)
    game.shown_at = min(max(now, game.shown_at) + show, now + _LONGEST_SHOW)
    if is_new_decision:
        game.waiting_since = game.shown_at
    if game.clock is None or game.status != Status.PLAYING:
        game.deadline = None
    elif is_new_decision:
        game.deadline = game.shown_at + game.clock


def seconds_left(game: Game, facts: Facts) -> float | None:
    if game.clock is None or game.deadline is None:
        return None
    return facts.seconds_until(game.deadline, grace=min(game.clock, SECONDS_OF_GRACE))


def allow_for_outage(game: Game, facts: Facts) -> ChangeResult:
    """Nobody is timed out for the time in which no move got through."""
    if game.clock is None or game.deadline is None:
        return None
    earliest = facts.now + min(game.clock, SECONDS_OF_GRACE)
    if game.deadline >= earliest:
        return None
    game.deadline = earliest
    return Changed()
