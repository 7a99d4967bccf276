"""Tells a tournament's open pages, and by a push, the players who are not looking."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from weakref import WeakValueDictionary

import gevent

from hornref.engine.state import Json
from hornref.referee.tournaments.director.model import listing_of
from hornref.table.game.changes import News
from hornref.table.game.model import Game
from hornref.table.live.streams import Revision
from hornref.table.push.notifier import Notifier, Push
from hornref.table.push.texts import Text
from hornref.table.tournament import words
from hornref.table.tournament.model import Place, Tournament
from hornref.table.tournament.service import TournamentService
from hornref.table.tournament.snapshots import Overview
from hornref.words.language import Language

SCREENS = ("player", "desk", "projector")
SECONDS_BETWEEN_SENDS = 0.1
_REST_PER_SECOND_OF_WORK = 5


def topic(tournament_id: str, screen: str) -> str:
    return f"{tournament_id}/{screen}"


class Broadcast:
    """Changes are sent in batches: when 500 join at once, each would go out to all 500."""

    def __init__(self, service: TournamentService, notifier: Notifier) -> None:
        self._service, self._notifier, self._streams = service, notifier, service.games.streams
        self._stale: dict[tuple[str, str], None] = {}
        self._overviews = WeakValueDictionary[str, Overview]()
        """Each lives as long as a stream has it."""
        self._numbers = count()
        service.listeners.append(self._on_change)
        service.games.listeners.append(self._on_game)

    def revision(self, tournament_id: str, screen: str) -> Revision | None:
        if (tournament := self._service.find(tournament_id)) is None:
            return None
        overview, now = self._overview(tournament), self._service.games.time.now

        def message(browser: str | None, language: Language) -> Json:
            if screen == "player":
                return overview.for_player(browser)
            if screen == "desk":
                return overview.for_desk(browser, language, now())
            return overview.for_projector(now())

        return Revision(next(self._numbers), message, ping=lambda: {"now": now()})

    def send(self) -> None:
        began, stale, self._stale = time.monotonic(), self._stale, {}
        for tournament_id, screen in stale:
            if revision := self.revision(tournament_id, screen):
                self._streams.publish(topic(tournament_id, screen), revision)
            else:
                self._streams.close_topic(topic(tournament_id, screen))
        gevent.sleep(_REST_PER_SECOND_OF_WORK * (time.monotonic() - began))

    def _overview(self, tournament: Tournament) -> Overview:
        overview = self._overviews.get(tournament.id)
        if overview is None or overview.tournament.version != tournament.version:
            overview = Overview(
                tournament, self._service.facts(), self._service.games.store.games.load
            )
            self._overviews[tournament.id] = overview
        return overview

    def _on_change(self, tournament: Tournament, events: Sequence[Json]) -> None:
        self._stale |= {(tournament.id, screen): None for screen in SCREENS}
        title = tournament.title or listing_of(tournament.state["game"])["name"]
        for player, text in dict(_news(tournament, events)).items():
            if browser := tournament.phones.get(player):
                push = Push(tournament.id, f"/t/{tournament.id}", title, text, [browser])
                self._notifier.queue(topic(tournament.id, "player"), browser, push)

    def _on_game(self, game: Game, news: News) -> None:
        if game.fixture is None:
            return
        tournament_id, events = game.fixture.tournament, news.events.get(None, ())
        if game.version == 1:
            self._stale[tournament_id, "player"] = None
        if game.version == 1 or news.notices or any(e["type"] == "round_started" for e in events):
            self._stale[tournament_id, "desk"] = None
            if overview := self._overviews.get(tournament_id):
                overview.forget(game.id)


def _news(tournament: Tournament, events: Sequence[Json]) -> Iterator[tuple[str, Text]]:
    """For each player whom the events concern. Of several, the last counts."""
    for event in events:
        if event["type"] == "heat_started":
            for place in tournament.places():
                if place.heat["heat"] == event["heat"]:
                    yield from _seats(place, place.table["players"])
        elif event["type"] == "player_moved" and event["table"]:
            place = tournament.place(event["heat"], event["table"])
            yield from _seats(place, [event["player"]] if place.heat["started"] else [])
        elif event["type"] == "result_reported":
            table = tournament.place(event["heat"], event["table"]).table
            waiting = table["players"] if table["status"] == "reported" else ()
            text = partial(words.please_confirm, event["player"])
            yield from ((name, text) for name in waiting if name != event["player"])
        elif event["type"] == "tournament_finished":
            for line in tournament.standings:
                yield line["name"], partial(words.your_rank, line["rank"])


def _seats(place: Place, names: list[str]) -> Iterator[tuple[str, Text]]:
    return ((name, partial(words.your_seat, place, name)) for name in names)
