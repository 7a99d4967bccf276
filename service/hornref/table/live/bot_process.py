"""The built-in bots, in a process of their own, so that their thinking holds up no other game."""

from hornref.engine.state import Json
from hornref.referee import bots
from hornref.table.live.side_process import ProcessFailed, SideProcess


class BotFailed(Exception):
    """The message names the kind of fault, and no card."""


class BotProcess:
    def __init__(self) -> None:
        self._process = SideProcess()

    def ask(self, name: str, request: Json) -> Json:
        try:
            return self._process.call(bots.answer, name, request)
        except ProcessFailed as failure:
            raise BotFailed(str(failure)) from None
