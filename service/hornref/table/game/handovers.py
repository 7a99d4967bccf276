"""A seat on a further browser: by the player's own link, or because the others let it in.

The earlier browsers keep the seat, and every snapshot lists each handover for the rest of the game.
"""

import secrets

from hornref.table.game import absence
from hornref.table.game.model import OVER, Game, Seat
from hornref.table.game.news import News, notice
from hornref.table.live.service import GameService
from hornref.table.web.browsers import digest
from hornref.wire.problems import http_problem

_SECONDS_FOR_A_LINK = 3600
_MOST_BROWSERS = 20
_MOST_KNOCKS = 3


def make_link(service: GameService, game: Game, browser: str, secret: str) -> None:
    """The page makes the secret up, so that a repeat of the request means the same link."""
    until = service.time.now() + _SECONDS_FOR_A_LINK
    absence.own_seat(game, browser).link = {"hash": digest(secret), "until": until}
    service.commit(game)


def follow_link(service: GameService, game: Game, browser: str, secret: str) -> None:
    now, wanted = service.time.now(), digest(secret)
    linked = (
        s for s in game.people if s.link and s.link["hash"] == wanted and now < s.link["until"]
    )
    seat, own = next(linked, None), game.seat_of(browser)
    # Whoever opens their link where they already sit does not use it up.
    if own is not None and seat in (own, None):
        return
    if seat is None:
        raise http_problem(403, "This link to a seat has been used, or is too old. Make a new one.")
    seat.link = None
    _hand_over(service, game, seat, browser, by=None)


def knock(service: GameService, game: Game, browser: str, name: str) -> None:
    _require_seatless(game, browser)
    seat = _vacant_seat(service, game, name)
    if len(game.people) == 1:
        raise http_problem(409, "Nobody else is in this game who could let you in.")
    if any((knock["browser"], knock["name"]) == (browser, name) for knock in game.knocks):
        return
    others = [knock for knock in game.knocks if knock["browser"] != browser]
    # The asker can say the code aloud, and so the others know whom they let in.
    codes = {str(number) for number in range(1000, 10000)} - {knock["code"] for knock in others}
    new = {"name": name, "browser": browser, "code": secrets.choice(list(codes))}
    game.knocks = [*others, new][-_MOST_KNOCKS:]
    service.commit(game, News([notice("knock", seat)]))


def answer_knock(
    service: GameService, game: Game, browser: str, name: str, code: str, let_in: bool
) -> None:
    doorkeeper = absence.own_seat(game, browser)
    knock = next((k for k in game.knocks if (k["name"], k["code"]) == (name, code)), None)
    if knock is None:
        raise http_problem(409, "That request has been answered or withdrawn.")
    game.knocks.remove(knock)
    if let_in:
        seat = _vacant_seat(service, game, name)
        _hand_over(service, game, seat, knock["browser"], by=doorkeeper.name)
    else:
        service.commit(game)


def _hand_over(service: GameService, game: Game, seat: Seat, browser: str, by: str | None) -> None:
    _require_seatless(game, browser)
    if len(seat.browsers) >= _MOST_BROWSERS:
        raise http_problem(409, f"A seat can be on {_MOST_BROWSERS} devices at most.")
    seat.browsers.append(browser)
    seat.handovers.append(by)
    game.knocks = [k for k in game.knocks if k["name"] != seat.name and k["browser"] != browser]
    service.commit(game, News([notice("handover", seat), *absence.hear_from(service, seat)]))


def _require_seatless(game: Game, browser: str) -> None:
    if seat := game.seat_of(browser):
        raise http_problem(409, f"That browser already plays as {seat.name} in this game.")


def _vacant_seat(service: GameService, game: Game, name: str) -> Seat:
    seat = game.person(name)
    if seat is None or game.status == OVER:
        raise http_problem(409, "That seat is not in play.")
    if service.streams.is_connected(game, seat):
        raise http_problem(409, f"{name} is connected, so nobody else can have that seat.")
    return seat
