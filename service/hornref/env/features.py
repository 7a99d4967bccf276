"""The features of each card, from observations."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from hornref.env import encoding
from hornref.games.six_nimmt.batch import Array
from hornref.games.six_nimmt.bots.features import FEATURE_COUNT, Sights, features_of
from hornref.games.six_nimmt.cards import HAND_SIZE, ROW_COUNT


def card_features(observations: ArrayLike) -> Array:
    """32 numbers for each place in the hand: shape `[..., 176]` gives `[..., 10, 32]`.

    The places are those of the observation's first ten entries. An empty one has only zeros.
    """
    if isinstance(observations, Mapping):
        raise ValueError('Of what parallel_env gives an agent, pass the entry "observation".')
    given = np.asarray(observations)
    if given.shape[-1:] != (encoding.SIZE,):
        raise ValueError(f"Observations have the shape (..., {encoding.SIZE}), not {given.shape}.")
    if given.dtype.kind not in "iu" and not np.array_equal(given, np.rint(given)):
        raise ValueError("Observations are whole numbers. Pass them as they came, not scaled.")
    entries = given.reshape(-1, encoding.SIZE).T.astype(np.int16, order="C")
    cards = entries[encoding.CARDS]
    sights = Sights(
        hand=entries[encoding.HAND],
        rows=entries[encoding.ROWS].reshape(4, ROW_COUNT, -1),
        unseen=(cards != encoding.GONE) & (cards != encoding.OWN),
        players=entries[encoding.PLAYERS],
        highest_card=entries[encoding.HIGHEST_CARD],
        both_ends=entries[encoding.BOTH_ENDS],
    )
    return features_of(sights).T.reshape(*given.shape[:-1], HAND_SIZE, FEATURE_COUNT)
