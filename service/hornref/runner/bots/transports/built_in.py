from functools import cache

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee import bots
from hornref.runner.bots.protocol import Bot
from hornref.wire.bots import Decision
from hornref.wire.schemas import fields_of


class BuiltInBot(Bot):
    """It does a fixed amount of work and is not timed, so it plays alike on any machine."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def ask(self, request: Json) -> Json:
        view = request["view"]
        choose = bots.bots_for(view["game"])[self._name]
        return {"action": choose(Decision(_as_read(view), request["history"]))}


def _as_read(view: Json) -> Json:
    """The view as `/bots` reads it, but without its checks, which would double a game's cost."""
    known = {key: view[key] for key in _known_keys(view["game"]) if view.get(key) is not None}
    options = {key: value for key, value in view["options"].items() if value is not None}
    return known | {"options": options}


@cache
def _known_keys(game: str) -> tuple[str, ...]:
    return tuple(fields_of(GAMES[game].bot_view_schema))
