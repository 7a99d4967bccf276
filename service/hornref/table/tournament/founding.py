"""Opening a tournament: a new one, or one that goes on from its record."""

import time
from collections.abc import Callable

from gevent.lock import Semaphore

from hornref.engine.state import Json
from hornref.referee.tournaments.director import operations
from hornref.table.game.refusal import Refusal
from hornref.table.live.commands import new_id
from hornref.table.live.log import log
from hornref.table.live.side_process import ProcessFailed, SideProcess
from hornref.table.storage.receipts import Receipt, RequestId
from hornref.table.storage.tournaments import Entry
from hornref.table.tournament import names, offer, records, rehearsal
from hornref.table.tournament.changes import Changed
from hornref.table.tournament.model import Actor, Tournament
from hornref.table.tournament.service import TournamentService

_ID_LENGTH = 8
"""Short enough to type from a projector. It is 40 bits, and gives no more than the QR code does."""
_MOST_RECORDS_AT_ONCE = 2


class Founding:
    """`count` is called for each tournament that is new, and may refuse it."""

    def __init__(self, service: TournamentService, count: Callable[[], None]) -> None:
        self._service, self._count = service, count
        self._process, self._places = SideProcess(), Semaphore(_MOST_RECORDS_AT_ONCE)

    def create(self, browser: str, wishes: Json, request: RequestId | None) -> Receipt:
        keys = ("game", "table_size", "options", "points", "rank_by")
        state = operations.new({key: wishes.get(key) for key in keys})["state"]
        offer.require_online(state["game"], wishes["online"])
        players = names.pasted(wishes["names"])
        title = " ".join(wishes["title"].split())
        tournament = Tournament(new_id(_ID_LENGTH), title, wishes["online"], state, [], [])
        tournament.bots = (
            names.new_among(list(rehearsal.BOTS), players) if wishes["rehearse"] else []
        )
        tournament.admit_organiser(browser)
        actions = [{"type": "enter", "player": name} for name in [*players, *tournament.bots]]
        changed = Changed(Actor(organiser=1), actions, [{"type": "created"}])
        entries, _ = self._service.complete(tournament, changed)
        self._count()
        return self._service.create(tournament, entries, request)

    def carry_on(
        self, browser: str, read: Callable[[], bytes], request: RequestId | None
    ) -> Receipt:
        with self._places:
            file, facts = read(), self._service.facts()
            self._count()
            arguments = file, new_id(_ID_LENGTH), facts.now, facts.random_bits
            try:
                carried = self._process.call(records.carried_on, *arguments)
            except ProcessFailed as failure:
                log.warning("A tournament's record could not be replayed: %s", failure)
                carried = str(failure)
        if not carried:
            raise Refusal(400, "This file is not the record of a tournament.")
        if isinstance(carried, str):
            raise Refusal(
                400, "This record cannot be used. The referee says: {cause}", cause=carried
            )
        tournament, entries = carried
        tournament.admit_organiser(browser)
        by = Actor(organiser=tournament.organisers[browser])
        entries.append(Entry.of(time.time(), by, None, [{"type": "carried_on"}]))
        return self._service.create(tournament, entries, request)
