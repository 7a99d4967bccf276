"""What the opponents' plays say about their styles and their hands.

To play a card, a style must have overlooked every card in the hand that it likes better. So each
such card multiplies the likelihood by the chance to overlook it, whatever the other cards are.
That gives each unseen card a weight, and makes the sum over all possible hands cheap.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, prod

import numpy as np

from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.bots.expert.history import Turn
from hornref.games.six_nimmt.bots.expert.rollout import Dice
from hornref.games.six_nimmt.bots.expert.styles import CARD_MASK, STYLES, Tastes
from hornref.games.six_nimmt.bots.position import Position
from hornref.games.six_nimmt.cards import CARD_COUNT, HAND_SIZE

TASTE = np.array([style.taste for style in STYLES])
OVERLOOKS = np.array([style.overlooks for style in STYLES])
_PRIOR = np.array([style.prior for style in STYLES])
_EACH_STYLE = np.arange(len(STYLES))[:, None]
# By style and n: the chance to overlook n cards.
_POWERS = np.array([[prod([q] * n) for n in range(HAND_SIZE + 1)] for q in OVERLOOKS], float)
_TAKES_CHEAPEST = np.where(OVERLOOKS == 1, 0.4, 1 - OVERLOOKS / 3)


@dataclass(frozen=True)
class Belief:
    """About one opponent."""

    chances: Array
    """Of each style."""
    weights: Array
    """By style and card: how well holding the card agrees with what was played."""

    def draw_styles(self, deals: int, dice: Dice) -> Array:
        limits = np.cumsum(self.chances)[:-1] * 65536
        return np.asarray(np.searchsorted(limits, dice.roll(deals), side="right"))


def beliefs_about(
    pools: dict[str, list[int]], position: Position, turns: Sequence[Turn], tastes: Tastes
) -> list[Belief]:
    """`pools` gives the cards that each opponent may hold."""
    if not turns:
        return [Belief(_PRIOR, np.ones((len(STYLES), CARD_COUNT + 1))) for _ in pools]
    rows = np.concatenate([Tables.summary(turn.rows) for turn in turns], axis=-1)
    cards = np.arange(CARD_COUNT + 1)[:, None].repeat(len(turns), axis=1)
    situations = Tables(rows, 0, position.options.both_ends).situations(cards)
    dislike = (tastes.for_situation[:, situations] + tastes.for_card[:, :, None])[TASTE]
    size = len(position.hand)
    return [_belief(player, pool, size, turns, dislike) for player, pool in pools.items()]


def _belief(
    player: str, pool: list[int], size: int, turns: Sequence[Turn], dislike: Array
) -> Belief:
    """`dislike` is by style, card and turn."""
    played = [turn.plays[player] for turn in turns]
    better = dislike < dislike[:, played, range(len(turns))][:, None, :]
    weights = _POWERS[_EACH_STYLE, better.sum(axis=2)]

    chances = _PRIOR * _sum_over_hands(weights[:, pool], size)
    for age, turn in enumerate(turns):
        # The cards of the newer turns were still in the hand.
        passed_over = better[:, played[:age], age].sum(axis=1, keepdims=True)
        chances *= _POWERS[_EACH_STYLE, passed_over][:, 0]
        chances /= np.cumsum(_POWERS, axis=1)[:, size + age]
        if player in turn.took_cheapest:
            chances *= _TAKES_CHEAPEST if turn.took_cheapest[player] else 1 - _TAKES_CHEAPEST
    return Belief(chances / fsum(chances), weights)


def _sum_over_hands(weights: Array, size: int) -> Array:
    """By style, the product of a hand's weights, summed over all hands of this size."""
    # By card: the sum over the part hands that hold only cards before it.
    sums = np.ones((len(weights), weights.shape[1] + 1))
    for _ in range(size):
        sums[:, 1:] = np.cumsum(weights * sums[:, :-1], axis=1)
        sums[:, 0] = 0
    return sums[:, -1]


def draw_hands(
    beliefs: Sequence[Belief], styles: Array, unseen: list[int], size: int, dice: Dice
) -> Array:
    """Hands by place in the hand, opponent and deal. No card is dealt twice in a deal."""
    deals = styles.shape[1]
    hands = np.empty((size, len(beliefs), deals), np.uint8)
    gone = np.zeros((deals, len(unseen)), np.uint32)
    # Whoever can hold the fewest cards draws first, while those are still to be had.
    freedom = [fsum((b.chances[:, None] * b.weights[:, unseen]).flat) for b in beliefs]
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
