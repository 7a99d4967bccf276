"""Fits the careful and the cunning taste with an evolution strategy, and prints tastes.json."""

import json

import numpy as np

from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.bots.expert import styles
from hornref.games.six_nimmt.bots.expert.rollout import Dice, Rollout, Seats
from hornref.games.six_nimmt.bots.expert.styles import CUNNING, OVERLOOKS, PRIOR, SIMPLE, TASTE
from hornref.games.six_nimmt.bots.expert.tastes import Dislikes, Taste, dislikes_of
from hornref.games.six_nimmt.cards import CARD_COUNT, HAND_SIZE, ROW_COUNT

_PLAYER_COUNTS = (2, 4, 7, 10)
_GENERATIONS, _CANDIDATES, _HANDS = 120, 32, 40_000

_START = Taste(
    no_fit_heads=1, sixth=3, wide_gap=3, risk=2, wide_risk_heads=1, height=-1, height_squared=-2
)
_SPREAD = np.array([0.15 if name.endswith("heads") else 0.6 for name in Taste._fields])


def fit(careful: Taste | None, players: int, chance: np.random.Generator) -> Taste:
    """The careful taste, or given that, the cunning one. A table's other seats share a style."""
    prior = PRIOR if careful else PRIOR * SIMPLE
    known = styles.dislikes_with(careful or _START, _START, players, CARD_COUNT)
    dislikes = Dislikes(*(np.vstack([part, part[:_CANDIDATES]]) for part in known))
    first = len(known.for_card)
    # Where candidates meet each other too, they learn what holds up against good play.
    seats, games = max(1, players // (2 if careful else 3)), _HANDS // players

    weights = np.array(careful or _START, float)
    for generation in range(_GENERATIONS):
        steps = chance.normal(size=(_CANDIDATES // 2, len(weights))) * _SPREAD
        steps = np.vstack([steps, -steps])
        tastes = [Taste(*each) for each in (weights, *(weights + steps))]
        for part, new in zip(dislikes, dislikes_of(tastes, players, CARD_COUNT), strict=True):
            part[CUNNING], part[first:] = new[0], new[1:]

        style = np.tile(chance.choice(len(prior), games, p=prior / prior.sum()), (players, 1))
        taste, overlooks = TASTE[style], OVERLOOKS[style]
        candidate = chance.integers(_CANDIDATES, size=(seats, games))
        taste[:seats], overlooks[:seats] = first + candidate, 0
        heads = _play(Seats(dislikes, taste, overlooks, overlooks == 1), chance)
        loss = (heads - heads.mean(axis=0) / 2)[:seats].ravel()
        by_candidate = np.bincount(candidate.ravel(), loss - loss.mean()) / len(loss)
        weights -= (1 - generation / _GENERATIONS) * by_candidate @ steps
    return Taste(*weights.round(2).tolist())


def _play(seats: Seats, chance: np.random.Generator) -> Array:
    """The heads of a round, by seat and game."""
    players, games = seats.taste.shape
    decks = chance.permuted(np.tile(np.arange(1, CARD_COUNT + 1), (games, 1)), axis=1)
    rows, hands, _ = np.split(decks.T.copy(), [ROW_COUNT, ROW_COUNT + HAND_SIZE * players])
    tables = Tables(Tables.fresh(rows), players, both_ends=False)
    dice = Dice(int(chance.integers(2**32)))
    return Rollout(tables, hands.reshape(HAND_SIZE, players, 1, games), seats, dice).finish()[:, 0]


def main() -> None:
    chance, fitted = np.random.default_rng(0), {}
    for players in _PLAYER_COUNTS:
        careful = fit(None, players, chance)
        fitted[players] = [careful._asdict(), fit(careful, players, chance)._asdict()]
    print(json.dumps(fitted, indent=1))


if __name__ == "__main__":
    main()
