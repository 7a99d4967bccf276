"""What the opponents' plays say about their styles and their hands.

To play a card, a style must have overlooked every card in the hand that it likes better. So each
such card multiplies the likelihood by the chance to overlook it, whatever the other cards are.
That gives each unseen card a weight, and makes the sum over all possible hands cheap.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from math import fsum, prod

import numpy as np

from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.bots.expert.history import Turn
from hornref.games.six_nimmt.bots.expert.rollout import Dice
from hornref.games.six_nimmt.bots.expert.styles import OVERLOOKS, PRIOR, STYLES, TASTE
from hornref.games.six_nimmt.bots.expert.tastes import CARD_MASK, Dislikes
from hornref.games.six_nimmt.bots.position import Position
from hornref.games.six_nimmt.cards import CARD_COUNT, HAND_SIZE

# By style and n: the chance to overlook n cards.
_POWERS = np.array([[prod([q] * n) for n in range(HAND_SIZE + 1)] for q in OVERLOOKS], float)
_FIRST_POWER = np.arange(0, _POWERS.size, HAND_SIZE + 1)
_POWER_SUMS = np.cumsum(_POWERS, axis=1)
_TAKES_CHEAPEST = np.where(OVERLOOKS == 1, 0.4, 1 - OVERLOOKS / 3)
_ALIKE = 0.6
"""The chance that a player has the table's common style: people copy, and bots come in copies."""


@dataclass(frozen=True)
class Belief:
    """About one opponent."""

    chances: Array
    """Of each style."""
    weights: Array
    """By style and card: how well holding the card agrees with what was played."""

    @cached_property
    def freedom(self) -> float:
        """About how many cards they could hold. A running sum adds in one order on any machine."""
        return fsum(self.chances * self.weights.cumsum(axis=1)[:, -1])

    def draw_styles(self, deals: int, dice: Dice) -> Array:
        limits = np.cumsum(self.chances)[:-1] * 65536
        return np.asarray(np.searchsorted(limits, dice.roll(deals), side="right"))


def beliefs_about(
    pools: dict[str, list[int]], position: Position, turns: Sequence[Turn], dislikes: Dislikes
) -> list[Belief]:
    """`pools` gives the cards that each opponent may hold."""
    if not turns:
        return [Belief(PRIOR, np.ones((len(STYLES), CARD_COUNT + 1))) for _ in pools]
    rows = np.concatenate([Tables.summary(turn.rows) for turn in turns], axis=-1)
    cards = np.arange(CARD_COUNT + 1)[:, None].repeat(len(turns), axis=1)
    situations = Tables(rows, 0, position.options.both_ends).situations(cards)
    each_taste = np.arange(len(dislikes.for_card))[:, None, None]
    dislike = dislikes.of_situations(each_taste, situations.T.copy()) + dislikes.for_card[:, None]
    size = len(position.hand)
    found = [_evidence(player, size, turns, dislike) for player in pools]
    likelihoods, weights = map(np.array, zip(*found, strict=True))
    in_pool = np.array([np.isin(cards[:, 0], pool) for pool in pools.values()])
    likelihoods *= _sum_over_hands(weights * in_pool[:, None], size)
    return list(map(Belief, _chances(likelihoods), weights))


def _evidence(player: str, size: int, turns: Sequence[Turn], dislike: Array) -> tuple[Array, Array]:
    """Each style's likelihood but for the cards still held, and its weights for those.

    `dislike` is by taste, turn and card.
    """
    played = [turn.plays[player] for turn in turns]
    better = dislike < dislike[:, range(len(turns)), played][:, :, None]
    weights = _POWERS.take(_FIRST_POWER[:, None] + better.sum(axis=1, dtype=np.uint8)[TASTE])

    likelihood = np.ones(len(STYLES))
    for age, turn in enumerate(turns):
        # The cards of the newer turns were still in the hand.
        passed_over = better[:, age, played[:age]].sum(axis=1)[TASTE]
        likelihood *= _POWERS.take(_FIRST_POWER + passed_over) / _POWER_SUMS[:, size + age]
        if player in turn.took_cheapest:
            likelihood *= _TAKES_CHEAPEST if turn.took_cheapest[player] else 1 - _TAKES_CHEAPEST
    return likelihood, weights


def _chances(likelihoods: Array) -> Iterator[Array]:
    """Bayes' rule for each opponent, with a prior that the other opponents have moved."""
    votes = [_ALIKE * each / fsum(PRIOR * each) + (1 - _ALIKE) for each in likelihoods]
    of_all = reduce(np.multiply, votes, PRIOR)
    for likelihood, vote in zip(likelihoods, votes, strict=True):
        common = _normalised(of_all / vote)
        yield _normalised(likelihood * (_ALIKE * common + (1 - _ALIKE) * PRIOR))


def _normalised(odds: Array) -> Array:
    return odds / fsum(odds)


def _sum_over_hands(weights: Array, size: int) -> Array:
    """The product of a hand's weights, summed over all hands. The last axis runs over the cards."""
    # By size: the sum over the hands of the cards so far.
    sums = np.zeros((size + 1, *weights.shape[:-1]))
    sums[0] = 1
    for weight in np.moveaxis(weights, -1, 0).copy():
        sums[1:] += weight * sums[:-1]
    return np.asarray(sums[-1])


def draw_hands(
    beliefs: Sequence[Belief], styles: Array, unseen: list[int], size: int, dice: Dice
) -> Array:
    """Hands by place in the hand, opponent and deal. No card is dealt twice in a deal."""
    deals = styles.shape[1]
    hands = np.empty((size, len(beliefs), deals), np.uint8)
    gone = np.zeros((deals, len(unseen)), np.uint32)
    # Whoever can hold the fewest cards draws first, while those are still to be had.
    freedom = [belief.freedom for belief in beliefs]
    for seat in sorted(range(len(beliefs)), key=freedom.__getitem__):
        weights = beliefs[seat].weights[:, unseen].astype(np.float32)
        lots = dice.roll(deals, len(unseen)).astype(np.float32) + 1
        lots /= (65537 - lots) * weights[styles[seat]]
        # Positive floats sort as their bits do. The low bits say which card a lot is for.
        order = lots.view(np.uint32) & ~np.uint32(CARD_MASK) | gone
        order |= np.arange(len(unseen), dtype=np.uint32)
        order.sort(axis=1)
        drawn = order[:, :size] & CARD_MASK
        np.put_along_axis(gone, drawn, 1 << 31, axis=1)
        hands[:, seat] = np.array(unseen, np.uint8)[drawn.T]
    return hands
