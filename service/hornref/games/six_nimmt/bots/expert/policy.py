"""A small network's opinion of each card. It learned by self-play: docs/bots.md has the command."""

from functools import cache
from importlib.resources import files

import numpy as np

from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.bots.features import Sights, features_of
from hornref.games.six_nimmt.bots.position import Position
from hornref.games.six_nimmt.cards import CARD_COUNT

# Fixed point, because a product of float matrices differs in its last bits between machines.
_ONE = 1 << 12


def scores(position: Position, unseen: list[int]) -> dict[int, float]:
    """For each card of the hand, the logarithm of the odds with which the network would play it."""
    players = len(position.players)
    sights = Sights(
        hand=np.array(position.hand, np.int16)[:, None],
        rows=Tables.summary(position.rows).astype(np.int16),
        unseen=np.isin(np.arange(1, CARD_COUNT + 1), unseen)[:, None],
        players=np.array([players], np.int16),
        highest_card=np.array([position.options.card_count(players)], np.int16),
        both_ends=np.array([position.options.both_ends]),
    )
    # No feature is negative, so the first layer's rectifier changes nothing.
    values, network = _fixed(features_of(sights)[:, :, 0].T), _network()
    for matrix, bias in zip(network[::2], network[1::2], strict=True):
        values = np.maximum(values, 0) @ matrix // _ONE + bias
    return dict(zip(position.hand, (values[:, 0] / _ONE).tolist(), strict=True))


@cache
def _network() -> list[Array]:
    with files(__package__).joinpath("policy.npz").open("rb") as file, np.load(file) as saved:
        return list(map(_fixed, saved.values()))


def _fixed(numbers: Array) -> Array:
    return np.asarray(np.rint(numbers * _ONE), np.int64)
