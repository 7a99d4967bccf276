"""Going on without someone who is away: a bot plays for them, or another player is the host."""

from hornref.engine.state import Json
from hornref.table.game.model import LOBBY, Game, Seat
from hornref.table.game.news import News, notice
from hornref.table.live.service import GameService
from hornref.wire.problems import http_problem


def replace(service: GameService, game: Game, browser: str, name: str) -> None:
    """Someone who is connected may only be thinking, so they are asked first."""
    asker, seat = own_seat(game, browser), game.person(name)
    if seat is None or seat.question or seat.has_stand_in:
        return
    if seat is asker or not service.patience.is_overdue(game, seat):
        raise http_problem(409, f"The game is not held up by {name} just now.")
    # Or the bots would play the whole game out in a moment.
    if asker.has_stand_in:
        raise http_problem(409, "Take your own seat back first.")
    if service.streams.is_connected(game, seat):
        until = service.time.now() + service.patience.to_answer(game)
        seat.question = {"by": asker.name, "until": until}
        service.commit(game, News([notice("asked", seat)]))
    else:
        go_on_without(service, game, seat, asker.name)


def go_on_without(service: GameService, game: Game, seat: Seat, asker: str) -> None:
    seat.question, notices = None, []
    if game.status == LOBBY:
        if successor := game.person(asker):
            notices.append(make_host(service, game, successor))
    elif any(other is not seat and not other.has_stand_in for other in game.people):
        seat.has_stand_in = True
        notices.append(notice("stand_in", seat))
    service.commit(game, News(notices))


def make_host(service: GameService, game: Game, seat: Seat) -> Json:
    game.host, game.waiting_since = seat.name, service.time.now()
    return notice("host", seat)


def come_back(service: GameService, game: Game, browser: str) -> None:
    seat = own_seat(game, browser)
    if seat.has_stand_in or seat.question or seat.has_timed_out:
        service.commit(game, News(hear_from(service, seat)))


def hear_from(service: GameService, seat: Seat) -> list[Json]:
    """Whatever a player does shows that they are there. Returns what to tell the others."""
    notices = [notice("back", seat)] if seat.has_stand_in or seat.question else []
    seat.heard_at, seat.question = service.time.now(), None
    seat.has_stand_in = seat.has_timed_out = False
    return notices


def own_seat(game: Game, browser: str) -> Seat:
    seat = game.seat_of(browser)
    if seat is None:
        raise http_problem(403, "You have no seat in this game.")
    return seat
