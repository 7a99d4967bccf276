"""How long a game waits for a person, before the others may go on without."""

from hornref.table.game.clock import SECONDS_OF_GRACE
from hornref.table.game.model import DAYS, LIVE, LOBBY, OVER, Game, Seat
from hornref.table.live.streams import Streams
from hornref.table.live.timekeeping import TableTime

_DAY = 24 * 3600


class Patience:
    def __init__(self, live_seconds: float, time: TableTime, streams: Streams) -> None:
        self._seconds = {LIVE: live_seconds, DAYS: _DAY}
        self._time, self._streams = time, streams

    def is_overdue(self, game: Game, seat: Seat) -> bool:
        if game.status == OVER or seat.has_stand_in or seat.question:
            return False
        waited = self._time.now() - max(game.waiting_since, seat.heard_at)
        is_late = waited >= self._seconds[game.pace]
        if game.status == LOBBY:
            is_gone = game.pace == LIVE and not self._streams.is_connected(game, seat)
            return seat is game.owner and (is_late or is_gone)
        return seat.has_timed_out or (is_late and seat.name in game.table["awaiting"])

    def to_answer(self, game: Game) -> float:
        """The seconds that someone gets who is asked whether they are still there."""
        return self._seconds[game.pace] / 3

    def left_to_answer(self, game: Game, seat: Seat) -> float:
        assert seat.question is not None
        grace = min(self.to_answer(game), SECONDS_OF_GRACE)
        return self._time.seconds_until(seat.question["until"], grace)
