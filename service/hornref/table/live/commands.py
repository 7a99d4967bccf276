"""Players' requests that take more than one change: a new game, a move and a rematch."""

import secrets
from collections.abc import Callable
from functools import partial

from hornref.engine.state import Json
from hornref.games import games_with
from hornref.table.game import clock, play, seating
from hornref.table.game.model import Game, Pace, Rematch, Seat, TableListing, Tap
from hornref.table.live.referees import Referee, RefereeDown
from hornref.table.live.service import GameService
from hornref.text.wording import quote
from hornref.wire.family import Offer
from hornref.wire.problems import http_problem

# No letters that look alike, for whoever has to type a link. Twelve of these are 59 bits.
_ID_LETTERS, _ID_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


def listings(referee: Referee) -> list[TableListing]:
    """The referee's games that the page can draw."""
    return [
        TableListing(
            **{key: game[key] for key in ("id", "name", "min_players", "max_players", "options")},
            heads={str(card["card"]): card["heads"] for card in game["cards"]},
        )
        for game in referee.games()["games"]
        if game["id"] in games_with(Offer.ONLINE_TABLE)
    ]


def create(
    service: GameService, browser: str, setup: Json, key: str | None, count: Callable[[], None]
) -> str:
    """Returns the game's id. `count` is called for a game that is new, and may refuse it."""
    # The id follows from the request's key, so a repeat finds the game that is already there.
    game_id = _new_id(key)
    with service.locks[game_id]:
        if service.store.games.load(game_id):
            return game_id
        listing = {each.id: each for each in listings(service.referee)}.get(setup["game"])
        if listing is None:
            raise http_problem(400, f"This table does not offer the game {quote(setup['game'])}.")
        # A trial deal has the referee check the options now, and fill in their defaults.
        players = [str(seat) for seat in range(listing.min_players)]
        trial = {"game": listing.id, "players": players, "options": setup["options"]}
        options = service.referee.new({**trial, "views": True})["spectator_view"]["options"]
        count()
        seats = [Seat(setup["name"], [browser])]
        game = Game(game_id, listing, options, setup["clock"], seats, Pace(setup["pace"]))
        service.change(game_id, seating.open_lobby, new=game)
        return game_id


def move(service: GameService, game_id: str, action: Json, tap: Tap) -> bool:
    """False if the move came too late to count."""
    with service.locks[game_id]:
        is_recorded = service.store.games.has_action(game_id, action)
        change = partial(play.move, action=action, tap=tap, is_recorded=is_recorded)
        try:
            return service.change(game_id, change) or is_recorded
        except RefereeDown:
            service.change(game_id, clock.allow_for_outage)
            raise


def rematch(
    service: GameService, old_id: str, browser: str, was_offered: bool, count: Callable[[], None]
) -> str:
    """The first to ask opens a lobby with the same settings and bots. The others join it."""
    with service.locks[old_id]:
        old = service.load(old_id)
        seat = seating.seat_for_rematch(old, browser)
        if old.rematch:
            with service.locks[old.rematch.id]:
                if service.rematch_of(old):
                    join = partial(seating.join_rematch, seat=seat, saw_its_lobby=was_offered)
                    service.change(old.rematch.id, join)
                    return old.rematch.id
        if was_offered:
            raise http_problem(409, "That rematch is no longer on. You can ask for a new one.")
        count()
        new = Rematch(_new_id(), seat.name)
        service.change(new.id, seating.open_lobby, new=seating.new_rematch(old, new.id, seat))
        service.change(old_id, partial(seating.announce_rematch, rematch=new))
        return new.id


def _new_id(key: str | None = None) -> str:
    number = int(key, 16) if key else secrets.randbits(96)
    base = len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(_ID_LENGTH))
