"""Who sits at a game: opening one, joining, bots, starting, leaving and the rematch."""

import secrets
import unicodedata
from collections.abc import Callable, Sequence

from hornref.engine.state import Json
from hornref.games import games_with
from hornref.table.game import absence, play
from hornref.table.game.model import DAYS, LOBBY, OVER, PLAYING, Game, Seat
from hornref.table.game.news import News, notice
from hornref.table.live.referees import Referee
from hornref.table.live.service import GameService
from hornref.text.wording import quote
from hornref.wire.family import Offer
from hornref.wire.problems import http_problem

_BOT_NAMES = ("Bruno", "Daisy", "Ferdi", "Olga", "Angus", "Greta", "Toro", "Elsa", "Hugo", "Resi")
# No letters that look alike, for whoever has to type a link. Twelve of these are 59 bits.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12
_CLOCK_OF_A_SLOW_GAME = 3600


def listings(referee: Referee) -> list[Json]:
    """The referee's games that the page can draw."""
    return [
        {
            **{key: game[key] for key in ("id", "name", "min_players", "max_players", "options")},
            "heads": {str(card["card"]): card["heads"] for card in game["cards"]},
        }
        for game in referee.games()["games"]
        if game["id"] in games_with(Offer.ONLINE_TABLE)
    ]


def create(
    service: GameService,
    browser: str,
    setup: Json,
    key: str | None,
    count_new_game: Callable[[], None],
) -> str:
    """The id follows from the request's key, so a repeat finds the game that is already there."""
    game_id = _new_id(key)
    with service.lock(game_id):
        if service.store.status_of(game_id):
            return game_id
        offered = {listing["id"]: listing for listing in listings(service.referee)}
        listing = offered.get(setup["game"])
        if listing is None:
            raise http_problem(400, f"This table does not offer the game {quote(setup['game'])}.")
        # A trial deal has the referee check the options now, and fill in their defaults.
        players = [str(seat) for seat in range(listing["min_players"])]
        trial = {"game": listing["id"], "players": players, "options": setup["options"]}
        options = service.referee.new({**trial, "views": True})["spectator_view"]["options"]
        count_new_game()
        pace = DAYS if (setup["clock"] or 0) >= _CLOCK_OF_A_SLOW_GAME else setup["pace"]
        seats = [Seat(setup["name"], [browser])]
        _open(service, Game(game_id, listing, options, setup["clock"], seats, pace))
        return game_id


def join(service: GameService, game: Game, browser: str, name: str) -> None:
    if game.seat_of(browser) is None:
        _seat(service, game, Seat(name, [browser]))


def add_bot(service: GameService, game: Game, browser: str, bot: str) -> None:
    _act_as_host(service, game, browser)
    _require_room(game)
    # The page marks a placed card with its player's initial.
    initials = {seat.name[0].upper() for seat in game.seats}
    free = [name for name in _BOT_NAMES if _is_free(game, name)]
    name = min(free, key=lambda name: name[0] in initials)
    _seat(service, game, Seat(name, bot=bot))


def remove(service: GameService, game: Game, browser: str, name: str) -> None:
    _act_as_host(service, game, browser)
    _require_lobby(game)
    if seat := next((seat for seat in game.seats if seat.name == name), None):
        _unseat(service, game, seat, "removed")


def start(service: GameService, game: Game, browser: str, seats: Sequence[str]) -> None:
    _act_as_host(service, game, browser)
    if game.status != LOBBY:
        return
    if gone := [name for name in seats if _is_free(game, name)]:
        raise http_problem(409, f"{gone[0]} has just left. Press Start again to play without.")
    if len(game.seats) < (fewest := game.listing["min_players"]):
        raise http_problem(409, f"It takes {fewest} to play. Invite a friend, or add a bot.")
    play.begin(service, game)


