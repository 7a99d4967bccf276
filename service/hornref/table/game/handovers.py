"""A seat on a further browser: by the player's own link, or because the others let it in.

The earlier browsers keep the seat, and every snapshot lists each handover for the rest of the game.
"""

from hornref.table.game import absence
from hornref.table.game.changes import Changed, ChangeResult, Facts, Notice
from hornref.table.game.model import Game, Knock, Seat, SeatLink, Status, digest
from hornref.wire.problems import http_problem

_SECONDS_FOR_A_LINK = 3600
_MOST_BROWSERS = 20
_MOST_KNOCKS = 3


def make_link(game: Game, facts: Facts, browser: str, secret: str) -> ChangeResult:
    """The page makes the secret up, so that a repeat of the request means the same link."""
    game.require_seat(browser).link = SeatLink(digest(secret), facts.now + _SECONDS_FOR_A_LINK)
    return Changed()


def follow_link(game: Game, facts: Facts, browser: str, secret: str) -> ChangeResult:
    linked = (s for s in game.people if s.link and s.link.opens(secret, facts.now))
    seat, own = next(linked, None), game.seat_of(browser)
    # Whoever opens their link where they already sit does not use it up.
    if own is not None and seat in (own, None):
        return None
    if seat is None:
        raise http_problem(403, "This link to a seat has been used, or is too old. Make a new one.")
    seat.link = None
    return _hand_over(game, facts, seat, browser, by=None)


def knock(game: Game, facts: Facts, browser: str, name: str) -> ChangeResult:
    """Ask the other players for a seat whose cookie is lost."""
    _require_seatless(game, browser)
    _require_vacant_seat(game, facts, name)
    if len(game.people) == 1:
        raise http_problem(409, "Nobody else is in this game who could let you in.")
    if any((knock.browser, knock.name) == (browser, name) for knock in game.knocks):
        return None
    others = [knock for knock in game.knocks if knock.browser != browser]
    # The asker can say the code aloud, and so the others know whom they let in.
    codes = sorted(set(range(1000, 10000)) - {int(knock.code) for knock in others})
    code = str(codes[facts.random_bits % len(codes)])
    game.knocks = [*others, Knock(name, browser, code)][-_MOST_KNOCKS:]
    return Changed([Notice("knock", name)])


def answer_knock(
    game: Game, facts: Facts, browser: str, name: str, code: str, let_in: bool
) -> ChangeResult:
    doorkeeper = game.require_seat(browser)
    knock = next((k for k in game.knocks if (k.name, k.code) == (name, code)), None)
    if knock is None:
        raise http_problem(409, "That request has been answered or withdrawn.")
    game.knocks.remove(knock)
    if not let_in:
        return Changed()
    seat = _require_vacant_seat(game, facts, name)
    return _hand_over(game, facts, seat, knock.browser, by=doorkeeper.name)


def _hand_over(game: Game, facts: Facts, seat: Seat, browser: str, by: str | None) -> Changed:
    _require_seatless(game, browser)
    if len(seat.browsers) >= _MOST_BROWSERS:
        raise http_problem(409, f"A seat can be on {_MOST_BROWSERS} devices at most.")
    seat.browsers.append(browser)
    seat.handovers.append(by)
    game.knocks = [k for k in game.knocks if k.name != seat.name and k.browser != browser]
    return Changed([Notice("handover", seat.name), *absence.hear_from(seat, facts)])


def _require_seatless(game: Game, browser: str) -> None:
    if seat := game.seat_of(browser):
        raise http_problem(409, f"That browser already plays as {seat.name} in this game.")


def _require_vacant_seat(game: Game, facts: Facts, name: str) -> Seat:
    seat = game.person(name)
    if seat is None or game.status == Status.OVER:
        raise http_problem(409, "That seat is not in play.")
    if name in facts.connected:
        raise http_problem(409, f"{name} is connected, so nobody else can have that seat.")
    return seat
