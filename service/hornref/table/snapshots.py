"""All that a browser is told of a game. Built up from named fields, never cut down."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.table.game import LOBBY, OVER, Game
from hornref.wire.problems import http_problem


class News(NamedTuple):
    """What has just happened, beside what the game now is."""

    notices: Sequence[Json] = ()
    """The table's own events, such as who joined. Everyone sees them."""
    events: Mapping[str | None, Sequence[Json]] = {}
    """The referee's events for each player, and under None for those who watch."""


NO_NEWS = News()


def snapshot(game: Game, browser: str | None, news: News = NO_NEWS) -> Json:
    seat = game.seat_of(browser)
    you = seat.name if seat else None
    view = game.spectator_view if you is None else game.views.get(you)
    return {
        "id": game.id,
        "version": game.version,
        "status": game.status,
        "listing": game.listing,
        "options": game.options,
        "clock": game.clock,
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in game.seats],
        "absent": [name for name in game.invited if all(name != s.name for s in game.seats)],
        "owner": game.owner.name if game.owner else None,
        "you": you,
        "view": view and {**view, "events": news.events.get(you, ())},
        "last_turn": game.last_turn,
        "seconds_left": None if game.deadline is None else round(game.deadline - time.time(), 2),
        "rematch": game.rematch,
        "notices": news.notices,
    }


def summary(game: Game, browser: str, changed_at: float) -> Json:
    """A line in the list of a player's games."""
    seat = game.seat_of(browser)
    assert seat is not None
    view = {} if game.status == LOBBY else game.views[seat.name]
    return {
        "id": game.id,
        "name": game.listing["name"],
        "status": game.status,
        "players": [seat.name for seat in game.seats],
        "round": view.get("round"),
        "your_move": seat.name in view.get("awaiting", ()),
        "won": game.status == OVER and seat.name in view["result"]["winners"],
        "seconds_ago": max(0, round(time.time() - changed_at)),
    }


def record(game: Game, actions: list[Json]) -> Json:
    """The whole game, as /verify takes it."""
    if game.status != OVER:
        raise http_problem(409, "The record shows every hand, so it waits until the game is over.")
    assert game.state is not None
    return {
        "format": 1,
        "setup": {key: game.state[key] for key in ("game", "players", "options", "seed")},
        "actions": actions,
        "result": game.table["result"],
        "commitment": game.table["commitment"],
        "meta": {
            "clock_seconds": game.clock,
            "bots": {seat.name: seat.bot for seat in game.seats if seat.bot},
        },
    }
