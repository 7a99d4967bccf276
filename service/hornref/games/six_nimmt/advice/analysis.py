"""What each legal move is worth, by the expert's rollouts."""

import hashlib
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import orjson

from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import ChooseRow, Play
from hornref.games.six_nimmt.advice.safety import Others, is_safe
from hornref.games.six_nimmt.bots.position import Position, read_position
from hornref.games.six_nimmt.placement import cost

DEALS = 400
DIGITS = 2
_STANDARD_ERRORS = 1.96
"""Half a 95% interval."""


class Estimate(NamedTuple):
    move: int
    """The card or the row."""
    expected_heads: float
    margin: float
    take_chance: float
    safe: bool
    heads_now: float
    """The part of `expected_heads` that falls in this turn."""


class Analysis(NamedTuple):
    position: Position
    others: Others
    estimates: list[Estimate]
    """The best first."""

    @property
    def best(self) -> Estimate:
        return self.estimates[0]

    def cost(self, estimate: Estimate) -> float:
        """How many heads worse than the best."""
        return round(estimate.expected_heads - self.best.expected_heads, DIGITS)


def analyse(view: Json, history: Sequence[Json]) -> Analysis:
    """Raises Problem if the view contradicts itself."""
    position = read_position(view)
    # It needs numpy, which a process that never asks for advice should not pay for.
    from hornref.games.six_nimmt.bots.expert.futures import Futures

    futures = Futures(position, history, _seed(position))
    moves, others = futures.candidates(), Others(futures.pools)
    taken = futures.play_out(moves, DEALS)
    now = dict(zip(moves, taken.this_turn[0].tolist(), strict=True))
    in_all = dict(zip(moves, taken.in_all[0].tolist(), strict=True))

    moves.sort(key=lambda move: (sum(in_all[move]), sum(now[move])))
    estimates = [
        Estimate(
            move,
            expected_heads=_mean(in_all[move]),
            margin=_margin(in_all[move], in_all[moves[0]]),
            take_chance=_mean([heads > 0 for heads in now[move]]),
            safe=_is_safe(move, position, others),
            heads_now=_mean(now[move]),
        )
        for move in moves
    ]
    return Analysis(position, others, estimates)


def _seed(position: Position) -> int:
    """From the cards alone, so that a position gets the same deals in whatever game it arises."""
    cards = [position.hand, position.rows, position.taken, [c for _, c in position.revealed]]
    return int.from_bytes(hashlib.sha256(b"hornref/advice/" + orjson.dumps(cards)).digest()[:16])


def _is_safe(move: int, position: Position, others: Others) -> bool:
    if position.action == Play.type:
        return is_safe(move, position.rows, others, position.options)
    if position.action == ChooseRow.type:
        return not any(cost(s, position.rows) for s in position.open_slots() if s.row == move)
    return True


def _mean(values: Sequence[int]) -> float:
    return round(sum(values) / DEALS, DIGITS)


def _margin(heads: list[int], best: list[int]) -> float:
    """The sums are whole numbers, so every machine rounds alike."""
    differences = [a - b for a, b in zip(heads, best, strict=True)]
    spread = DEALS * sum(d * d for d in differences) - sum(differences) ** 2
    return round(_STANDARD_ERRORS * sqrt(spread / (DEALS - 1)) / DEALS, DIGITS)
