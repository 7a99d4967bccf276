"""What nobody asks for: taking online results, moving a rehearsal's bots, and clearing away.

The database says what is due, so after a restart the work simply goes on.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from hornref.table.live.log import log
from hornref.table.tournament import online, rehearsal
from hornref.table.tournament.service import TournamentService
from hornref.wire.problems import Problem

SECONDS_BETWEEN_LOOKS = 0.25
_MOST_RESULTS_AT_ONCE = 4
"""Each is a whole game to replay, while every other game waits."""


class Chores:
    def __init__(self, service: TournamentService, keep_seconds: float) -> None:
        self._service, self._stored, self._keep_seconds = service, service.stored, keep_seconds

    def take_results(self) -> None:
        games = self._service.games.store.games
        for tournament_id, ids in self._stored.finished_games(_MOST_RESULTS_AT_ONCE).items():
            found = filter(None, map(games.load, ids))
            results = {game.id: online.result_of(game, games.actions(game.id)) for game in found}
            with _unless_refused(partial(self._stored.stop_awaiting, ids)):
                self._service.change(tournament_id, partial(online.take_results, results=results))

    def rehearse(self) -> None:
        for tournament_id in self._stored.ids_due(self._service.games.time.now()):
            with _unless_refused(partial(self._stored.clear_alarm, tournament_id)):
                self._service.change(tournament_id, rehearsal.act)

    def sweep(self) -> None:
        for tournament_id in self._stored.ids_idle_since(time.time() - self._keep_seconds):
            with _unless_refused(lambda: None):
                self._service.delete(tournament_id)


@contextmanager
def _unless_refused(give_up: Callable[[], None]) -> Iterator[None]:
    """The same try would be refused again. The desk can still enter the result."""
    try:
        yield
    except Problem as problem:
        log.warning("A tournament could not go on by itself: %s", problem.code or problem.status)
        give_up()
