"""Tries each move on the same deals, and spends the later deals on the moves that lead."""

from math import fsum

import numpy as np

from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import Play
from hornref.games.six_nimmt.batch import Array
from hornref.games.six_nimmt.bots.expert import policy
from hornref.games.six_nimmt.bots.expert.futures import Futures
from hornref.games.six_nimmt.bots.expert.styles import SIMPLE
from hornref.games.six_nimmt.bots.position import read_position
from hornref.wire.bots import Decision

_SHORTLIST, _FINALISTS = 6, 3
"""How many moves are compared: in the first stage with the network, and in the second."""
_CARDS_A_STAGE = 105_000
"""The fixed amount of work: the cards that the rollouts of one stage place."""
_MOVES_A_DEAL = 2
"""Dealing the unseen cards takes as long as playing out so many moves."""
_MOST_DEALS, _MOST_DEALS_A_PLAYER = 850, 300

# What an outcome is worth, in hundredths of a head.
_OWN_HEAD = 100
_OTHERS_MEAN_HEAD = 50
_WIN = 1500
_CLOSE_RACE = 3
"""A lead or a lag of fewer heads counts as a part of a win."""
# What a point of the network's score is worth: more at a large table, where rollouts tell less.
_SCORE, _SCORE_A_PLAYER = 12, 3


def choose(decision: Decision) -> Json:
    position = read_position(decision.view)
    if len(position.moves) == 1:
        return next(iter(position.moves.values()))
    return position.moves[_best(Futures(position, decision.history, decision.luck()))]


def _best(futures: Futures) -> int:
    position, moves, seats = futures.position, futures.candidates(), len(futures.players)
    trust, advice = _trust(futures), {}
    if trust:
        weight = trust * (_SCORE + _SCORE_A_PLAYER * seats)
        advice = {c: weight * s for c, s in policy.scores(position, futures.unseen).items()}
    worth = {move: advice.get(move, 0.0) for move in moves}
    totals, dealt = dict.fromkeys(moves, 0), 0
    for width in (_SHORTLIST if trust > 0.5 else len(moves), _FINALISTS):
        moves = sorted(moves, key=lambda move: -worth[move])[:width]
        cards = (len(moves) + _MOVES_A_DEAL) * seats * (futures.size + 1)
        deals = min(_CARDS_A_STAGE // cards, _MOST_DEALS, _MOST_DEALS_A_PLAYER * seats)
        taken = futures.play_out(moves, deals).in_all
        dealt += deals
        for move, total in zip(moves, _worth(futures, taken).sum(axis=1), strict=True):
            totals[move] += int(total)
            worth[move] = advice.get(move, 0.0) + totals[move] / dealt
    return max(moves, key=worth.__getitem__)


def _trust(futures: Futures) -> float:
    """How far the network counts: in the games it was trained for, against thoughtful players.

    The rollouts foresee simple players better than it does.
    """
    position, beliefs = futures.position, futures.beliefs
    if position.action != Play.type or position.options.both_ends or futures.hands_are_open:
        return 0
    return fsum(fsum(belief.chances[~SIMPLE]) for belief in beliefs) / len(beliefs)


def _worth(futures: Futures, taken: Array) -> Array:
    """Few heads, many for the rivals, and if the game ends with this round, the lead."""
    position, players, options = futures.position, futures.players, futures.position.options
    taken = taken.astype(np.int64)
    totals = taken + np.array([position.scores[p] for p in players])[:, None, None]
    rivals = [s for s, p in enumerate(players) if s and p not in position.resigned] or [1]
    worth = _OTHERS_MEAN_HEAD * taken[rivals].sum(axis=0) // len(rivals) - _OWN_HEAD * taken[0]

    ends = np.full(worth.shape, options.rounds is not None and position.round >= options.rounds)
    if options.max_score is not None:
        ends |= totals.max(axis=0) > options.max_score
    lead = np.clip(totals[rivals].min(axis=0) - totals[0], -_CLOSE_RACE, _CLOSE_RACE)
    return np.asarray(worth + ends * (lead * _WIN // (2 * _CLOSE_RACE)))
