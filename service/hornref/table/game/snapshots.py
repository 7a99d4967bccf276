"""All that a browser is told of a game.

Each is a list of allowed fields, never the game with its secrets taken out.
"""

from collections.abc import Callable, Iterable

from hornref.engine.state import Json
from hornref.table.game import absence, clock, handovers
from hornref.table.game.changes import Facts, News
from hornref.table.game.model import Game, Status

Tell = Callable[[Iterable[Json], str | None], list[Json]]
"""Gives events their text, for the player who is "you" in them."""


def snapshot(game: Game, news: News, live_status: Json, browser: str | None, tell: Tell) -> Json:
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
        "owner": game.current_host.name if game.current_host else None,
        "you": you,
        "view": view and {**view, "events": tell(news.events.get(you, ()), you)},
        # A page that is sent the events has no need of these in words.
        "last_turn": game.last_turn if news.events else tell(game.last_turn, you),
        "fixture": game.fixture,
        "forfeits": game.forfeits,
        "has_hints": seat is not None and seat is game.coached_seat,
        "stand_ins": [other.name for other in game.seats if other.has_stand_in],
        "missed": seat.missed if seat else None,
        "handovers": [
            {
                "number": handover.number,
                "player": other.name,
                "way": handover.way,
                "by": handover.by,
                "is_you": handover.browser == browser,
            }
            for other in game.seats
            for handover in other.handovers
        ],
        "devices": [
            {"number": number, "is_you": device == browser}
            for number, device in (handovers.devices(seat).items() if seat else ())
        ],
        "farewell": game.farewells.get(browser or ""),
        "knocks": [
            {"name": knock.name, "code": knock.code}
            for knock in game.knocks
            if seat or knock.browser == browser
        ],
        "notices": news.notices,
        **live_status,
    }


def live_status(game: Game, facts: Facts, rematch: Game | None) -> Json:
    """All that can change without a save. Each snapshot and each ping carries it."""
    seconds_left, people = clock.seconds_left(game, facts), game.people
    return {
        "seconds_left": None if seconds_left is None else round(seconds_left, 2),
        "away": [seat.name for seat in people if seat.name not in facts.connected],
        "overdue": [seat.name for seat in people if absence.is_overdue(game, facts, seat)],
        "asked": [
            {"player": seat.name, "seconds": round(absence.seconds_to_answer(game, facts, asked))}
            for seat in people
            if (asked := seat.question)
        ],
        "rematch": _offer(rematch),
    }


def summary(game: Game, browser: str, seconds_ago: float, rematch: Game | None) -> Json:
    """A line in the list of a browser's games. It has a seat there, or a farewell to read."""
    seat = game.seat_of(browser)
    you, view = seat.name if seat else None, game.spectator_view or {}
    return {
        "id": game.id,
        "name": game.listing.name,
        "status": game.status,
        "players": [seat.name for seat in game.seats],
        "round": view.get("round"),
        "your_move": you in game.awaiting,
        "won": game.status == Status.OVER and you in view["result"]["winners"],
        "has_stand_in": seat is not None and seat.has_stand_in,
        "is_host": game.status == Status.LOBBY and seat is game.current_host,
        "farewell": game.farewells.get(browser),
        "rematch": _offer(rematch) if seat else None,
        "seconds_ago": max(0, round(seconds_ago)),
    }


def _offer(rematch: Game | None) -> Json | None:
    if rematch is None:
        return None
    host = rematch.current_host
    return {"id": rematch.id, "player": host.name if host else None, "status": rematch.status}
