"""The tournament's parts, put together for the table's worker."""

from flask import Blueprint

from hornref.table.live.scheduler import Job
from hornref.table.live.service import GameService
from hornref.table.push.notifier import Notifier
from hornref.table.tournament.broadcast import SECONDS_BETWEEN_SENDS, Broadcast
from hornref.table.tournament.chores import SECONDS_BETWEEN_LOOKS, Chores
from hornref.table.tournament.routes import blueprint_for
from hornref.table.tournament.service import TournamentService


class TournamentHost:
    def __init__(self, games: GameService, notifier: Notifier, keep_seconds: float) -> None:
        self._service = TournamentService(games)
        self._broadcast = Broadcast(self._service, notifier)
        chores = Chores(self._service, keep_seconds)
        self.sweep = chores.sweep
        self.jobs: list[tuple[Job, float]] = [
            (self._broadcast.send, SECONDS_BETWEEN_SENDS),
            (chores.take_results, SECONDS_BETWEEN_LOOKS),
            (chores.rehearse, SECONDS_BETWEEN_LOOKS),
        ]
        """For the scheduler, each with the seconds between its runs."""

    def blueprint(self) -> Blueprint:
        return blueprint_for(self._service, self._broadcast)
