"""The players that the benchmarks seat, and a game among them."""

import hashlib
import math
from collections.abc import Callable
from functools import partial

import hornref
from hornref.engine.state import Json
from hornref.games.six_nimmt.cards import FULL_ROW, heads
from hornref.referee import bots

Player = Callable[[Json], Json]


def casual(request: Json) -> Json:
    """Rules of thumb that people use. Nothing in expert is fitted or chosen against it.

    It sheds a low card while a row is cheap, else plays close behind a row with room, else its
    highest card. One time in ten it plays any card.
    """
    view = request["view"]
    if view["phase"] != "play":
        return bots.answer("greedy", request)
    hand, rows = view["hand"], view["rows"]

    def gap_to_a_row_with_room(card: int) -> float:
        row = max((row for row in rows if row[-1] < card), key=lambda row: row[-1], default=None)
        return card - row[-1] if row and len(row) < FULL_ROW else math.inf

    closest = min(hand, key=gap_to_a_row_with_room)
    whim = int.from_bytes(hashlib.sha256(repr((hand, rows)).encode()).digest()[:4])
    if whim % 10 == 0:
        card = hand[whim // 10 % len(hand)]
    elif hand[0] < min(row[-1] for row in rows) and min(map(heads, rows)) <= 1:
        card = hand[0]
    else:
        card = closest if gap_to_a_row_with_room(closest) <= 12 else hand[-1]
    return {"action": view["legal_actions"][hand.index(card)]}


def player_called(name: str) -> Player:
    return casual if name == "casual" else partial(bots.answer, name)


def play(setup: Json, seated: dict[str, Player]) -> Json:
    """The last resolution of a game."""
    histories: dict[str, list[Json]] = {player: [] for player in seated}
    resolution = hornref.new({**setup, "views": True})
    while resolution["result"] is None:
        views = resolution["views"]
        for player, view in views.items():
            bots.extend_history(histories[player], view["events"])
        actions = [
            seated[player]({"view": views[player], "history": histories[player]})["action"]
            for player in resolution["awaiting"]
        ]
        request = {"state": resolution["state"], "actions": actions, "views": True}
        resolution = hornref.resolve(request)
    return resolution
