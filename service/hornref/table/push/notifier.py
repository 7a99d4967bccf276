"""Tells players who are not looking what they would want to know. No move waits for it."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import gevent
import orjson
from gevent.lock import Semaphore
from gevent.pool import Group

from hornref.table.game.changes import News, Notice
from hornref.table.game.model import Game, Seat
from hornref.table.game.refusal import Refusal
from hornref.table.live.log import log
from hornref.table.live.service import GameService
from hornref.table.push import services, texts
from hornref.table.storage.subscriptions import Subscription
from hornref.words.language import language_of

_SECONDS_BEFORE_EACH_RETRY = (2, 20)
_GONE = (404, 410)


class Push(NamedTuple):
    tag: str
    """The id of a game or a tournament. Each has one notification, which the next replaces."""
    path: str
    """The page that a tap on it opens."""
    title: str
    text: texts.Text
    unless_looking: list[str]
    """The browsers in which the player would see it anyway."""


class Notifier:
    def __init__(self, service: GameService, more_hosts: Sequence[str]) -> None:
        self._games, self._subscriptions = service.store.games, service.store.subscriptions
        self._streams, settings = service.streams, service.store.settings
        if settings.load("push_key") is None:
            settings.save("push_key", services.new_private_key())
        self._services = services.PushServices(settings.load("push_key"), more_hosts)
        self.public_key = self._services.public_key
        self._newest: dict[tuple[str, str], Push] = {}
        """By topic and browser. One that has not gone out yet is replaced by the next."""
        self._slots = defaultdict[str, Semaphore](lambda: Semaphore(services.MOST_AT_ONCE))
        self._greenlets = Group()
        service.listeners.append(self._on_change)
        service.streams.on_lost = self._on_lost

    def stop(self) -> None:
        self._greenlets.kill(block=False)

    def subscribe(self, browser: str, subscription: Subscription) -> None:
        if not self._services.service_of(subscription.endpoint):
            raise Refusal(400, "This table does not send to your browser's push service.")
        if not services.can_encrypt_for(subscription):
            raise Refusal(400, "The keys of this subscription are not valid.")
        if not self._subscriptions.has_a_seat(browser):
            raise Refusal(403, "Take a seat first.")
        if self._subscriptions.load(browser) != subscription:
            self._subscriptions.save(browser, subscription)

    def _on_change(self, game: Game, news: News) -> None:
        for seat in game.people:
            text = texts.text_for(game, seat, news)
            if text and Notice("handover", seat.name) in news.notices:
                # It may not be the player who is looking, so each earlier browser hears of it.
                for browser in seat.browsers[:-1]:
                    self._queue(game, browser, text, unless_looking=[browser])
            elif text:
                self._tell(game, seat, text)
        for browser, farewell in game.farewells.items():
            if Notice("removed", farewell.player) in news.notices:
                self._queue(game, browser, texts.removed, unless_looking=[browser])

    def _on_lost(self, game_id: str, browser: str | None) -> None:
        """Their turn may have come after their connection died, but before the table noticed."""
        game = self._games.load(game_id)
        if game and (seat := game.seat_of(browser)) and texts.is_to_move(game, seat):
            self._tell(game, seat, texts.your_move)

    def _tell(self, game: Game, seat: Seat, text: texts.Text) -> None:
        for browser in seat.browsers:
            self._queue(game, browser, text, unless_looking=seat.browsers)

    def _queue(self, game: Game, browser: str, text: texts.Text, unless_looking: list[str]) -> None:
        push = Push(game.id, f"/g/{game.id}", game.listing.name, text, unless_looking)
        self.queue(game.id, browser, push)

    def queue(self, topic: str, browser: str, push: Push) -> None:
        is_under_way = (topic, browser) in self._newest
        if is_under_way or not self._streams.is_looking(topic, push.unless_looking):
            self._newest[topic, browser] = push
            if not is_under_way:
                self._greenlets.spawn(self._deliver, topic, browser)

    def _deliver(self, topic: str, browser: str) -> None:
        """One at a time, so that an older push never overtakes a newer one."""
        pauses = iter(_SECONDS_BEFORE_EACH_RETRY)
        try:
            while subscription := self._subscriptions.load(browser):
                service = self._services.service_of(subscription.endpoint)
                if service is None:
                    return
                with self._slots[service]:
                    push = self._newest[topic, browser]
                    if self._streams.is_looking(topic, push.unless_looking):
                        return
                    status, reason = self._send(subscription, push)
                if status in _GONE:
                    self._subscriptions.delete(browser, subscription.endpoint)
                    return
                is_temporary = status is None or status == 429 or status >= 500
                if is_temporary and (pause := next(pauses, None)):
                    gevent.sleep(pause)
                    continue
                if status is None or status >= 300:
                    log.warning(
                        "A push to %s failed: %s %r", service, status or "no answer", reason
                    )
                if self._newest[topic, browser] is push:
                    return
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
        finally:
            del self._newest[topic, browser]

    def _send(self, subscription: Subscription, push: Push) -> services.Answer:
        code = subscription.language
        message = {"game": push.tag, "path": push.path, "title": push.title}
        message |= {"text": push.text(language_of(code)), "language": code}
        return self._services.send(subscription, orjson.dumps(message))
