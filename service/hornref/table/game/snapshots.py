"""All that a browser is told of a game. Built up from named fields, never cut down."""

import time

from hornref.engine.state import Json
from hornref.table.game.model import LOBBY, OVER, Game
from hornref.table.game.news import NO_NEWS, News


def snapshot(game: Game, browser: str | None, pulse: Json, news: News = NO_NEWS) -> Json:
    """`pulse` is what changes without a save (service.py)."""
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
        "pace": game.pace,
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in game.seats],
        "absent": [name for name in game.invited if all(name != s.name for s in game.seats)],
        "owner": game.owner.name if game.owner else None,
        "you": you,
        "view": view and {**view, "events": news.events.get(you, ())},
        "last_turn": game.last_turn,
        "stand_ins": [other.name for other in game.seats if other.has_stand_in],
        "missed": seat.missed if seat else None,
        "handovers": [
            {
                "player": other.name,
                "by": by,
                "is_you": other is seat and other.browsers[number] == browser,
            }
            for other in game.seats
            for number, by in enumerate(other.handovers, start=1)
        ],
        "knocks": [
            {"name": knock["name"], "code": knock["code"]}
            for knock in game.knocks
            if seat or knock["browser"] == browser
        ],
        "notices": news.notices,
        **pulse,
    }


def summary(game: Game, browser: str, changed_at: float, rematch: Json | None) -> Json:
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
        "has_stand_in": seat.has_stand_in,
        "is_host": game.status == LOBBY and seat is game.owner,
        "rematch": rematch,
        "seconds_ago": max(0, round(time.time() - changed_at)),
    }
