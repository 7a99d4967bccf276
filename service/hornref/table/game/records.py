"""A finished game, with nothing hidden any more."""

from hornref.engine.state import Json
from hornref.table.game.model import STAND_IN, Game, Status
from hornref.table.game.refusal import Refusal


def record(game: Game, actions: list[Json]) -> Json:
    """The whole game, as /verify takes it."""
    if game.status != Status.OVER:
        raise Refusal(409, "The record shows every hand, so it waits until the game is over.")
    assert game.state is not None
    return {
        "format": 1,
        "setup": {key: game.state[key] for key in ("game", "players", "options", "seed")},
        "actions": actions,
        "result": game.public_view["result"],
        "commitment": game.public_view["commitment"],
        "meta": {
            "clock_seconds": game.clock,
            "bots": {seat.name: seat.bot for seat in game.seats if seat.bot},
            "stand_ins": {
                seat.name: {"bot": STAND_IN, "steps": seat.stand_in_steps}
                for seat in game.seats
                if seat.stand_in_steps
            },
        },
    }
