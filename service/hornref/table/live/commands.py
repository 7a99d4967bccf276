"""Players' requests that take more than one change, such as a new game or a rematch."""

import secrets
from collections.abc import Callable
from functools import partial

from hornref.engine.state import Json
from hornref.games import games_with
from hornref.table.game import clock, handovers, play, rematch, seating
from hornref.table.game.model import Game, Pace, Seat, TableListing, Tap
from hornref.table.game.refusal import Refusal
from hornref.table.live.referees import Referee, RefereeDown
from hornref.table.live.service import GameService
from hornref.table.storage.receipts import Receipt, RequestId
from hornref.text.wording import quote
from hornref.wire.family import Offer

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


def listing_of(referee: Referee, game: str) -> TableListing:
    if (listing := next((each for each in listings(referee) if each.id == game), None)) is None:
        raise Refusal(400, "This table does not offer the game {game}.", game=quote(game))
    return listing


def create(
    service: GameService,
    browser: str,
    setup: Json,
    count: Callable[[], None],
    request: RequestId | None,
) -> Receipt:
    """`count` is called for a game that is new, and may refuse it."""
    listing = listing_of(service.referee, setup["game"])
    # A trial deal has the referee check the options now, and fill in their defaults.
    players = [str(seat) for seat in range(listing.min_players)]
    trial = {"game": listing.id, "players": players, "options": setup["options"]}
    options = service.referee.new({**trial, "views": True})["spectator_view"]["options"]
    count()
    seats = [Seat(setup["name"], [browser])]
    game = Game(new_id(), listing, options, setup["clock"], seats, Pace(setup["pace"]))
    return service.change(game.id, seating.open_lobby, request, new=game)


def move(
    service: GameService, game_id: str, action: Json, tap: Tap, request: RequestId | None
) -> Receipt:
    try:
        return service.change(game_id, partial(play.move, action=action, tap=tap), request)
    except RefereeDown:
        service.change(game_id, clock.allow_for_outage)
        raise


def play_again(
    service: GameService,
    old_id: str,
    browser: str,
    was_offered: bool,
    count: Callable[[], None],
    request: RequestId | None,
) -> Receipt:
    """The first to ask opens a lobby with the same settings and bots. The others join it."""
    # The lock of a series is that of its first game.
    with service.locks[service.load(old_id).series or old_id]:
        old = service.load(old_id)
        seat = rematch.require_finished_seat(old, browser)
        if offered := service.rematch_of(old):
            with service.locks[offered.id]:
                if service.rematch_of(old):
                    join = partial(
                        rematch.join, old=old, browser=browser, saw_its_lobby=was_offered
                    )
                    return service.change(offered.id, join, request)
        if was_offered:
            raise Refusal(409, "That rematch is no longer on. You can ask for a new one.")
        count()
        new = rematch.new_game(old, new_id())
        opening = partial(rematch.open_lobby, old=old, browser=browser)
        receipt = service.change(new.id, opening, request, new=new)
        service.change(old_id, partial(rematch.announce, player=seat.name))
        return receipt


def take_off(
    service: GameService, game_id: str, browser: str, device: int, request: RequestId | None
) -> Receipt:
    """In every game of the series, or the device could come back by an earlier one's Rematch."""
    game = service.load(game_id)
    seat = game.require_seat(browser)
    leaver = handovers.devices(seat).get(device)
    if leaver and len(seat.browsers) > 1:
        elsewhere = partial(handovers.take_off_seat, name=seat.name, leaver=leaver, by=browser)
        for other in service.store.games.ids_in_series(leaver, game.series or game.id):
            if other != game_id:
                service.change(other, elsewhere)
    return service.change(
        game_id, partial(handovers.take_off, browser=browser, device=device), request
    )


def new_id(length: int = _ID_LENGTH) -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(length))
