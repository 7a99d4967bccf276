"""Who sits at a game: opening one, joining, bots, starting, leaving and the rematch."""

import secrets
import unicodedata
from collections.abc import Callable

from hornref.engine.state import Json
from hornref.games import games_with
from hornref.table import play
from hornref.table.game import LOBBY, OVER, PLAYING, Game, Seat
from hornref.table.referees import Referee
from hornref.table.service import GameService
from hornref.table.snapshots import News
from hornref.text.wording import quote
from hornref.wire.family import Offer
from hornref.wire.problems import http_problem

_BOT_NAMES = ("Bruno", "Daisy", "Ferdi", "Olga", "Angus", "Greta", "Toro", "Elsa", "Hugo", "Resi")
# No letters that look alike, for whoever has to type a link. Twelve of these are 59 bits.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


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
    service: GameService, browser: str, setup: Json, count_new_game: Callable[[], None]
) -> str:
    offered = {listing["id"]: listing for listing in listings(service.referee)}
    listing = offered.get(setup["game"])
    if listing is None:
        raise http_problem(400, f"This table does not offer the game {quote(setup['game'])}.")
    # A trial deal has the referee check the options now, and fill in their defaults.
    stand_ins = [str(seat) for seat in range(listing["min_players"])]
    trial = {"game": listing["id"], "players": stand_ins, "options": setup["options"]}
    options = service.referee.new({**trial, "views": True})["spectator_view"]["options"]
    count_new_game()
    game = Game(_new_id(), listing, options, setup["clock"], [Seat(setup["name"], browser)])
    service.commit(game)
    return game.id


def join(service: GameService, game_id: str, browser: str, name: str) -> None:
    with service.locked(game_id) as game:
        if game.seat_of(browser) is None:
            _seat(service, game, Seat(name, browser))


def add_bot(service: GameService, game_id: str, browser: str, bot: str) -> None:
    with service.locked(game_id) as game:
        _require_owner(game, browser)
        _require_room(game)
        # The page marks a placed card with its player's initial.
        initials = {seat.name[0].upper() for seat in game.seats}
        free = [name for name in _BOT_NAMES if _is_free(game, name)]
        name = min(free, key=lambda name: name[0] in initials)
        _seat(service, game, Seat(name, bot=bot))


def remove(service: GameService, game_id: str, browser: str, name: str) -> None:
    with service.locked(game_id) as game:
        _require_owner(game, browser)
        _require_lobby(game)
        if seat := next((seat for seat in game.seats if seat.name == name), None):
            _unseat(service, game, seat)


def start(service: GameService, game_id: str, browser: str) -> None:
    with service.locked(game_id) as game:
        _require_owner(game, browser)
        if game.status != LOBBY:
            return
        if len(game.seats) < (fewest := game.listing["min_players"]):
            raise http_problem(409, f"It takes {fewest} to play. Invite a friend, or add a bot.")
        play.begin(service, game)


def leave(service: GameService, game_id: str, browser: str) -> None:
    with service.locked(game_id) as game:
        seat = game.seat_of(browser)
        if seat is None:
            return
        if game.status == LOBBY:
            _unseat(service, game, seat)
            return
        seat.browser = None
        if game.status == PLAYING:
            play.apply(service, game, [{"type": "resign", "player": seat.name}])
        else:
            service.commit(game)


def rematch(
    service: GameService, game_id: str, browser: str, count_new_game: Callable[[], None]
) -> str:
    """The first to ask opens a lobby with the same settings and bots. The others join it."""
    with service.locked(game_id) as old:
        seat = old.seat_of(browser)
        if seat is None:
            raise http_problem(403, "Only those who played can ask for a rematch.")
        if old.status != OVER:
            raise http_problem(409, "This game is still going.")
        if old.rematch is not None:
            with service.lock(old.rematch["id"]):
                game = service.store.load(old.rematch["id"])
                if game is not None and game.status != OVER:
                    # Otherwise the page takes them there to watch, or to pick another name.
                    if _can_seat(game, seat.name) and game.seat_of(browser) is None:
                        _seat(service, game, seat)
                    return game.id
        count_new_game()
        bots = [other for other in old.seats if other.bot]
        invited = [other.name for other in old.people]
        game = Game(_new_id(), old.listing, old.options, old.clock, [seat, *bots], invited=invited)
        service.commit(game)
        old.rematch = {"id": game.id, "player": seat.name}
        service.commit(old, News([{"type": "rematch", "player": seat.name}]))
        return game.id


def _seat(service: GameService, game: Game, seat: Seat) -> None:
    _require_room(game)
    if not _is_free(game, seat.name):
        raise http_problem(409, f"Someone here is already called {seat.name}. Pick another name.")
    game.seats.append(seat)
    service.commit(game, News([{"type": "joined", "player": seat.name}]))


def _unseat(service: GameService, game: Game, seat: Seat) -> None:
    game.seats.remove(seat)
    if game.people:
        service.commit(game, News([{"type": "left", "player": seat.name}]))
    else:
        service.delete(game.id)


def _require_owner(game: Game, browser: str) -> None:
    if game.owner is None or game.owner.browser != browser:
        raise http_problem(403, "Only the player who opened the game can do that.")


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


def _new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
