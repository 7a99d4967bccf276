"""The bots that play 6 nimmt!."""

from hornref.engine.state import Json
from hornref.games.six_nimmt.bots import greedy
from hornref.games.six_nimmt.bots.requests import SixNimmtBotView
from hornref.wire.bots import Bot, Decision

__all__ = ["BOTS", "SixNimmtBotView"]


def _expert(decision: Decision) -> Json:
    # It needs numpy, which a process that never asks for it should not pay for.
    from hornref.games.six_nimmt.bots.expert import search

    return search.choose(decision)


BOTS: dict[str, Bot] = {"greedy": greedy.choose, "expert": _expert}
