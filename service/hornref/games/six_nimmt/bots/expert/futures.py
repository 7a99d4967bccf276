"""The ways in which a round may go on: who holds what, how they play, and what each move takes."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from hornref.engine.checks import other_cards
from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import Draft, Play
from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.bots.expert import beliefs
from hornref.games.six_nimmt.bots.expert.history import past_turns
from hornref.games.six_nimmt.bots.expert.rollout import Dice, Rollout, Seats
from hornref.games.six_nimmt.bots.expert.styles import (
    CAREFUL,
    CUNNING,
    DEFAULT_MOVE,
    FITTED,
    OVERLOOKS,
    TASTE,
    dislikes_for,
)
from hornref.games.six_nimmt.bots.position import Position
from hornref.games.six_nimmt.cards import HAND_SIZE, ROW_COUNT
from hornref.wire.problems import INVALID_STATE

_MOST_MOVES = 12


class Taken(NamedTuple):
    """Heads, by seat, move and deal."""

    this_turn: Array
    in_all: Array


class Futures:
    """Seat 0 is that of the player who is to move."""

    def __init__(self, position: Position, history: Sequence[Json], seed: int) -> None:
        """Raises Problem if the cards do not go round."""
        self.position, self.dice = position, Dice(seed)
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

        self.pools = self.open_hands if self.hands_are_open else [self.unseen] * len(self.others)
        """The cards that each opponent may hold."""
        turns = [] if self.drafting else past_turns(position, history)
        self.beliefs = beliefs.beliefs_about(
            dict(zip(self.others, self.pools, strict=True)), position, turns, self.dislikes
        )

    def candidates(self) -> list[int]:
        """The cards or rows that are worth trying, ascending."""
        moves = list(self.position.moves)
        if len(moves) <= _MOST_MOVES:
            return moves
        # Only a draft has so many, and there a card is much like its neighbours.
        return [moves[i * (len(moves) - 1) // (_MOST_MOVES - 1)] for i in range(_MOST_MOVES)]

    def play_out(self, cards_or_rows: Sequence[int], deals: int) -> Taken:
        """Deal anew, and play the round to its end after each of these moves."""
        position, dice, moves = self.position, self.dice, np.array(cards_or_rows, np.uint8)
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
        this_turn = tables.taken.reshape(hands.shape[1:]).copy()
        return Taken(this_turn, rollout.finish())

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
