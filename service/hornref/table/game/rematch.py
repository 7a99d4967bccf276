"""Another game with the same settings, bots and people."""

from hornref.table.game import handovers, seating
from hornref.table.game.changes import Changed, ChangeResult, Facts, Notice
from hornref.table.game.model import Game, Seat, Status
from hornref.table.game.refusal import Refusal


def require_finished_seat(old: Game, browser: str) -> Seat:
    old.require_no_fixture()
    seat = old.seat_of(browser)
    if seat is None:
        raise Refusal(403, "Only those who played can ask for a rematch.")
    if old.status != Status.OVER:
        raise Refusal(409, "This game is still going.")
    return seat


def new_game(old: Game, game_id: str) -> Game:
    """Without seats, which `open_lobby` gives it."""
    game = Game(game_id, old.listing, old.options, old.clock, [], old.pace)
    game.series, game.invited = old.series or old.id, [seat.name for seat in old.people]
    return game


def open_lobby(game: Game, facts: Facts, old: Game, browser: str) -> ChangeResult:
    join(game, facts, old, browser, saw_its_lobby=False)
    game.seats += [Seat(seat.name, bot=seat.bot) for seat in old.seats if seat.bot]
    return Changed()


def announce(old: Game, facts: Facts, player: str) -> ChangeResult:
    return Changed([Notice("rematch", player)])


def join(game: Game, facts: Facts, old: Game, browser: str, saw_its_lobby: bool) -> ChangeResult:
    """Whoever gets no seat is still taken there by the page, to watch or to pick another name."""
    before = old.require_seat(browser)
    if game.seat_of(browser):
        return None
    # Another of the seat's devices may have come by the link, and so without this one.
    seat = game.person(before.name)
    if seat and not set(seat.browsers).isdisjoint(before.browsers):
        return handovers.hand_over(game, facts, seat, browser, "rematch")
    if saw_its_lobby and game.status != Status.LOBBY:
        raise Refusal(409, "That rematch has just begun without you.")
    if not seating.can_sit(game, before.name):
        return None
    changed = seating.join(game, facts, browser, before.name)
    # The seat's other devices come along, each as a handover of which everyone is told anew.
    for other in before.browsers:
        if not game.seat_of(other):
            handovers.hand_over(game, facts, game.require_seat(browser), other, "rematch")
    return changed
