"""Who sits at a game: opening one, joining, bots, starting, leaving and the rematch."""

import unicodedata
from collections.abc import Sequence

from hornref.table.game import absence
from hornref.table.game.changes import Abandoned, Changed, ChangeResult, Facts, Notice, NoticeType
from hornref.table.game.model import Game, Pace, Rematch, Seat, Status
from hornref.wire.problems import http_problem

_BOT_NAMES = ("Bruno", "Daisy", "Ferdi", "Olga", "Angus", "Greta", "Toro", "Elsa", "Hugo", "Resi")
_CLOCK_OF_A_SLOW_GAME = 3600


def open_lobby(game: Game, facts: Facts) -> ChangeResult:
    """The first change to every game."""
    if game.clock and game.clock >= _CLOCK_OF_A_SLOW_GAME:
        game.pace = Pace.DAYS
    game.waiting_since = facts.now
    return Changed()


def join(game: Game, facts: Facts, browser: str, name: str) -> ChangeResult:
    return None if game.seat_of(browser) else _seat(game, Seat(name, [browser]))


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
    return _unseat(game, facts, seat, "removed") if seat else None


def start(game: Game, facts: Facts, browser: str, seats: Sequence[str]) -> ChangeResult:
    """`seats` are the names that the host's page showed."""
    _act_as_host(game, facts, browser)
    if game.status != Status.LOBBY:
        return None
    if gone := [name for name in seats if _is_free(game, name)]:
        raise http_problem(409, f"{gone[0]} has just left. Press Start again to play without.")
    if len(game.seats) < (fewest := game.listing.min_players):
        raise http_problem(409, f"It takes {fewest} to play. Invite a friend, or add a bot.")
    setup = {
        "game": game.listing.id,
        "players": [seat.name for seat in game.seats],
        "options": game.options,
        "seed": f"{facts.random_bits:064x}",
    }
    return Changed(setup=setup)


def leave(game: Game, facts: Facts, browser: str, status: str | None) -> ChangeResult:
    """`status` is the game's, as the leaver's page showed it."""
    seat = game.seat_of(browser)
    if seat is None:
        return None
    if game.status == Status.LOBBY:
        return _unseat(game, facts, seat, "left")
    if status == Status.LOBBY:
        raise http_problem(409, "The game began before you could leave, so you still have a seat.")
    seat.browsers, seat.has_stand_in = [], False
    game.knocks = [knock for knock in game.knocks if knock.name != seat.name]
    # With nobody left to wait for, the bots would play the whole game out in a moment.
    if all(other.has_stand_in for other in game.people):
        for other in game.people:
            other.has_stand_in = False
    if game.status == Status.OVER:
        return Changed()
    return Changed(actions=[{"type": "resign", "player": seat.name}])


def seat_for_rematch(old: Game, browser: str) -> Seat:
    """Only the asking browser gets it, so that a device added earlier sees no new hand."""
    player = old.seat_of(browser)
    if player is None:
        raise http_problem(403, "Only those who played can ask for a rematch.")
    if old.status != Status.OVER:
        raise http_problem(409, "This game is still going.")
    return Seat(player.name, [browser])


def new_rematch(old: Game, game_id: str, host: Seat) -> Game:
    seats = [host, *(Seat(other.name, bot=other.bot) for other in old.seats if other.bot)]
    invited = [other.name for other in old.people]
    return Game(game_id, old.listing, old.options, old.clock, seats, old.pace, invited=invited)


def announce_rematch(old: Game, facts: Facts, rematch: Rematch) -> ChangeResult:
    old.rematch = rematch
    return Changed([Notice("rematch", rematch.player)])


def join_rematch(game: Game, facts: Facts, seat: Seat, saw_its_lobby: bool) -> ChangeResult:
    """Whoever gets no seat is still taken there by the page, to watch or to pick another name."""
    if game.seat_of(seat.browsers[0]):
        return None
    if saw_its_lobby and game.status != Status.LOBBY:
        raise http_problem(409, "That rematch has just begun without you.")
    can_sit = game.status == Status.LOBBY and _has_room(game) and _is_free(game, seat.name)
    return _seat(game, seat) if can_sit else None


def _seat(game: Game, seat: Seat) -> Changed:
    _require_room(game)
    if not _is_free(game, seat.name):
        raise http_problem(409, f"Someone here is already called {seat.name}. Pick another name.")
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
        raise http_problem(403, "Only the host can do that.")
    absence.hear_from(game.current_host, facts)


def _require_lobby(game: Game) -> None:
    if game.status != Status.LOBBY:
        raise http_problem(409, "The game has begun, so the seats are fixed.")


def _require_room(game: Game) -> None:
    _require_lobby(game)
    if not _has_room(game):
        raise http_problem(409, "Every seat is taken.")


def _has_room(game: Game) -> bool:
    return len(game.seats) < game.listing.max_players


def _is_free(game: Game, name: str) -> bool:
    return _as_read(name) not in {_as_read(seat.name) for seat in game.seats}


def _as_read(name: str) -> str:
    """Names that differ only in case, width or unseen characters would be taken for each other."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
