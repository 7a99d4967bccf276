"""Who sits at a game: opening one, joining, bots, starting and leaving."""

import unicodedata
from collections.abc import Sequence

from hornref.table.game import absence, handovers
from hornref.table.game.changes import Abandoned, Changed, ChangeResult, Facts, Notice, NoticeType
from hornref.table.game.model import Game, Pace, Seat, Status
from hornref.table.game.refusal import Refusal

_BOT_NAMES = ("Bruno", "Daisy", "Ferdi", "Olga", "Angus", "Greta", "Toro", "Elsa", "Hugo", "Resi")
_CLOCK_OF_A_SLOW_GAME = 3600


def open_lobby(game: Game, facts: Facts) -> ChangeResult:
    """The first change to every game."""
    if game.clock and game.clock >= _CLOCK_OF_A_SLOW_GAME:
        game.pace = Pace.DAYS
    game.waiting_since = facts.now
    return Changed()


def join(game: Game, facts: Facts, browser: str, name: str) -> ChangeResult:
    if game.seat_of(browser):
        return None
    changed = _seat(game, seat := Seat(name))
    handovers.admit(game, seat, browser)
    # A host who has been waiting for this friend is not late.
    game.waiting_since = facts.now
    return changed


def add_bot(game: Game, facts: Facts, browser: str, bot: str) -> ChangeResult:
    _act_as_host(game, facts, browser)
    _require_room(game)
    # The page marks a placed card with its player's initial.
    initials = {seat.name[0].upper() for seat in game.seats}
    free = [name for name in _BOT_NAMES if _is_free(game, name)]
    return _seat(game, Seat(min(free, key=lambda name: name[0] in initials), bot=bot))


def remove(game: Game, facts: Facts, browser: str, name: str) -> ChangeResult:
    _act_as_host(game, facts, browser)
    _require_lobby(game)
    seat = next((seat for seat in game.seats if seat.name == name), None)
    if seat is None:
        return None
    game.bid_farewell(seat.browsers, "removed", name)
    return _unseat(game, facts, seat, "removed")


def start(game: Game, facts: Facts, browser: str, seats: Sequence[str]) -> ChangeResult:
    """`seats` are the names that the host's page showed."""
    _act_as_host(game, facts, browser)
    if game.status != Status.LOBBY:
        return None
    if gone := [name for name in seats if _is_free(game, name)]:
        raise Refusal(
            409, "{player} has just left. Press Start again to play without.", player=gone[0]
        )
    if len(game.seats) < (fewest := game.listing.min_players):
        raise Refusal(
            409, "It takes {fewest} to play. Invite a friend, or add a bot.", fewest=fewest
        )
    return deal(game, facts)


def deal(game: Game, facts: Facts) -> Changed:
    setup = {
        "game": game.listing.id,
        "players": [seat.name for seat in game.seats],
        "options": game.options,
        "seed": f"{facts.random_bits:064x}",
    }
    return Changed(setup=setup)


def leave(game: Game, facts: Facts, browser: str, status: str | None) -> ChangeResult:
    """`status` is the game's, as the leaver's page showed it."""
    game.require_no_fixture()
    seat = game.seat_of(browser)
    if seat is None:
        return None
    if status == Status.LOBBY and game.status != Status.LOBBY:
        raise Refusal(409, "The game began before you could leave, so you still have a seat.")
    game.bid_farewell((other for other in seat.browsers if other != browser), "left", seat.name)
    if game.status == Status.LOBBY:
        return _unseat(game, facts, seat, "left")
    seat.browsers, seat.has_stand_in = [], False
    game.knocks = [knock for knock in game.knocks if knock.name != seat.name]
    # With nobody left to wait for, the bots would play the whole game out in a moment.
    if all(other.has_stand_in for other in game.people):
        for other in game.people:
            other.has_stand_in = False
    if game.status == Status.OVER:
        return Changed()
    return Changed(actions=[{"type": "resign", "player": seat.name}])


def can_sit(game: Game, name: str) -> bool:
    return game.status == Status.LOBBY and _has_room(game) and _is_free(game, name)


def _seat(game: Game, seat: Seat) -> Changed:
    _require_room(game)
    if not _is_free(game, seat.name):
        raise Refusal(
            409, "Someone here is already called {player}. Pick another name.", player=seat.name
        )
    game.seats.append(seat)
    return Changed([Notice("joined", seat.name)])


def _unseat(game: Game, facts: Facts, seat: Seat, how: NoticeType) -> ChangeResult:
    was_host = seat is game.current_host
    game.seats.remove(seat)
    game.knocks = [knock for knock in game.knocks if knock.name != seat.name]
    if game.current_host is None:
        return Abandoned()
    notices = [Notice(how, seat.name)]
    if was_host:
        notices.append(absence.make_host(game, facts, game.current_host.name))
    return Changed(notices)


def _act_as_host(game: Game, facts: Facts, browser: str) -> None:
    if game.current_host is None or browser not in game.current_host.browsers:
        raise Refusal(403, "Only the host can do that.")
    absence.hear_from(game.current_host, facts)


def _require_lobby(game: Game) -> None:
    if game.status != Status.LOBBY:
        raise Refusal(409, "The game has begun, so the seats are fixed.")


def _require_room(game: Game) -> None:
    _require_lobby(game)
    if not _has_room(game):
        raise Refusal(409, "Every seat is taken.")


def _has_room(game: Game) -> bool:
    return len(game.seats) < game.listing.max_players


def _is_free(game: Game, name: str) -> bool:
    return as_read(name) not in {as_read(seat.name) for seat in game.seats}


def as_read(name: str) -> str:
    """Names that differ only in case, width or unseen characters would be taken for each other."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