def leave(service: GameService, game: Game, browser: str, status: str | None) -> None:
    seat = game.seat_of(browser)
    if seat is None:
        return
    if game.status == LOBBY:
        _unseat(service, game, seat, "left")
        return
    if status == LOBBY:
        raise http_problem(409, "The game began before you could leave, so you still have a seat.")
    seat.browsers, seat.has_stand_in = [], False
    game.knocks = [knock for knock in game.knocks if knock["name"] != seat.name]
    # With nobody left to wait for, the bots would play the whole game out in a moment.
    if all(other.has_stand_in for other in game.people):
        for other in game.people:
            other.has_stand_in = False
    if game.status == PLAYING:
        play.apply(service, game, [{"type": "resign", "player": seat.name}])
    else:
        service.commit(game)


def rematch(
    service: GameService,
    old: Game,
    browser: str,
    offered_id: str | None,
    count_new_game: Callable[[], None],
) -> str:
    """The first to ask opens a lobby with the same settings and bots. The others join it."""
    player = old.seat_of(browser)
    if player is None:
        raise http_problem(403, "Only those who played can ask for a rematch.")
    if old.status != OVER:
        raise http_problem(409, "This game is still going.")
    # Someone who was let in by the others is not to see the hands of the next game too.
    seat = Seat(player.name, [browser])
    if old.rematch is not None:
        with service.lock(old.rematch["id"]):
            game = service.store.load(old.rematch["id"])
            if game is not None and game.status != OVER:
                if game.seat_of(browser) is None:
                    if offered_id and game.status != LOBBY:
                        raise http_problem(409, "That rematch has just begun without you.")
                    # Otherwise the page takes them there to watch, or to pick another name.
                    if _can_seat(game, seat.name):
                        _seat(service, game, seat)
                return game.id
    if offered_id:
        raise http_problem(409, "That rematch is no longer on. You can ask for a new one.")
    count_new_game()
    seats = [seat, *(Seat(other.name, bot=other.bot) for other in old.seats if other.bot)]
    invited = [other.name for other in old.people]
    game = Game(_new_id(), old.listing, old.options, old.clock, seats, old.pace, invited=invited)
    _open(service, game)
    old.rematch = {"id": game.id, "player": seat.name}
    service.commit(old, News([notice("rematch", seat)]))
    return game.id


def _open(service: GameService, game: Game) -> None:
    game.waiting_since = service.time.now()
    service.commit(game)


def _seat(service: GameService, game: Game, seat: Seat) -> None:
    _require_room(game)
    if not _is_free(game, seat.name):
        raise http_problem(409, f"Someone here is already called {seat.name}. Pick another name.")
    game.seats.append(seat)
    service.commit(game, News([notice("joined", seat)]))


def _unseat(service: GameService, game: Game, seat: Seat, how: str) -> None:
    was_host = seat is game.owner
    game.seats.remove(seat)
    game.knocks = [knock for knock in game.knocks if knock["name"] != seat.name]
    if game.owner is None:
        service.delete(game.id)
        return
    notices = [notice(how, seat)]
    if was_host:
        notices.append(absence.make_host(service, game, game.owner))
    service.commit(game, News(notices))


def _act_as_host(service: GameService, game: Game, browser: str) -> None:
    if game.owner is None or browser not in game.owner.browsers:
        raise http_problem(403, "Only the host can do that.")
    absence.hear_from(service, game.owner)


def _require_lobby(game: Game) -> None:
    if game.status != LOBBY:
        raise http_problem(409, "The game has begun, so the seats are fixed.")


def _require_room(game: Game) -> None:
    _require_lobby(game)
    if not _has_room(game):
        raise http_problem(409, "Every seat is taken.")


def _can_seat(game: Game, name: str) -> bool:
    return game.status == LOBBY and _has_room(game) and _is_free(game, name)


def _has_room(game: Game) -> bool:
    return bool(len(game.seats) < game.listing["max_players"])


def _is_free(game: Game, name: str) -> bool:
    return _as_read(name) not in {_as_read(seat.name) for seat in game.seats}


def _as_read(name: str) -> str:
    """Names that differ only in case, width or unseen characters would be taken for each other."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")


def _new_id(key: str | None = None) -> str:
    number = int(key, 16) if key else secrets.randbits(96)
    base = len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(_ID_LENGTH))
