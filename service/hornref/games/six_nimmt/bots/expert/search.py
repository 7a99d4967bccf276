"""Tries each move on the same deals, and spends the later deals on the moves that lead."""

from itertools import chain
from math import fsum

import numpy as np

from hornref.engine.checks import other_cards
from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import Draft, Play
from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.bots.expert import beliefs, policy
from hornref.games.six_nimmt.bots.expert.history import past_turns
from hornref.games.six_nimmt.bots.expert.rollout import Dice, Rollout, Seats
from hornref.games.six_nimmt.bots.expert.styles import (
    CAREFUL,
    CUNNING,
    DEFAULT_MOVE,
    FITTED,
    OVERLOOKS,
    SIMPLE,
    TASTE,
    dislikes_for,
)
from hornref.games.six_nimmt.bots.position import Position, read_position
from hornref.games.six_nimmt.cards import HAND_SIZE, ROW_COUNT
from hornref.wire.bots import Decision
from hornref.wire.problems import INVALID_STATE

_MOST_MOVES, _SHORTLIST, _FINALISTS = 12, 6, 3
"""How many moves are compared: in the first stage, in it with the network, and in the second."""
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
    moves = list(position.moves)
    if len(moves) > 1:
        moves = [_Search(position, decision).best(moves)]
    return position.moves[moves[0]]


