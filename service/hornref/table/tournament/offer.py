"""The games of which the table offers a tournament, and how each is played and reported."""

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee import play
from hornref.table.game.refusal import Refusal
from hornref.wire.family import Offer

DEFAULT_GAME = "six_nimmt"


def listings() -> list[Json]:
    keys = ("id", "name", "min_players", "max_players", "options")
    return [{key: game[key] for key in keys} | ways(game["id"]) for game in play.games()["games"]]


def ways(game: str) -> Json:
    offers = GAMES[game].offers
    return {
        "by": "scores" if Offer.TOTAL_SCORES in offers else "places",
        "can_be_online": Offer.ONLINE_TABLE in offers,
    }


def require_online(game: str, is_wanted: bool | None) -> None:
    if is_wanted and not ways(game)["can_be_online"]:
        raise Refusal(400, "This game can only be played with real cards.")
