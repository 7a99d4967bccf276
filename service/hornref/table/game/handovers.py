"""A seat on a further browser: by the player's own link, or because the others let it in.

The earlier browsers keep the seat, and every snapshot lists each handover for the rest of the game.
"""

from hornref.table.game import absence
from hornref.table.game.changes import Changed, ChangeResult, Facts, Notice
from hornref.table.game.model import Game, Handover, Knock, Seat, SeatLink, Status, Way, digest
from hornref.table.game.refusal import Refusal

_SECONDS_FOR_A_LINK = 3600
_MOST_LINKS = 20
_MOST_DEVICES = 20
_MOST_KNOCKS = 3
_NUMBERS = 10**8


def make_link(game: Game, facts: Facts, browser: str, secret: str) -> ChangeResult:
    """The page makes the secret up, so that a repeat of the request means the same link."""
    game.require_no_fixture()
    seat = game.require_seat(browser)
    link = SeatLink(digest(secret), facts.now + _SECONDS_FOR_A_LINK, browser)
    seat.links = [*(old for old in seat.links if old.until > facts.now), link][-_MOST_LINKS:]
    return Changed()


def follow_link(game: Game, facts: Facts, browser: str, secret: str) -> ChangeResult:
    linked = (s for s in game.people if any(link.opens(secret, facts.now) for link in s.links))
    seat, own = next(linked, None), game.seat_of(browser)
    # Whoever opens their link where they already sit does not use it up.
    if own is not None and seat in (own, None):
        return None
    if seat is None:
        raise Refusal(403, "This link to a seat has been used, or is too old. Make a new one.")
    seat.links = [link for link in seat.links if not link.opens(secret, facts.now)]
    return hand_over(game, facts, seat, browser, "link")


def knock(game: Game, facts: Facts, browser: str, name: str) -> ChangeResult:
    """Ask the other players for a seat whose cookie is lost."""
    game.require_no_fixture()
    _require_seatless(game, browser)
    _require_vacant_seat(game, facts, name)
    if len(game.people) == 1:
        raise Refusal(409, "Nobody else is in this game who could let you in.")
    if any((knock.browser, knock.name) == (browser, name) for knock in game.knocks):
        return None
    others = [knock for knock in game.knocks if knock.browser != browser]
    game.knocks = [*others, new_knock(name, browser, others, facts.random_bits)][-_MOST_KNOCKS:]
    game.farewells.pop(browser, None)
    return Changed([Notice("knock", name)])


def new_knock(name: str, browser: str, others: list[Knock], random_bits: int) -> Knock:
    """The asker can say the code aloud, and so the others know whom they let in."""
    codes = sorted(set(range(1000, 10000)) - {int(knock.code) for knock in others})
    return Knock(name, browser, str(codes[random_bits % len(codes)]))


def withdraw_knock(game: Game, facts: Facts, browser: str) -> ChangeResult:
    before, game.knocks = game.knocks, [knock for knock in game.knocks if knock.browser != browser]
    return None if game.knocks == before else Changed()


def answer_knock(
    game: Game, facts: Facts, browser: str, name: str, code: str, let_in: bool
) -> ChangeResult:
    doorkeeper = game.require_seat(browser)
    knock = next((k for k in game.knocks if (k.name, k.code) == (name, code)), None)
    if knock is None:
        raise Refusal(409, "That request has been answered or withdrawn.")
    game.knocks.remove(knock)
    if not let_in:
        game.bid_farewell([knock.browser], "refused", name)
        return Changed()
    seat = _require_vacant_seat(game, facts, name)
    return hand_over(game, facts, seat, knock.browser, "knock", doorkeeper.name)


def take_off(game: Game, facts: Facts, browser: str, device: int) -> ChangeResult:
    """Any device on a seat can take any off it, but for the last."""
    seat = game.require_seat(browser)
    leaver = devices(seat).get(device)
    if leaver is None:
        return None
    if seat.browsers == [leaver]:
        raise Refusal(409, "This is the only device on your seat.")
    return take_off_seat(game, facts, seat.name, leaver, browser)


def take_off_seat(game: Game, facts: Facts, name: str, leaver: str, by: str) -> ChangeResult:
    seat = game.person(name)
    if seat is None or leaver not in seat.browsers or seat.browsers == [leaver]:
        return None
    seat.browsers.remove(leaver)
    seat.links = [link for link in seat.links if link.made_by != leaver]
    if leaver != by:
        game.bid_farewell([leaver], "taken_off", name)
    return Changed()


def dismiss_farewell(game: Game, facts: Facts, browser: str) -> ChangeResult:
    return Changed() if game.farewells.pop(browser, None) else None


def devices(seat: Seat) -> dict[int, str]:
    """The seat's browsers, by the number of their handover. The one that took the seat has 0."""
    numbers = {handover.browser: handover.number for handover in seat.handovers}
    return {numbers.get(browser, 0): browser for browser in seat.browsers}


def admit(game: Game, seat: Seat, browser: str) -> None:
    """Every way to a seat ends here."""
    seat.browsers.append(browser)
    game.knocks = [knock for knock in game.knocks if knock.browser != browser]
    game.farewells.pop(browser, None)


def hand_over(
    game: Game, facts: Facts, seat: Seat, browser: str, way: Way, by: str | None = None
) -> Changed:
    _require_seatless(game, browser)
    if len(seat.handovers) + 1 >= _MOST_DEVICES:
        raise Refusal(409, "A seat can be opened on {most} devices at most.", most=_MOST_DEVICES)
    admit(game, seat, browser)
    # One change can hand a seat to several browsers.
    number = 1 + facts.random_bits % _NUMBERS + len(seat.handovers)
    seat.handovers.append(Handover(number, browser, way, by))
    game.knocks = [knock for knock in game.knocks if knock.name != seat.name]
    return Changed([Notice("handover", seat.name), *absence.hear_from(seat, facts)])


def _require_seatless(game: Game, browser: str) -> None:
    if seat := game.seat_of(browser):
        raise Refusal(409, "That browser already plays as {player} in this game.", player=seat.name)


def _require_vacant_seat(game: Game, facts: Facts, name: str) -> Seat:
    seat = game.person(name)
    if seat is None or game.status == Status.OVER:
        raise Refusal(409, "That seat is not in play.")
    if name in facts.connected:
        raise Refusal(409, "{player} is connected, so nobody else can have that seat.", player=name)
    return seat
