"""All that a browser is told of a game.

Each is a list of allowed fields, never the game with its secrets taken out.
"""

from hornref.engine.state import Json
from hornref.table.game import absence, clock
from hornref.table.game.changes import Facts, News
from hornref.table.game.model import Game, Status


def snapshot(game: Game, news: News, live_status: Json, browser: str | None) -> Json:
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
        "rematch": _offer(game, rematch),
    }


def summary(game: Game, browser: str, seconds_ago: float, rematch: Game | None) -> Json:
    """A line in the list of a player's games."""
    seat = game.require_seat(browser)
    view = game.views.get(seat.name, {})
    return {
        "id": game.id,
        "name": game.listing.name,
        "status": game.status,
        "players": [seat.name for seat in game.seats],
        "round": view.get("round"),
        "your_move": seat.name in game.awaiting,
        "won": game.status == Status.OVER and seat.name in view["result"]["winners"],
        "has_stand_in": seat.has_stand_in,
        "is_host": game.status == Status.LOBBY and seat is game.current_host,
        "rematch": _offer(game, rematch),
        "seconds_ago": max(0, round(seconds_ago)),
    }


def _offer(game: Game, rematch: Game | None) -> Json | None:
    if game.rematch is None or rematch is None:
        return None
    # Whoever asked for the rematch may have left its lobby since.
    host = rematch.current_host if rematch.status == Status.LOBBY else None
    player = host.name if host else game.rematch.player
    return {"id": rematch.id, "player": player, "status": rematch.status}