class _Search:
    """Seat 0 is the expert's."""

    def __init__(self, position: Position, decision: Decision) -> None:
        self.position, self.dice = position, Dice(decision.luck())
        self.others = [player for player in position.players if player != position.player]
        self.players = [position.player, *self.others]
        card_count = position.options.card_count(len(self.players))
        self.dislikes = dislikes_for(len(self.players), card_count)
        self.drafting = position.action == Draft.type
        self.size = HAND_SIZE if self.drafting else len(position.hand)

        revealed = [play.card for play in position.revealed]
        seen = [position.hand, position.taken, revealed, *position.rows]
        self.unseen = other_cards(seen, card_count)
        self.open_hands = [sorted(position.open_hands.get(p, ())) for p in self.others]
        self.hands_are_open = self.drafting or bool(position.open_hands)
        self._require_enough_cards()

        pools = self.open_hands if self.hands_are_open else [self.unseen] * len(self.others)
        turns = [] if self.drafting else past_turns(position, decision.history)
        self.beliefs = beliefs.beliefs_about(
            dict(zip(self.others, pools, strict=True)), position, turns, self.dislikes
        )

    def _require_enough_cards(self) -> None:
        held = list(chain(*self.open_hands))
        sizes = {len(hand) for hand in self.open_hands}
        if self.drafting:
            held += self.position.moves
            in_all = len(held) + len(self.position.hand)
            sound = in_all == HAND_SIZE * len(self.players) + ROW_COUNT
            sound &= max(sizes) <= HAND_SIZE and len(self.position.hand) < HAND_SIZE
        elif self.hands_are_open:
            sound = sizes == {self.size}
        else:
            sound = len(self.unseen) >= self.size * len(self.others)
        if not sound or len(set(held).intersection(self.unseen)) < len(held):
            detail = "The cards that are left do not make up the other players' hands."
            raise INVALID_STATE.at("invalid_view", ("view",), detail)

    def best(self, moves: list[int]) -> int:
        if len(moves) > _MOST_MOVES:
            # Only a draft has so many, and there a card is much like its neighbours.
            last = _MOST_MOVES - 1
            moves = [moves[i * (len(moves) - 1) // last] for i in range(_MOST_MOVES)]
        trust, advice = self._trust(), {}
        if trust:
            weight = trust * (_SCORE + _SCORE_A_PLAYER * len(self.players))
            advice = {c: weight * s for c, s in policy.scores(self.position, self.unseen).items()}
        worth = {move: advice.get(move, 0.0) for move in moves}
        totals, dealt = dict.fromkeys(moves, 0), 0
        for width in (_SHORTLIST if trust > 0.5 else _MOST_MOVES, _FINALISTS):
            moves = sorted(moves, key=lambda move: -worth[move])[:width]
            cards = (len(moves) + _MOVES_A_DEAL) * len(self.players) * (self.size + 1)
            deals = min(
                _CARDS_A_STAGE // cards, _MOST_DEALS, _MOST_DEALS_A_PLAYER * len(self.players)
            )
            taken = self._play_out(np.array(moves, np.uint8), deals)
            dealt += deals
            for move, total in zip(moves, self._worth(taken).sum(axis=1), strict=True):
                totals[move] += int(total)
                worth[move] = advice.get(move, 0.0) + totals[move] / dealt
        return max(moves, key=worth.__getitem__)

    def _trust(self) -> float:
        """How far the network counts: in the games it was trained for, against thoughtful players.

        The rollouts foresee simple players better than it does.
        """
        position = self.position
        if position.action != Play.type or position.options.both_ends or self.hands_are_open:
            return 0
        return fsum(fsum(belief.chances[~SIMPLE]) for belief in self.beliefs) / len(self.others)

    def _play_out(self, moves: Array, deals: int) -> Array:
        position, dice = self.position, self.dice
        styles = np.stack([belief.draw_styles(deals, dice) for belief in self.beliefs])
        if self.drafting:
            hands, rows = self._finish_draft(moves, deals)
        else:
            hands = self._deal(styles)[:, :, None, :].repeat(len(moves), axis=2)
            rows = Tables.summary(position.rows).repeat(len(moves) * deals, axis=-1)
        tables = Tables(rows, len(self.players), position.options.both_ends)
        rollout = Rollout(tables, hands, self._seats(styles), dice)
        if position.action == Play.type:
            rollout.turn(own_cards=moves)
        elif not self.drafting:
            plays = np.zeros(hands.shape[1:], np.uint8)
            for player, card in reversed(position.revealed):
                plays[self.players.index(player)] = card
            rollout.place(plays, own_rows=moves)
        return rollout.finish()

    def _seats(self, styles: Array) -> Seats:
        resigned = np.array([[player in self.position.resigned] for player in self.others])
        styles = np.where(resigned, DEFAULT_MOVE, styles)
        own = np.where(FITTED[styles].mean(axis=0) > 0.5, CUNNING, CAREFUL)
        overlooks = np.vstack([np.zeros_like(own), OVERLOOKS[styles]])
        return Seats(
            self.dislikes,
            taste=np.vstack([own, TASTE[styles]]),
            overlooks=overlooks,
            picks_any_row=(overlooks == 1) & (self.position.options.row_choice == "player"),
        )

    def _deal(self, styles: Array) -> Array:
        """Hands by place in the hand, seat and deal."""
        hands = np.empty((self.size, len(self.players), styles.shape[1]), np.uint8)
        hands[:, 0] = np.array(self.position.hand)[:, None]
        if self.hands_are_open:
            hands[:, 1:] = np.array(self.open_hands).T[:, :, None]
        else:
            hands[:, 1:] = beliefs.draw_hands(
                self.beliefs, styles, self.unseen, self.size, self.dice
            )
        return hands

    def _finish_draft(self, moves: Array, deals: int) -> tuple[Array, Array]:
        """The hands and rows after each pick, if chance makes all the later picks."""
        deck = np.array(list(self.position.moves), np.uint8)
        shuffled = deck[self.dice.roll(len(deck), 1, deals).argsort(axis=0, kind="stable")]
        # The pick changes places with the first card, which falls to seat 0.
        rest = np.where(shuffled == moves[:, None], shuffled[0], shuffled)
        rest[0] = moves[:, None]
        hands = np.empty((HAND_SIZE, len(self.players), len(moves), deals), np.uint8)
        for seat, held in enumerate([self.position.hand, *self.open_hands]):
            hands[: len(held), seat] = np.array(held, np.uint8)[:, None, None]
            hands[len(held) :, seat], rest = np.split(rest, [HAND_SIZE - len(held)])
        return hands, Tables.fresh(rest.reshape(ROW_COUNT, -1))

    def _worth(self, taken: Array) -> Array:
        """Few heads, many for the rivals, and if the game ends with this round, the lead."""
        position, options = self.position, self.position.options
        taken = taken.astype(np.int64)
        totals = taken + np.array([position.scores[p] for p in self.players])[:, None, None]
        rivals = [s for s, p in enumerate(self.players) if s and p not in position.resigned] or [1]
        worth = _OTHERS_MEAN_HEAD * taken[rivals].sum(axis=0) // len(rivals) - _OWN_HEAD * taken[0]

        ends = np.full(worth.shape, options.rounds is not None and position.round >= options.rounds)
        if options.max_score is not None:
            ends |= totals.max(axis=0) > options.max_score
        lead = np.clip(totals[rivals].min(axis=0) - totals[0], -_CLOSE_RACE, _CLOSE_RACE)
        return np.asarray(worth + ends * (lead * _WIN // (2 * _CLOSE_RACE)))
