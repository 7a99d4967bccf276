"""The one way to change a tournament: lock it, have the referee rule, save it, and then tell."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import partial

import msgspec
import orjson

from hornref.engine.state import Json
from hornref.referee.tournaments.director import operations
from hornref.table.game.model import Status
from hornref.table.game.refusal import Refusal
from hornref.table.live import commands
from hornref.table.live.log import log
from hornref.table.live.service import GameService
from hornref.table.live.side_process import ProcessFailed, SideProcess
from hornref.table.storage.receipts import Receipt, RequestId
from hornref.table.storage.tournaments import Entry, Row
from hornref.table.tournament import online, rehearsal
from hornref.table.tournament.changes import Change, Changed, Facts, apply_resolution
from hornref.table.tournament.model import Place, Sitting, Tournament
from hornref.wire.problems import Problem

MOST_ENTRIES = 100_000
"""In the log. Players can fill only half of it, so that the desk can always go on."""
_MOST_KEPT_DECODED = 8

_decode = msgspec.json.Decoder(Tournament).decode


class TournamentService:
    def __init__(self, games: GameService) -> None:
        self.games, self.stored = games, games.store.tournaments
        self.listeners: list[Callable[[Tournament, Sequence[Json]], None]] = []
        """Each is told of a new version, and of the events that led to it."""
        self._search = SideProcess()
        self._shared: dict[str, Tournament] = {}
        """By id, those that were used last."""

    def find(self, tournament_id: str) -> Tournament | None:
        """Only to read: a whole hall shares this copy."""
        found = self._shared.pop(tournament_id, None)
        if (version := self.stored.version(tournament_id)) is None:
            return None
        if found is None or found.version != version:
            found = self._working_copy(tournament_id)
        return self._share(found)

    def load(self, tournament_id: str) -> Tournament:
        return self.find(tournament_id) or self._working_copy(tournament_id)

    def facts(self) -> Facts:
        def has_begun(sitting: Sitting) -> bool:
            return sitting.is_online and self.games.store.games.exists(sitting.game)

        return Facts(self.games.time.now(), secrets.randbits(256), has_begun)

    def create(self, new: Tournament, entries: list[Entry], request: RequestId | None) -> Receipt:
        receipt = self._save(new, None, entries, request)
        self.games.store.disk.sync()
        return receipt

    def change(
        self, tournament_id: str, change: Change, request: RequestId | None = None
    ) -> Receipt:
        with self.games.locks[_topic(tournament_id)]:
            before, tournament = self.load(tournament_id), self._working_copy(tournament_id)
            changed = change(tournament, self.facts())
            if changed is None:
                return self._acknowledge(Receipt(tournament_id, counted=False), request)
            entries, events = self.complete(tournament, changed)
            receipt = self._save(tournament, before, entries, request)
            self._keep_games_in_step(before, tournament)
        # Outside the lock, so that a hall's joins share their syncs.
        try:
            self.games.store.disk.sync()
        finally:
            for listener in self.listeners:
                listener(tournament, events)
        return receipt

    def complete(self, tournament: Tournament, changed: Changed) -> tuple[list[Entry], list[Json]]:
        """Have the referee rule on a change's actions. Gives the log's entries, and all events."""
        most = (
            MOST_ENTRIES // 2
            if changed.by.organiser is None and changed.by.player
            else MOST_ENTRIES
        )
        if tournament.log_count + len(changed.actions) > most:
            raise Refusal(409, "The tournament cannot grow any further.")
        steps: list[tuple[Json | None, list[Json]]] = [(None, [each]) for each in changed.notices]
        if changed.actions:
            resolution, ruled = self._rule({"state": tournament.state, "actions": changed.actions})
            apply_resolution(tournament, self.facts(), resolution, changed.is_online)
            steps += ruled
        entries = [Entry.of(time.time(), changed.by, *step) for step in steps]
        return entries, [event for _, events in steps for event in events]

    def play(self, tournament_id: str, browser: str, heat: int, table: int) -> str:
        """Gives the id of the table's game, which the first to come deals."""
        while True:
            game_id = online.require_seat(
                self.load(tournament_id), browser, heat, table
            ).sitting.game
            with self.games.locks[game_id]:
                tournament = self.load(tournament_id)
                place = online.require_seat(tournament, browser, heat, table)
                # Whoever changes the table's players gives it another game.
                if place.sitting.game == game_id:
                    self._open_game(tournament, place)
                    return game_id

    def delete(self, tournament_id: str, request: RequestId | None = None) -> Receipt:
        with self.games.locks[_topic(tournament_id)]:
            before, receipt = self.load(tournament_id), Receipt(tournament_id, counted=True)
            with self.games.writing():
                self.stored.delete(tournament_id)
                if request:
                    self.games.store.receipts.add(request, receipt)
            self._keep_games_in_step(before, None)
        self.games.store.disk.sync()
        for listener in self.listeners:
            listener(before, [])
        return receipt

    def _open_game(self, tournament: Tournament, place: Place) -> None:
        game_id, wanted = place.sitting.game, online.reservation(tournament, place)
        if self.games.store.games.exists(game_id):
            self.games.change(game_id, partial(online.keep_in_step, wanted=wanted))
        else:
            listing = commands.listing_of(self.games.referee, tournament.state["game"])
            game = online.new_game(tournament, place, listing, self.games.patience)
            self.games.change(game_id, partial(online.deal, wanted=wanted), new=game)

    def _share(self, tournament: Tournament) -> Tournament:
        self._shared[tournament.id] = tournament
        if len(self._shared) > _MOST_KEPT_DECODED:
            del self._shared[next(iter(self._shared))]
        return tournament

    def _working_copy(self, tournament_id: str) -> Tournament:
        if (document := self.stored.document(tournament_id)) is None:
            raise Refusal(
                404, "There is no such tournament. The link may be cut short, or too old."
            )
        return _decode(document)

    def _rule(self, request: Json) -> tuple[Json, list[operations.Step]]:
        if all(action["type"] != "seat_heat" for action in request["actions"]):
            return operations.resolve_by_steps(request)
        # The search for seats would hold up every game.
        try:
            answer = self._search.call(_resolve_or_refuse, request)
        except ProcessFailed as failure:
            log.warning("The search for seats failed in its own process: %s", failure)
            return operations.resolve_by_steps(request)
        if isinstance(answer, Problem):
            raise answer
        return answer

    def _save(
        self,
        tournament: Tournament,
        before: Tournament | None,
        entries: list[Entry],
        request: RequestId | None,
    ) -> Receipt:
        tournament.version += 1
        tournament.log_count += len(entries)
        row = Row(
            tournament.id,
            tournament.version,
            rehearsal.due_at(tournament),
            orjson.dumps(tournament),
        )
        awaited = [place.sitting.game for place in tournament.places() if place.awaits_its_game]
        receipt, browsers = Receipt(tournament.id, counted=True), tournament.browsers
        with self.games.writing():
            self.stored.save(row, entries, awaited)
            self.stored.change_browsers(row.id, before.browsers if before else set(), browsers)
            if request:
                self.games.store.receipts.add(request, receipt)
        self._share(tournament)
        return receipt

    def _acknowledge(self, receipt: Receipt, request: RequestId | None) -> Receipt:
        if request:
            with self.games.writing():
                self.games.store.receipts.add(request, receipt)
        self.games.store.disk.sync()
        return receipt

    def _keep_games_in_step(self, before: Tournament, after: Tournament | None) -> None:
        """If a kill comes before this, the next Play at that table makes up for it."""
        wanted = online.reservations(after) if after else {}
        for game_id, was in online.reservations(before).items():
            if wanted.get(game_id) == was:
                continue
            with self.games.locks[game_id]:
                game = self.games.store.games.load(game_id)
                if game and game_id in wanted:
                    self.games.change(game_id, partial(online.keep_in_step, wanted=wanted[game_id]))
                elif game and game.status != Status.OVER:
                    self.games.delete(game_id)


def _topic(tournament_id: str) -> tuple[str, str]:
    return "tournament", tournament_id


def _resolve_or_refuse(request: Json) -> tuple[Json, list[operations.Step]] | Problem:
    try:
        return operations.resolve_by_steps(request)
    except Problem as problem:
        return problem
