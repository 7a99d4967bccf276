from hornref.engine.state import Json
from hornref.referee import bots
from hornref.runner.transports.protocol import Bot


class BuiltInBot(Bot):
    """It does a fixed amount of work and is not timed, so it plays alike on any machine."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def ask(self, request: Json) -> Json:
        return bots.answer(self._name, request)
